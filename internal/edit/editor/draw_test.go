package editor

import (
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

func (h *hand) texts() (all []string) {
	for _, item := range h.Scene(mapstyle.Light, 0).Over {
		all = append(all, item.Text)
	}
	return all
}

func TestADragShowsItsSizeAndPriceAndEscDiscardsIt(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.pull(0, 0, 50, 50)
	// 18 sections x 90 + 160 of floor + 250 of roof, + 10%.
	if want := "50' x 50'   +2,233 gp"; !slices.Contains(h.texts(), want) {
		t.Errorf("the plan does not show %q", want)
	}
	h.Escape()
	h.Release(h.point(50, 50))
	if h.wantTotal(0); h.UndoLabel() != "" {
		t.Errorf("a cancelled drag left the undo step %q", h.UndoLabel())
	}
}

func TestATypedSizeIsExact(t *testing.T) {
	for typed, want := range map[string]geom.Pt{
		"25": {X: 25, Y: 25}, "25 ft x 12'6\"": {X: 25, Y: 12.5}, "12,5x30'": {X: 12.5, Y: 30}, "12.5*40": {X: 12.5, Y: 40},
	} {
		h := newHand(t)
		h.keys("r")
		h.click(10, 10)
		h.hover(14, 17)
		h.keys(typed + "\n")
		h.wantBounds(0, geom.Rect(10, 10, want.X, want.Y))
	}
}

func TestAnUnreadableSizeIsExplainedAndCanBeCorrected(t *testing.T) {
	h := newHand(t)
	h.keys("c")
	h.click(0, 0)
	h.keys("30q\n")
	if status, complaint := h.Status(); !complaint || !strings.Contains(status, `"30q" is not a length`) {
		t.Errorf("the status is %q", status)
	}
	h.Backspace()
	h.Enter()
	h.wantBounds(0, geom.Rect(-15, -15, 30, 30))
}

func TestAChainTakesTypedLengthsAndEndsOnADoubleClick(t *testing.T) {
	h := newHand(t)
	h.keys("w")
	h.click(0, 0)
	h.hover(20, 1)
	h.keys("62.5\n")
	h.click(80, 80)
	h.Backspace()
	h.doubleClick(63, 40.9)
	path := h.structure(0).Path
	if len(path) != 3 {
		t.Fatalf("the wall has %d corners, want 3", len(path))
	}
	h.wantAt("the typed corner", path[1], 62.5, 0)
	h.wantAt("the end, square to it", path[2], 62.5, 40)
}

func TestSnapping(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.click(0, 0)
	h.keys("42x42\n")
	h.AddStory()
	h.keys("i")
	h.alt = true
	h.drag(13, 5, 13, 37)
	h.alt = false
	h.AddStory()
	h.keys("m")
	for _, c := range []struct {
		name     string
		grid     float64
		at, want geom.Pt
	}{
		{"the 5' grid", 5, geom.XY(61.4, 63), geom.XY(60, 65)},
		{"the 10' grid", 10, geom.XY(61.4, 63), geom.XY(60, 60)},
		{"the 1' grid", 1, geom.XY(61.4, 63.2), geom.XY(61, 63)},
		{"a corner", 5, geom.XY(42.6, 42.5), geom.XY(42, 42)},
		{"a face", 5, geom.XY(42.4, 19), geom.XY(42, 20)},
		{"a centre", 5, geom.XY(21.3, 21.4), geom.XY(21, 21)},
		{"a wall of the story below", 5, geom.XY(12.8, 26), geom.XY(13, 25)},
	} {
		h.Grid = c.grid
		if h.hover(c.at.X, c.at.Y); h.Position().Dist(c.want) > 1e-6 {
			t.Errorf("%s: snapped to %v, want %v", c.name, h.Position(), c.want)
		}
	}
	h.shift = true
	h.pull(100, 100, 134, 121) // near 30 degrees and 40'
	if want := geom.XY(134.641, 120); h.Position().Dist(want) > 1e-3 {
		t.Errorf("with Shift, snapped to %v, want %v", h.Position(), want)
	}
}

func TestACurtainDrawnLaterGoesBehindTowers(t *testing.T) {
	h := newHand(t)
	h.keys("c")
	h.SetVariant(5) // square
	h.drag(0, 0, 10, 0)
	h.keys("w")
	h.drag(0, 0, 100, 0)
	// The tower is (18 x 90 + 30 + 40 + 4 x 40) + 30%. The wall starts at its
	// face: (18 x 200 + 4.5 x 30) + 20%.
	h.wantTotal(2405 + 4482)
}

func TestCornerTowersCopyTheOneAlreadyThere(t *testing.T) {
	h := newHand(t)
	h.keys("w")
	h.drag(0, 0, 100, 100)
	h.keys("c")
	h.SetVariant(5)
	h.drag(0, 0, 10, 0)
	h.keys("d")
	h.click(50, 0)
	h.pick(50, 100)
	h.TowersOnCorners()
	h.wantTotal(25316) // the square-ward case
}

func TestOctagonalAndDShapedTowersHaveTheSizeDragged(t *testing.T) {
	h := newHand(t)
	h.keys("cc")
	h.drag(0, 0, 15, 0)
	h.keys("c")
	h.drag(100, 0, 100, 15)
	h.wantBounds(0, geom.Rect(-15, -15, 30, 30))
	h.wantBounds(1, geom.Rect(85, -15, 30, 30))
	if h.structure(0).Outline.DShape == nil || len(h.structure(1).Outline.Polygon) != 8 {
		t.Error("want a D-shaped tower and one with 8 corners")
	}
}

func TestASmallBuildingGetsWallsThatFit(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 10, 10)
	h.wantTotal(194) // (4 x 40 + 6.4 + 10) + 10%
}

