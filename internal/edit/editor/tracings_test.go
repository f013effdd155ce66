package editor_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/secrets"
	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

// overScan returns an editor with a picture of 200' by 100' in hand, whose top left corner is at 0, 0.
func overScan(t *testing.T) *edittest.Hand {
	h := edittest.New(t)
	h.View.Size = geom.XY(800, 400)
	if err := h.AddTracing("Scan", sample.Scan(40, 20)); err != nil {
		t.Fatal(err)
	}
	h.Set("Width", "200")
	return h
}

func wantTracing(t *testing.T, h *edittest.Hand, x, y, width, angle float64) {
	t.Helper()
	got := h.State().Design.Tracings[0]
	h.WantAt("the tracing", got.At, x, y)
	if math.Abs(got.Width.Feet()-width) > 0.01 || got.Angle.Float() != angle {
		t.Errorf("it is %v wide at %v degrees, want %v at %v", got.Width.Feet(), got.Angle.Float(), width, angle)
	}
}

func TestATracingIsScaledFromTwoPointsAndALength(t *testing.T) {
	h := overScan(t)
	h.Click(12, 11)
	h.Click(42, 51) // The points are 50' apart.
	h.Keys("1000000\n")
	if status, refused := h.Status(); !refused {
		t.Errorf("an enormous scale gave %q", status)
	}
	h.Keys("25\n")
	wantTracing(t, h, 56, 30.5, 100, 0)
	h.Undo()
	wantTracing(t, h, 100, 50, 200, 0)
	h.Drag(0, 0, 20, 0)
	h.Keys("30\n")
	wantTracing(t, h, 150, 75, 300, 0)
}

func TestATracingMovesSoThatThePointHeldSnaps(t *testing.T) {
	h := overScan(t)
	h.Keys("u")
	h.Drag(12, 11, 31, 19)
	wantTracing(t, h, 118, 59, 200, 0)
	h.Pull(30, 20, 80, 80)
	h.Escape()
	h.Nudge(geom.XY(1, 0), true)
	wantTracing(t, h, 119, 59, 200, 0)
}

func TestATracingIsTurnedAndStraightened(t *testing.T) {
	h := overScan(t)
	h.Keys("uu")
	h.Drag(150, 50, 130, 81)
	wantTracing(t, h, 100, 50, 200, 45)
	h.Rotate(90)
	wantTracing(t, h, 100, 50, 200, 135)
	h.Set("Angle", "0")
	h.Keys("u")
	// The line leads to the centre, 50' away, and lies 36.87 degrees below the level.
	h.Drag(60, 20, 100, 50)
	wantTracing(t, h, 110, 20, 200, 323.13)
}

func TestDrawingOverATracingSnapsAndLeavesItAlone(t *testing.T) {
	h := overScan(t)
	h.Keys("r")
	h.Drag(11, 9, 59, 61)
	h.WantBounds(0, geom.Rect(10, 10, 50, 50))
	if players := secrets.ForPlayers(h.State().Survey).Design; len(players.Tracings) != 0 {
		t.Error("the players' copy has the tracing")
	}
	h.SelectAll()
	h.Rotate(90)
	h.Delete()
	wantTracing(t, h, 100, 50, 200, 0)
}

func TestATracingShowsOnlyUnderItsStory(t *testing.T) {
	h := overScan(t)
	wantInSight := func(want ...string) {
		t.Helper()
		var names []string
		for _, tracing := range h.TracingsInSight() {
			names = append(names, tracing.Name)
		}
		if !slices.Equal(names, want) {
			t.Errorf("story %d shows %q, want %q", h.StoryShown(), names, want)
		}
	}
	h.AddDungeonLevel()
	wantInSight()
	if err := h.AddTracing("Crypt", sample.Scan(4, 4)); err != nil || h.State().Design.Tracings[1].Story != -1 {
		t.Fatal("the picture is not under the first dungeon: ", err)
	}
	wantInSight("Crypt")
	h.Set("Story", "1. Ground")
	wantInSight("Scan", "Crypt")
	h.Set("Hidden", "true")
	wantInSight("Scan")
	h.ToggleTracings()
	wantInSight()
	h.ToggleTracings()
	h.Set("Tracing", "1. Scan", "Opacity", "20%")
	if got := h.State().Design.Tracings; got[0].Opacity != 20 || got[1].Opacity != 50 {
		t.Errorf("the tracings are %v", got)
	}
	h.Backspace()
	wantInSight("Crypt")
	h.Undo()
	wantInSight("Scan", "Crypt")
}

func TestTheTracingToolSaysWhenItHasNoPicture(t *testing.T) {
	h := edittest.On(t, model.New("Bare"))
	h.Keys("u")
	h.Click(10, 10)
	if status, _ := h.Status(); !strings.Contains(status, "add a picture") || h.Busy() {
		t.Errorf("the status is %q", status)
	}
}

func TestATracingFollowsItsFloorWhenAStoryBelowComesOrGoes(t *testing.T) {
	h := overScan(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	h.AddStory()
	if err := h.AddTracing("Upstairs", sample.Scan(4, 4)); err != nil {
		t.Fatal(err)
	}
	h.SetLevel(0)
	h.CopyStoryUp()
	if got := h.State().Design.Tracings; got[0].Story != 1 || got[1].Story != 3 {
		t.Errorf("after a copy the tracings are %v", got)
	}
	h.SetLevel(0)
	h.RemoveStory()
	if got := h.State().Design.Tracings; !got[0].Hidden || got[1].Story != 2 || got[1].Hidden {
		t.Errorf("after a removal the tracings are %v", got)
	}
}
