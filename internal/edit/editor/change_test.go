package editor

import (
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/model"
)

// hall draws a 50' x 40' building with a door in its east wall and an interior
// wall from west to east that has a door of its own, and selects the building.
func hall(t *testing.T) *hand {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 50, 40)
	h.keys("i")
	h.drag(5, 15, 45, 15)
	h.keys("dd")
	h.click(48, 25)
	h.click(20, 15)
	h.pick(25, 28)
	return h
}

func TestResizingCarriesOpeningsAndStretchesInteriorWalls(t *testing.T) {
	h := hall(t)
	h.drag(50, 20, 70.8, 23)
	h.wantBounds(0, geom.Rect(0, 0, 70, 40))
	story := h.structure(0).Stories[0]
	h.wantAt("the east door", story.Openings[0].At, 67.5, 25)
	h.wantAt("the inner door", story.Openings[1].At, 20, 15)
	h.wantAt("the interior wall's end", story.Partitions[0].Path[1], 65, 15)

	h.set("Thickness", "1'")
	story = h.structure(0).Stories[0]
	h.wantAt("the door in the thinner wall", story.Openings[0].At, 69.5, 25)
	h.wantAt("the interior wall's start", story.Partitions[0].Path[0], 1, 15)
}

func TestContentsTravelThroughMovesTurnsAndMirrors(t *testing.T) {
	h := hall(t)
	total, door := h.State().Estimate.Total, func() model.Point { return h.structure(0).Stories[0].Openings[0].At }
	h.drag(25, 28, 35.7, 48.4)
	h.wantAt("after a move, the door", door(), 57.5, 45)
	h.Nudge(geom.XY(-2, -4), false)
	h.Mirror(true)
	h.wantAt("after mirroring, the door", door(), 2.5, 25)
	h.Rotate(90) // about 25, 20
	h.wantAt("after a quarter turn, the door", door(), 20, -2.5)
	h.Rotate(15)
	h.wantTotal(total)
}

func TestAnInteriorWallTakesItsDoorAlong(t *testing.T) {
	h := hall(t)
	h.pick(35, 15)
	h.drag(35, 15, 35, 25)
	h.wantAt("the door", h.structure(0).Stories[0].Openings[1].At, 20, 25)
	h.Delete()
	if story := h.structure(0).Stories[0]; len(story.Openings) != 1 || len(story.Partitions) != 0 {
		t.Errorf("left %v", story.Contents)
	}
}

func TestADraggedOpeningSticksToAWall(t *testing.T) {
	h := hall(t)
	h.drag(47.5, 25, 31, 39.4)
	h.wantAt("the door", h.structure(0).Stories[0].Openings[1].At, 30, 37.5)
}

func TestCornersAreAddedDraggedAndRemoved(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 40, 40)
	h.keys("v")
	h.doubleClick(20, 0)
	h.drag(20, 0, 20, -20)
	h.wantBounds(0, geom.Rect(0, -20, 40, 60))
	h.drag(20, 40, 22, 50) // the south side
	h.wantBounds(0, geom.Rect(0, -20, 40, 70))
	h.ActionsAt(h.point(20, -20))[0].Run()
	h.wantBounds(0, geom.Rect(0, 0, 40, 50))
}

func TestMarqueeShiftClickCopyAndOrder(t *testing.T) {
	h := hall(t)
	one := h.State().Estimate.Total
	h.Duplicate()
	h.wantTotal(2 * one)
	h.drag(-10, -10, 120, 50)
	h.Copy()
	h.hover(50, 120)
	h.Paste()
	h.wantTotal(4 * one)
	h.shift = true
	h.click(25, 28)
	if h.Inspector().Title != "3 structures" {
		t.Errorf("selected %q, want 3 structures", h.Inspector().Title)
	}
	h.shift = false
	h.pick(25, 28)
	if h.BringToFront(); h.structure(3).Name != "Building 1" {
		t.Errorf("%s is in front", h.structure(3).Name)
	}
	if h.SendToBack(); h.structure(0).Name != "Building 1" {
		t.Errorf("%s is at the back", h.structure(0).Name)
	}
}

func TestWhatIsPastedOnAnotherStoryKeepsItsPlace(t *testing.T) {
	h := hall(t)
	h.pick(35, 15)
	h.Copy()
	h.AddStory()
	h.Paste()
	h.wantAt("the wall upstairs", h.structure(0).Stories[1].Partitions[0].Path[0], 5, 15)
	h.wantAt("its door", h.structure(0).Stories[1].Openings[0].At, 20, 15)
}

func TestOneSideCanHaveAnotherWallOrNone(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 50, 50)
	h.pick(12, 2)
	h.click(12, 2)
	h.set("Thickness", "10'")
	// 50' x 260 + (40' + 40' + 40') x 90, a floor of 40' x 35' and the roof, + 10%.
	h.wantTotal(3047)
	h.set("No wall", "true")
	// (50' + 50' + 40') x 90, a floor of 40' x 45' and the roof, + 10%.
	h.wantTotal(1859)
}

