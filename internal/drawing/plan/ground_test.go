package plan

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// hilltop is a keep on a crag, beside a river 6,000' long and a wood 10,000' across.
func hilltop(tb testing.TB) *takeoff.Survey {
	tb.Helper()
	design, err := keepfile.Load("../testdata/hilltop.keep")
	if err != nil {
		tb.Fatal(err)
	}
	return takeoff.Measure(design)
}

func hasFill(list draw.List, land mapstyle.Land) bool {
	return slices.ContainsFunc(list, func(item *draw.Item) bool { return item.Style.Fill == land.Leaves })
}

func TestTheGroundIsCutOffAtTheFrame(t *testing.T) {
	frame := geom.Rect(-300, -300, 600, 600)
	list := Draw(hilltop(t), options(2), frame)
	if inked := list.Bounds(); !geom.Rect(-600, -600, 1200, 1200).Grow(5).Holds(inked) {
		t.Errorf("the ink reaches %v", inked)
	}
	for _, name := range []string{"Castle Hill", "River Wend", "Harrow Wood"} {
		if !slices.Contains(texts(list), name) {
			t.Errorf("%s is not named", name)
		}
	}
}

func TestTheGroundFadesUpstairsAndHasNoTreesBelow(t *testing.T) {
	survey := hilltop(t)
	o := options(2)
	o.Level = 15 * model.Foot
	if list := Draw(survey, o, geom.NoBox()); !hasFill(list, o.Palette.Land(upstairsStrength)) {
		t.Error("an upper story has no faint trees")
	}
	o.Level = -15 * model.Foot
	for _, item := range Draw(survey, o, geom.NoBox()) {
		if item.Style.Fill.A > 0 {
			t.Fatalf("something is filled with %v under ground", item.Style.Fill)
		}
	}
}

func TestMovingARoadLeavesDistantGroundAsItWas(t *testing.T) {
	survey := hilltop(t)
	window := geom.Rect(-600, -600, 1200, 1200)
	var drawer Drawer
	before := drawer.Draw(survey, options(2), window).Under

	design := *survey.Design
	design.Terrain = slices.Clone(design.Terrain)
	const lane = 4
	design.Terrain[lane] = design.Terrain[lane].Clone()
	design.Terrain[lane].Width *= 4
	after := drawer.Draw(takeoff.Remeasure(&design, survey), options(2), window).Under

	west := geom.Rect(-1000, -1000, 400, 800)
	if kept := before.Touching(west, nil); len(kept) == 0 || !slices.Equal(kept, after.Touching(west, nil)) {
		t.Error("the wood to the west was drawn again")
	}
	if fresh := new(Drawer).Draw(takeoff.Measure(&design), options(2), window).Under; fresh.Hash() != after.Hash() {
		t.Error("the kept drawing differs from a fresh one")
	}
}

func TestTheLegendExplainsTheGround(t *testing.T) {
	var names []string
	for _, entry := range groundEntries(hilltop(t).Ground) {
		if len(entry.Draw(options(2))) > 0 {
			names = append(names, entry.Name)
		}
	}
	if want := []string{"Slope", "Cliff", "Water", "Road", "Woods"}; !slices.Equal(names, want) {
		t.Errorf("the legend has %v, want %v", names, want)
	}
}

// BenchmarkGround draws a window of 1,600 by 1,000 points over a large wood, from nothing and again.
func BenchmarkGround(b *testing.B) {
	survey := hilltop(b)
	for name, scale := range map[string]float64{"near": 4, "densest": 0.75, "far": 0.1} {
		window := geom.Rect(-800/scale, -1000/scale, 1600/scale, 1000/scale)
		b.Run(name+"/first", func(b *testing.B) {
			for b.Loop() {
				new(Drawer).Draw(survey, options(scale), window)
			}
		})
		b.Run(name+"/again", func(b *testing.B) {
			var drawer Drawer
			drawer.Draw(survey, options(scale), window)
			for b.Loop() {
				drawer.Draw(survey, options(scale), window)
			}
		})
	}
}
