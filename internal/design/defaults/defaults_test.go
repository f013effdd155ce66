package defaults_test

import (
	"reflect"
	"testing"

	"keepwright/internal/design/defaults"
	"keepwright/internal/design/standard"
	"keepwright/model"
)

const foot = model.Foot

func literal() *model.Design {
	story := model.Story{Material: "Hard Stone"}
	story.Openings = []model.Opening{{Type: "Entrance", Width: 6 * foot}}
	return &model.Design{Structures: []*model.Structure{nil, {Type: "Building", Stories: []model.Story{story}}}}
}

func TestACopyIsFilledAndTheOriginalIsNot(t *testing.T) {
	story := model.Story{Height: 10 * foot, Material: "hard-stone"}
	story.Openings = []model.Opening{{Type: model.Entrance, Width: 6 * foot, Height: 10 * foot}}
	want := model.New("")
	want.Structures = []*model.Structure{
		nil,
		{Type: model.Building, Stories: []model.Story{story}, Roof: model.Roof{Type: model.NoRoof}},
	}
	original := literal()
	if got := defaults.FilledCopy(original); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v with %+v", got, got.Structures[1])
	}
	if !reflect.DeepEqual(original, literal()) {
		t.Error("the original has changed")
	}
}

func TestNameAvoidsTheIDsThatAreTaken(t *testing.T) {
	d := &model.Design{Structures: []*model.Structure{{Type: model.Wall}, {ID: "s1", Name: " Keep "}}}
	defaults.Name(d)
	got := []string{d.Name, d.Structures[0].ID, d.Structures[0].Name, d.Structures[1].Name}
	if want := []string{"Untitled", "s2", "Wall 1", "Keep"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFigureOfZeroIsMeantOnlyInAWholeSetOfFigures(t *testing.T) {
	freeFloors := standard.Book()
	freeFloors.Figures.FloorGP = 0
	for name, c := range map[string]struct {
		book    *model.Book
		floorGP model.Decimal
		guessed bool
	}{
		"no book":      {book: nil, floorGP: 10},
		"no figures":   {book: &model.Book{}, floorGP: 10},
		"all figures":  {book: freeFloors, floorGP: 0},
		"some figures": {book: &model.Book{Figures: model.Figures{DaysPerMonth: 30}}, floorGP: 10, guessed: true},
	} {
		filled, guessed := defaults.FilledBook(c.book)
		if filled.Figures.FloorGP != c.floorGP*model.One || guessed != c.guessed {
			t.Errorf("%s: a floor costs %v gp, and guessed is %t", name, filled.Figures.FloorGP.Float(), guessed)
		}
	}
}