func TestRoomsAreFoundNamedAndNumbered(t *testing.T) {
	h := hall(t)
	h.click(25, 28)
	if form := h.Inspector(); form.Detail != "780 sq ft" { // 40' x 19.5'
		t.Errorf("the room has %s, want 780 sq ft", form.Detail)
	}
	h.set("Name", "Hall", "Note", "Cold", "Secret", "true", "Number", "1")
	h.NumberRooms()
	rooms := h.structure(0).Stories[0].Rooms
	if want := (model.Room{At: rooms[0].At, Name: "Hall", Number: "1", Note: "Cold", Secret: true}); len(rooms) != 2 || rooms[0] != want || rooms[1].Number != "2" {
		t.Errorf("the rooms are %+v", rooms)
	}
}

func TestAStoryStepsBack(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 50, 50)
	h.AddStory()
	h.set("Stepped back", "true", "West to east", "20")
	// Below: 1,620 + 160 and a ledge of 80. Above, 20' x 40': 900 + 30 + 80. Then + 20%.
	h.wantTotal(3444)
}

func TestATallHallBesideLowRoomsIsExplained(t *testing.T) {
	h := newHand(t)
	h.keys("c")
	h.drag(100, 20, 115, 20)
	h.keys("r")
	h.drag(0, 0, 50, 40)
	h.set("Story 1 height", "20")
	h.StepLevel(1)
	if note := h.LevelNote(h.Levels()[1]); note != "in story 1" || !slices.Contains(h.texts(), "open to below") {
		t.Errorf("the level's note is %q and the plan says %q", note, h.texts())
	}
}

func TestARefusedValueChangesNothing(t *testing.T) {
	h := hall(t)
	before := h.State().Design
	for label, value := range map[string]string{"West to east": "8", "Stories": "0", "Story 1 height": "tall", "Name": " "} {
		if err := h.field(label).Set(value); err == nil || h.State().Design != before {
			t.Errorf("%s = %q was accepted", label, value)
		}
	}
}

func TestMendsCureTheirFindingAtTheStatedPrice(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0, 0, 30, 30)
	h.set("Stories", "8")
	// Two stories go from 10 x 90 + 40 to 8 x 260 + 10, + 80%.
	if got, want := h.mend("wall-too-thin"), "Make the lowest 20' 10' thick: +4,140 gp"; got != want {
		t.Errorf("the mend is %q, want %q", got, want)
	}
	for _, code := range []string{"needs-bedrock", "no-way-in", "no-stairs"} {
		h.mend(code)
	}
	if left := h.Concerns(); len(left) > 0 {
		t.Errorf("still found: %v", left)
	}
}

func TestBillLinesAndWallsPointAtEachOther(t *testing.T) {
	h := hall(t)
	h.CopyStoryUp()
	h.Deselect()
	h.SetLevel(0)
	lines := h.State().Estimate.Structures[0].Lines
	upper := lines[slices.IndexFunc(lines, func(l costing.Line) bool { return strings.HasPrefix(l.Item, "Story 2 walls") })]
	h.Reveal(upper.Parts)
	if h.Level() != 10*model.Foot || h.SelectedLines()[0].Item != upper.Item {
		t.Errorf("on level %v' with lines %v", h.Level().Feet(), h.SelectedLines())
	}
	if area := partRegion(h.State().Survey.Structures[0], upper.Parts[0]).Area(); area != 800 { // 50 x 40 - 40 x 30
		t.Errorf("%v sq ft light up, want 800", area)
	}
}

func TestEachGestureIsOneNamedUndoStep(t *testing.T) {
	h := hall(t)
	h.drag(25, 28, 60, 60)
	var labels []string
	for h.UndoLabel() != "" {
		labels = append(labels, h.UndoLabel())
		h.Undo()
	}
	if want := []string{"Move", "Add door", "Add door", "Draw an interior wall", "Draw a building"}; !slices.Equal(labels, want) {
		t.Errorf("undid %q, want %q", labels, want)
	}
}

func TestResizingKeepsFixturesByTheirWallsAndOpeningsOnTheirSide(t *testing.T) {
	h := hall(t)
	h.keys("ttttt")
	h.click(30, 32.5) // a fireplace, a foot from the south wall
	h.keys("d")
	h.click(44, 39)
	h.wantAt("a door by the corner", h.structure(0).Stories[0].Openings[2].At, 42.5, 37.5)
	h.pick(15, 25)
	h.keys("50x60\n")
	h.wantAt("the fireplace", h.structure(0).Stories[0].Fixtures[0].At, 30, 52.5)
	h.keys("25x60\n")
	h.wantAt("the south door", h.structure(0).Stories[0].Openings[2].At, 18.5, 57.5)
	if at := h.structure(0).Stories[0].Fixtures[0].At; at[0] > 20*model.Foot {
		t.Errorf("the fireplace is at %v, off the floor", at)
	}
}

func TestATurnedRectangleKeepsItsOwnSize(t *testing.T) {
	h := hall(t)
	h.Rotate(15)
	if h.set("Width", "60"); h.field("Width").Value != "60'" || h.field("Length").Value != "40'" {
		t.Errorf("it is %s x %s, want 60' x 40'", h.field("Width").Value, h.field("Length").Value)
	}
}
