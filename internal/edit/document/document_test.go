package document_test

import (
	"slices"
	"testing"

	"keepwright/internal/edit/edittest"
)

func TestEachGestureIsOneNamedUndoStep(t *testing.T) {
	h := edittest.Hall(t)
	h.Drag(25, 28, 60, 60)
	var labels []string
	for h.UndoLabel() != "" {
		labels = append(labels, h.UndoLabel())
		h.Undo()
	}
	want := []string{"Move", "Add door", "Add door", "Draw an interior wall", "Draw a building"}
	if !slices.Equal(labels, want) {
		t.Errorf("undid %q, want %q", labels, want)
	}
}

func TestATallHallBesideLowRoomsIsExplained(t *testing.T) {
	h := edittest.New(t)
	h.Keys("c")
	h.Drag(100, 20, 115, 20)
	h.Keys("r")
	h.Drag(0, 0, 50, 40)
	h.Set("Story 1 height", "20")
	h.StepLevel(1)
	if note := h.LevelNote(h.Levels()[1]); note != "in story 1" || !slices.Contains(h.Texts(), "open to below") {
		t.Errorf("the level's note is %q and the plan says %q", note, h.Texts())
	}
}