func TestASelfCrossingPolygonIsRefusedWithTheReasonAndCanBeMended(t *testing.T) {
	h := newHand(t)
	h.keys("p")
	for _, p := range [][2]float64{{0, 0}, {50, 50}, {50, 0}, {0, 50}} {
		h.click(p[0], p[1])
	}
	h.Enter()
	if status, _ := h.Status(); len(h.State().Design.Structures) != 0 || !strings.Contains(status, "crosses itself at 25', 25'") {
		t.Errorf("the status is %q", status)
	}
	h.Undo() // the last corner only
	h.keys("v")
	h.wantBounds(0, geom.Rect(0, 0, 50, 50))
}

func TestATurretStandsOnItsRoofAndRisesWithIt(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 50, 50)
	h.SetLevel(takeoff.Sky)
	h.keys("c")
	h.drag(15, 15, 22.5, 15)
	h.SetLevel(0)
	h.pick(40, 40)
	h.set("Stories", "3")
	h.drag(40, 40, 60, 40)
	if base := h.structure(1).Base; base != 30*model.Foot {
		t.Errorf("the turret starts at %v', want 30'", base.Feet())
	}
	h.wantBounds(1, geom.Rect(27.5, 7.5, 15, 15))
}

func TestRoomsAndCorridorsAreDugOnceOnEachLevel(t *testing.T) {
	h := newHand(t)
	h.keys("g")
	h.drag(0, 0, 20, 20)
	h.keys("gg")
	h.click(10, 10)
	h.doubleClick(50, 10)
	h.wantTotal(160 + 120) // 32 cubes, and 30' of corridor outside the room: 24 cubes
	h.AddDungeonLevel()
	h.drag(0, 0, 20, 20)
	h.wantTotal(280 + 160)
	if levels := h.Levels(); levels[0].Name != "Dungeon 2" || h.Level() != -20*model.Foot {
		t.Errorf("on level %v of %v", h.Level().Feet(), levels)
	}
}

func TestADrawbridgeSharesTheEntranceAndReachesAcrossTheMoat(t *testing.T) {
	h := newHand(t)
	h.keys("w")
	h.drag(0, 0, 100, 100)
	h.keys("gggg")
	h.drag(-20, -20, 120, 120)
	h.keys("d")
	h.click(50, 100)
	h.click(52, 100)
	if status, _ := h.Status(); !strings.Contains(status, "in the way") {
		t.Errorf("a second entrance on the first gave the status %q", status)
	}
	h.SetVariant(8)
	h.click(53, 101)
	bridge := h.structure(1).Stories[0].Openings[1]
	if h.wantAt("the drawbridge", bridge.At, 50, 100); bridge.Height != 26*model.Foot { // from 105' to 130', and a foot
		t.Errorf("the drawbridge is %v' long, want 26'", bridge.Height.Feet())
	}
}

func TestANewMoatLengthensTheDrawbridge(t *testing.T) {
	h := newHand(t)
	h.keys("w")
	h.drag(0, 0, 100, 100)
	h.keys("d")
	h.SetVariant(8)
	h.click(50, 100)
	h.keys("gggg")
	h.drag(-20, -20, 120, 120)
	if length := h.structure(1).Stories[0].Openings[0].Height; length != 26*model.Foot {
		t.Errorf("the drawbridge is %v' long, want 26'", length.Feet())
	}
}

func TestMeasuringChangesNothing(t *testing.T) {
	h := newHand(t)
	h.keys("m")
	h.drag(0, 0, 30, -40)
	if want := "50' at 53.1° (30' x 40')"; !slices.Contains(h.texts(), want) || h.UndoLabel() != "" {
		t.Errorf("want %q on the plan and no undo step; got %q", want, h.texts())
	}
}
