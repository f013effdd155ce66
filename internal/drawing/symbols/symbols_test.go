package symbols

import (
	"math"
	"slices"
	"testing"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// painted returns what a function paints at one point to the foot.
func painted(paint func(Painter)) draw.List {
	var list draw.List
	paint(Painter{Pen: draw.NewPen(&list), Palette: mapstyle.Light})
	return list
}

func extent(list draw.List) geom.Box {
	box := geom.NoBox()
	for _, item := range list {
		box = box.Join(item.Paths.Bounds())
	}
	return box
}

func wantBox(t *testing.T, what string, got, want geom.Box) {
	t.Helper()
	if got.Min.Dist(want.Min) > 0.03 || got.Max.Dist(want.Max) > 0.03 {
		t.Errorf("%s covers %v, want %v", what, got, want)
	}
}

// inSouthWall seats an opening at the origin, in a wall 4' thick whose outside is to the south.
func inSouthWall(t model.OpeningType) takeoff.Opening {
	return takeoff.Opening{Opening: shape.NewOpening(t), Seat: shape.Seat{Out: geom.XY(0, 1), Thickness: 4}}
}

// strokeFault says what is wrong with a stroke, or nothing.
func strokeFault(s catalogue.Stroke) string {
	counted := slices.Contains([]catalogue.Shape{catalogue.Spokes, catalogue.Lobes, catalogue.Star}, s.Shape)
	round := counted || slices.Contains([]catalogue.Shape{catalogue.Circle, catalogue.Arc, catalogue.Dots}, s.Shape)
	_, isFurnishing := mapstyle.Light.Furnishing(s.Fill)
	switch {
	case shapes[s.Shape] == nil:
		return "its shape is unknown"
	case s.Line == "" && s.Fill == "":
		return "it has neither a line nor a fill"
	case s.Line != "" && lineWeights[s.Line] == 0:
		return "its line is unknown"
	case s.Fill != "" && fills[s.Fill] == nil && !isFurnishing:
		return "its fill is unknown"
	case s.Shape == catalogue.Oval && len(s.Points) != 2:
		return "an oval needs two points"
	case (s.Shape == catalogue.Box || s.Shape == catalogue.Segments) && len(s.Points)%2 != 0:
		return "it needs pairs of points"
	case round && s.Radius <= 0:
		return "it needs a radius"
	case counted && s.Count <= 0:
		return "it needs a count"
	case s.Shape == catalogue.Rungs && s.Spacing <= 0:
		return "rungs need a spacing"
	}
	return ""
}

func TestEveryFixtureIsDrawnWithinItsFootprintAndLikeNoOther(t *testing.T) {
	drawnAs := map[uint64]string{}
	for _, entry := range catalogue.Fixtures() {
		if entry.Text {
			continue
		}
		for i, stroke := range entry.Drawing {
			if fault := strokeFault(stroke); fault != "" {
				t.Fatalf("stroke %d of %s: %s", i+1, entry.Type, fault)
			}
		}
		fixture := shape.NewFixture(entry.Type)
		list := painted(func(p Painter) { p.Fixture(fixture) })
		footprint := geom.BoxOf(shape.Footprint(fixture)...)
		if len(list) == 0 || !footprint.Grow(geom.Eps).Holds(extent(list)) {
			t.Errorf("%s covers %v, want something inside %v", entry.Type, extent(list), footprint)
		}
		if twin, taken := drawnAs[list.Hash()]; taken {
			t.Errorf("%s looks the same as %s", entry.Name, twin)
		}
		drawnAs[list.Hash()] = entry.Name
	}
}

func TestEverySecretOpeningIsPaintedInTheAccentColour(t *testing.T) {
	for _, entry := range catalogue.Openings() {
		o := inSouthWall(entry.Type)
		o.Secret = true
		list := painted(func(p Painter) { p.Opening(o) })
		accented := func(item *draw.Item) bool {
			return item.Style.Stroke == mapstyle.Light.Accent || item.Style.Fill == mapstyle.Light.Accent
		}
		if !slices.ContainsFunc(list, accented) {
			t.Errorf("%s, whose painter is %q, has no mark in the accent colour", entry.Type, entry.Painter)
		}
	}
}

func TestALongerStairHasMoreTreadsAndTurnsWithItsAngle(t *testing.T) {
	stair := shape.NewFixture(model.Stairs)
	stair.Length = 20 * model.Foot
	stair.Angle = 90 * model.One
	list := painted(func(p Painter) { p.Fixture(stair) })
	if lines := len(list[1].Paths); lines != 15 {
		t.Errorf("%d lines part the treads, want 15 between 16 treads of 1.25'", lines)
	}
	wantBox(t, "the stair", extent(list), geom.Rect(-10, -2.5, 20, 5))
	if tip := list[3].Paths[0][0]; tip.Dist(geom.XY(8.5, 0)) > geom.Eps {
		t.Errorf("the arrow's tip is at %v, want it to the east", tip)
	}

	fromAbove := painted(func(p Painter) { p.FixtureFromAbove(stair) })
	if tip := fromAbove[3].Paths[0][0]; tip.X > 0 || fromAbove[1].Style.Dash == 0 {
		t.Errorf("from above the tip is at %v and the dash is %v, want west and dashed", tip, fromAbove[1].Style.Dash)
	}
}

func TestADoorSwingsInwardsUnlessFlipped(t *testing.T) {
	door := inSouthWall(model.Door) // It is 3' wide, and hangs 1' inside the outer face.
	wantBox(t, "the door", extent(painted(func(p Painter) { p.Opening(door) })), geom.Rect(-1.5, -2, 3, 3))
	wantBox(t, "its swing", geom.BoxOf(Swing(door)...), geom.Rect(-1.5, -2, 3, 3))
	door.Flip = true
	wantBox(t, "the flipped door", extent(painted(func(p Painter) { p.Opening(door) })), geom.Rect(-1.5, -1, 3, 3))
}

func TestADrawbridgeReachesOutAsFarAsItStandsHigh(t *testing.T) {
	wantBox(t, "the deck", geom.BoxOf(Deck(inSouthWall(model.Drawbridge))...), geom.Rect(-5, 2, 10, 10))
}

func TestASlitsGapSplaysAndADoorsDoesNot(t *testing.T) {
	// A slit widens from 0.5' by 0.55 x 4' to 2.7', so its mean width is 1.6'.
	for keyword, meanWidth := range map[model.OpeningType]float64{model.Slit: 1.6, model.Door: 3} {
		if got := Gap(inSouthWall(keyword)).Area() / 4; math.Abs(got-meanWidth) > 0.05 {
			t.Errorf("the gap of a %s is %.2f' wide, want %v'", keyword, got, meanWidth)
		}
	}
}
