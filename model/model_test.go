package model_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"keepwright/internal/design/shape"
	"keepwright/internal/design/standard"
	"keepwright/model"
)

const foot = model.Foot

func unmarshal[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestEveryInchAndThousandthOfAFootSurvivesJSON(t *testing.T) {
	for l := -foot; l <= foot; l++ {
		text, err := json.Marshal(l)
		if err != nil {
			t.Fatal(err)
		}
		if back := unmarshal[model.Length](t, string(text)); back != l {
			t.Fatalf("%d is written as %s and read as %d", l, text, back)
		}
	}
}

func TestANumberThatCannotBeHeldIsRefused(t *testing.T) {
	for _, text := range []string{`"10"`, "1e300", "-1e19", "true"} {
		if json.Unmarshal([]byte(text), new(model.Length)) == nil {
			t.Errorf("%s is read as a length", text)
		}
	}
}

func TestARoofTakesItsUsualHeightOnlyIfNoneIsGiven(t *testing.T) {
	for text, want := range map[string]model.Length{
		`{"type": "slate"}`:               10 * foot,
		`{"type": "slate", "height": 0}`:  0,
		`{"type": "slate", "height": 25}`: 25 * foot,
		`{"type": " Flat"}`:               0,
		`null`:                            0,
	} {
		if got := unmarshal[model.Roof](t, text).Height; got != want {
			t.Errorf("%s is %v' high, want %v'", text, got.Feet(), want.Feet())
		}
	}
	for _, id := range standard.Book().Roofs.IDs() {
		if got := unmarshal[model.Roof](t, `{"type": "`+id+`"}`).Height; got != shape.RoofHeight(id) {
			t.Errorf("a roof of %s is %v' high, which is not the height that a file gives it", id, got.Feet())
		}
	}
}

func TestABookTakesTheStandardTablesAndFiguresThatItLeavesOut(t *testing.T) {
	got := unmarshal[*model.Book](t, `{"materials": [{"id": "adobe"}], "followers": [], "figures": {"floor_gp": 0}}`)
	want := standard.Book()
	want.Name = "House prices"
	want.Materials = []model.Material{{ID: "adobe"}}
	want.Followers = []model.Followers{}
	want.Figures.FloorGP = 0
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestABookAnswersFromItsTables(t *testing.T) {
	book := standard.Book()
	if gp, found := book.WallPrice("hard-stone", 10*foot); !found || gp != 260*model.One {
		t.Errorf("10' of hard stone costs %v gp, want 260", gp.Float())
	}
	if _, found := book.WallPrice("wood", 5*foot); found {
		t.Error("5' of wood has a price")
	}
	for thickness, want := range map[model.Length]model.Length{foot / 2: 40, 7 * foot: 60, 30 * foot: 100} {
		if got := book.GreatestHeight(thickness); got != want*foot {
			t.Errorf("a %v' wall may rise %v', want %d'", thickness.Feet(), got.Feet(), want)
		}
	}
	if got := new(model.Book).GreatestHeight(foot); got != 0 {
		t.Errorf("an empty book allows %v'", got.Feet())
	}
}

func TestANewTopStoryLeavesNoOldRoof(t *testing.T) {
	s := &model.Structure{Type: model.Building, RoofStanding: 80, Stories: []model.Story{{Standing: 100}}}
	if s.Standing(1) != 100 || s.Standing(0) != 80 {
		t.Errorf("%d%% of the story and %d%% of the roof stand, want 100 and 80", s.Standing(1), s.Standing(0))
	}
	s.Stories = append(s.Stories, model.Story{})
	if s.Standing(0) != 0 {
		t.Errorf("%d%% of the roof stands on a new story", s.Standing(0))
	}
}

// grow gives every list in a value one item and every pointer a target, keeping those that are there, and adds 1 to
// every number. It reaches fields that are added to the model later.
func grow(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		grow(v.Elem())
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		grow(v.Index(0))
	case reflect.Array:
		grow(v.Index(0))
	case reflect.Struct:
		for _, field := range v.Fields() {
			grow(field)
		}
	case reflect.Int64:
		v.SetInt(v.Int() + 1)
	default:
	}
}

func checkClone[T any](t *testing.T, clone func(*T) *T) {
	t.Helper()
	var original, twin T
	grow(reflect.ValueOf(&original))
	grow(reflect.ValueOf(&twin))
	copied := clone(&original)
	if !reflect.DeepEqual(*copied, twin) {
		t.Errorf("the clone of a %T differs from it", original)
	}
	grow(reflect.ValueOf(copied))
	if !reflect.DeepEqual(original, twin) {
		t.Errorf("changing the clone of a %T changes the original", original)
	}
}

func TestACloneSharesNoMemory(t *testing.T) {
	checkClone(t, (*model.Structure).Clone)
	checkClone(t, (*model.Book).Clone)
}
