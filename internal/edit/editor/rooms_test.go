package editor_test

import (
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/shape"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/tools"
	"keepwright/model"
)

// bedroom returns a house of two stories, whose lower room has been made a bedroom with the Room tool.
func bedroom(t *testing.T) *edittest.Hand {
	t.Helper()
	h := edittest.Written(t, `"structures": [{
		"id": "s1", "type": "building", "name": "House", "outline": {"rect": [0, 0, 24, 20]}, "stories": [
			{"height": 10, "material": "wood", "thickness": 1, "openings": [{"type": "door", "at": [10, 19.5]}]},
			{"height": 10, "material": "wood", "thickness": 1, "rooms": [{"at": [9, 9], "use": "library"}]}
		]}]`)
	h.Keys("n")
	h.Click(10, 10)
	h.Set("Use", "Bedroom", "Occupants", "The steward")
	return h
}

func pieces(h *edittest.Hand, story int) []model.Fixture {
	return h.Structure(0).Stories[story].Fixtures
}

func TestOneClickPicksARoomWhoseUseThenLabelsIt(t *testing.T) {
	h := bedroom(t)
	if room := h.Rooms()[0]; room.Use != "bedroom" || room.Occupants != "The steward" {
		t.Errorf("the room is %+v", room)
	}
	if !slices.Contains(h.Texts(), "Bedroom") {
		t.Errorf("the plan says %q", h.Texts())
	}
}

func TestFurnishFillsWhatIsAskedAsOneStep(t *testing.T) {
	h := bedroom(t)
	h.FurnishSelection()
	first := pieces(h, 0)
	if len(first) == 0 || len(pieces(h, 1)) > 0 {
		t.Fatalf("the stories have %d and %d pieces", len(first), len(pieces(h, 1)))
	}
	h.FurnishDesign()
	if slices.Equal(pieces(h, 0), first) || len(pieces(h, 1)) == 0 {
		t.Error("the bedroom is as it was, or the library is bare")
	}
	h.Undo()
	if !slices.Equal(pieces(h, 0), first) || len(pieces(h, 1)) > 0 {
		t.Error("one undo did not take back the whole of Furnish")
	}
}

func TestFurnishKeepsAPieceThatWasMovedByHand(t *testing.T) {
	h := bedroom(t)
	h.FurnishStory()
	bed := shape.Pt(pieces(h, 0)[0].At)
	h.SetTool(tools.Select)
	h.Drag(bed.X, bed.Y, 12, 9)
	moved := pieces(h, 0)[h.Selection()[0].Index]
	report := h.FurnishStory()
	if !slices.Contains(pieces(h, 0), moved) || !strings.Contains(report, "kept 1 of yours") {
		t.Errorf("the %s is gone, or goes unmentioned in %q", moved.Item, report)
	}
}

func TestFurnishSaysThatARoomNeedsAUse(t *testing.T) {
	h := bedroom(t)
	h.Set("Use", "None")
	if report := h.FurnishSelection(); report != "" || !strings.Contains(h.Complaint(), "by its use") {
		t.Errorf("the report is %q and the complaint %q", report, h.Complaint())
	}
}
