package plan

import (
	"math"
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// hall is 40' by 30' with walls 5' thick, so its floor is 30' by 20'.
func hall(t *testing.T) *takeoff.Survey {
	t.Helper()
	design, err := keepfile.Load("../testdata/hall.keep")
	if err != nil {
		t.Fatal(err)
	}
	return takeoff.Measure(design)
}

func options(scale float64) Options {
	return Options{Scale: scale, Palette: mapstyle.Light, TextSize: 12}
}

func texts(list draw.List) []string {
	var found []string
	for _, item := range list {
		if item.Text != "" {
			found = append(found, item.Text)
		}
	}
	return found
}

func TestADoorCutsItsWallAndASecretDoorDoesNot(t *testing.T) {
	const scale = 8
	area := 0.0
	for _, item := range Draw(hall(t), options(scale), geom.NoBox()) {
		if item.Style.Fill == mapstyle.Light.Poche {
			area += item.Paths.Area() / (scale * scale)
		}
	}
	if want := 40.0*30 - 30*20 - 3*5; math.Abs(area-want) > 0.01 {
		t.Errorf("%.2f sq ft of masonry is drawn, want %v", area, want)
	}
}

func TestACaptionSaysLessAsItsRoomGetsSmaller(t *testing.T) {
	for _, c := range []struct {
		scale float64
		want  []string
	}{
		{scale: 8, want: []string{"S", "7 Banqueting hall", "600 sq ft"}},
		{scale: 1, want: []string{"S", "7"}},
		{scale: 0.3, want: nil},
	} {
		if got := texts(Draw(hall(t), options(c.scale), geom.NoBox())); !slices.Equal(got, c.want) {
			t.Errorf("at a scale of %v the plan says %q, want %q", c.scale, got, c.want)
		}
	}
}

func TestAStairShowsOnTheFloorThatItRisesTo(t *testing.T) {
	tower := hall(t).Structures[0]
	for z, want := range map[model.Length]int{0: 0, 10 * model.Foot: 1, 20 * model.Foot: 0} {
		if got := len(stairsEndingAt(tower, z)); got != want {
			t.Errorf("%d stairs end at %v', want %d", got, z.Feet(), want)
		}
	}
}

func TestTheLegendListsWhatIsUsedInTheCataloguesOrder(t *testing.T) {
	var names []string
	for _, entry := range Legend(hall(t)) {
		names = append(names, entry.Name)
		list := entry.Draw(options(2))
		if len(list) == 0 || !geom.Rect(-20, -16, 40, 32).Holds(list.Bounds()) {
			t.Errorf("the sample of %s covers %v", entry.Name, list.Bounds())
		}
	}
	want := []string{"Hard stone", "Wood", "Door", "Secret door", "Arrow slit", "Stairs"}
	if !slices.Equal(names, want) {
		t.Errorf("the legend lists %q, want %q", names, want)
	}
}

// moved returns a survey in which the sample's tower on the outer curtain has moved east.
func moved(survey *takeoff.Survey, by model.Length) *takeoff.Survey {
	design := *survey.Design
	design.Structures = slices.Clone(design.Structures)
	i := slices.IndexFunc(design.Structures, func(s *model.Structure) bool { return s.ID == "s3" })
	design.Structures[i] = design.Structures[i].Clone()
	design.Structures[i].Outline.Circle[0] += by
	return takeoff.Remeasure(&design, survey)
}

func TestADrawerRedrawsOnlyWhatChangedAndAgreesWithAFreshOne(t *testing.T) {
	var drawer Drawer
	survey := takeoff.Measure(sample.Castle())
	window := survey.Bounds()
	before := drawer.Draw(survey, options(1), window)
	survey = moved(survey, 5*model.Foot)
	after := drawer.Draw(survey, options(1), window)

	redrawn := slices.DeleteFunc(slices.Clone(after.Over), func(item *draw.Item) bool {
		return slices.Contains(before.Over, item)
	})
	if len(redrawn) == 0 || len(redrawn) > len(after.Over)/4 {
		t.Errorf("%d of %d items were drawn again", len(redrawn), len(after.Over))
	}
	for _, scale := range []float64{1, 3} {
		kept, fresh := drawer.Draw(survey, options(scale), window), new(Drawer).Draw(survey, options(scale), window)
		if kept.Under.Hash() != fresh.Under.Hash() || kept.Over.Hash() != fresh.Over.Hash() {
			t.Errorf("at a scale of %v the kept drawing differs from a fresh one", scale)
		}
	}
}

func TestTheGridCoarsensWithDistance(t *testing.T) {
	for scale, want := range map[float64]float64{4: 5, 1: 10, 0.5: 50, 0.1: 100} {
		if got := GridStep(scale); got != want {
			t.Errorf("at a scale of %v squares are %v', want %v'", scale, got, want)
		}
	}
	if got, want := Frame(geom.Rect(1, -1, 10, 9), 2), geom.Rect(-5, -5, 20, 15); got != want {
		t.Errorf("the frame is %v, want %v", got, want)
	}
}

func TestDimensionsChainThroughEdgesAndThenGiveTheWhole(t *testing.T) {
	var list draw.List
	boxes := []geom.Box{geom.Rect(0, 0, 40, 30), geom.Rect(40, 0, 25, 30)}
	Dimensions(draw.NewPen(&list).Scaled(4, geom.Pt{}), boxes, mapstyle.Light.Note(8), humanize.Imperial)
	if got, want := texts(list), []string{"40'", "25'", "65'", "30'"}; !slices.Equal(got, want) {
		t.Errorf("the figures are %q, want %q", got, want)
	}
}

func BenchmarkFirstPlan(b *testing.B) {
	for _, design := range []*model.Design{sample.Castle(), sample.FurnishedCastle(), sample.City()} {
		b.Run(design.Name, func(b *testing.B) {
			survey := takeoff.Measure(design)
			o := options(Fitted(survey, geom.Rect(0, 0, 860, 700), mapstyle.Light).Scale)
			for b.Loop() {
				new(Drawer).Draw(survey, o, survey.Bounds())
			}
		})
	}
}
