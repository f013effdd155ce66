package tools_test

import (
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/tools"
	"keepwright/model"
)

func TestADragShowsItsSizeAndPriceAndEscDiscardsIt(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Pull(0, 0, 50, 50)
	// 18 sections x 90 + 160 of floor + 250 of roof, + 10%.
	if want := "50' x 50'   +2,233 gp"; !slices.Contains(h.Texts(), want) {
		t.Errorf("the plan does not show %q", want)
	}
	h.Escape()
	h.Release(h.Point(50, 50))
	h.WantTotal(0)
	if h.UndoLabel() != "" {
		t.Errorf("a cancelled drag left the undo step %q", h.UndoLabel())
	}
}

func TestATypedSizeIsExact(t *testing.T) {
	for typed, want := range map[string]geom.Pt{
		"25": {X: 25, Y: 25}, "25 ft x 12'6\"": {X: 25, Y: 12.5},
		"12,5x30'": {X: 12.5, Y: 30}, "12.5*40": {X: 12.5, Y: 40},
	} {
		h := edittest.New(t)
		h.Keys("r")
		h.Click(10, 10)
		h.MoveTo(14, 17)
		h.Keys(typed + "\n")
		h.WantBounds(0, geom.Rect(10, 10, want.X, want.Y))
	}
}

func TestAnUnreadableSizeIsExplainedAndCanBeCorrected(t *testing.T) {
	h := edittest.New(t)
	h.Keys("c")
	h.Click(0, 0)
	h.Keys("30q\n")
	if status, complaint := h.Status(); !complaint || !strings.Contains(status, `"30q" is not a length`) {
		t.Errorf("the status is %q", status)
	}
	h.Backspace()
	h.Enter()
	h.WantBounds(0, geom.Rect(-15, -15, 30, 30))
}

func TestAChainTakesTypedLengthsAndEndsOnADoubleClick(t *testing.T) {
	h := edittest.New(t)
	h.Keys("w")
	h.Click(0, 0)
	h.MoveTo(20, 1)
	h.Keys("62.5\n")
	h.Click(80, 80)
	h.Backspace()
	h.DoubleClick(63, 40.9)
	path := h.Structure(0).Path
	if len(path) != 3 {
		t.Fatalf("the wall has %d corners, want 3", len(path))
	}
	h.WantAt("the typed corner", path[1], 62.5, 0)
	h.WantAt("the end, square to it", path[2], 62.5, 40)
}

func TestOctagonalAndDShapedTowersHaveTheSizeDragged(t *testing.T) {
	h := edittest.New(t)
	h.Keys("cc")
	h.Drag(0, 0, 15, 0)
	h.Keys("c")
	h.Drag(100, 0, 100, 15)
	h.WantBounds(0, geom.Rect(-15, -15, 30, 30))
	h.WantBounds(1, geom.Rect(85, -15, 30, 30))
	if h.Structure(0).Outline.DShape == nil || len(h.Structure(1).Outline.Polygon) != 8 {
		t.Error("want a D-shaped tower and one with 8 corners")
	}
}

func TestASelfCrossingPolygonIsRefusedWithTheReasonAndCanBeMended(t *testing.T) {
	h := edittest.New(t)
	h.Keys("p")
	for _, p := range [][2]float64{{0, 0}, {50, 50}, {50, 0}, {0, 50}} {
		h.Click(p[0], p[1])
	}
	h.Enter()
	status, _ := h.Status()
	if len(h.State().Design.Structures) != 0 || !strings.Contains(status, "crosses itself.") {
		t.Errorf("the status is %q", status)
	}
	h.Undo() // the last corner only
	h.Keys("v")
	h.WantBounds(0, geom.Rect(0, 0, 50, 50))
}

func TestRoomsAndCorridorsAreDugOnceOnEachLevel(t *testing.T) {
	h := edittest.New(t)
	h.Keys("g")
	h.Drag(0, 0, 20, 20)
	h.Keys("gg")
	h.Click(10, 10)
	h.DoubleClick(50, 10)
	h.WantTotal(160 + 120) // 32 cubes, and 30' of corridor outside the room: 24 cubes
	h.AddDungeonLevel()
	h.Drag(0, 0, 20, 20)
	h.WantTotal(280 + 160)
	if levels := h.Levels(); levels[0].Name != "Dungeon 2" || h.Level() != -20*model.Foot {
		t.Errorf("on level %v of %v", h.Level().Feet(), levels)
	}
}

func TestMeasuringChangesNothing(t *testing.T) {
	h := edittest.New(t)
	h.Keys("m")
	h.Drag(0, 0, 30, -40)
	if want := "50' at 53.1° (30' x 40')"; !slices.Contains(h.Texts(), want) || h.UndoLabel() != "" {
		t.Errorf("want %q on the plan and no undo step; got %q", want, h.Texts())
	}
}

func TestARefusalGoesWithThePreviewThatCausedIt(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Pull(0, 0, 90_000, 50)
	if _, complaint := h.Status(); !complaint {
		t.Fatal("a building 90,000' long is not refused")
	}
	h.MoveTo(0, 0)
	if text, complaint := h.Status(); complaint {
		t.Errorf("back at the start the status still says %q", text)
	}
}

func TestEveryToolHasAKeyOfItsOwnAndOnlyLabelsAndRoomsAskForText(t *testing.T) {
	h := edittest.New(t)
	var focusing []string
	for _, tool := range tools.All {
		h.Type(tool.Key)
		if h.Tool() != tool {
			t.Errorf("%c takes up %s, want %s", tool.Key, h.Tool().Name, tool.Name)
		}
		for _, variant := range tool.Variants {
			if variant.FocusInspector {
				focusing = append(focusing, variant.Name)
			}
		}
	}
	if !slices.Equal(focusing, []string{"Label", "Room"}) {
		t.Errorf("%q put the cursor in the inspector", focusing)
	}
}
