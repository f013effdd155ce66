package tools_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/edittest"
)

func TestADraggedOpeningSticksToAWall(t *testing.T) {
	h := edittest.Hall(t)
	h.Drag(47.5, 25, 31, 39.4)
	h.WantAt("the door", h.Structure(0).Stories[0].Openings[1].At, 30, 37.5)
}

func TestCornersAreAddedDraggedAndRemoved(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 40, 40)
	h.Keys("v")
	h.DoubleClick(20, 0)
	h.Drag(20, 0, 20, -20)
	h.WantBounds(0, geom.Rect(0, -20, 40, 60))
	h.Drag(20, 40, 22, 50) // the south side
	h.WantBounds(0, geom.Rect(0, -20, 40, 70))
	h.ActionsAt(h.Point(20, -20))[0].Run()
	h.WantBounds(0, geom.Rect(0, 0, 40, 50))
}

func TestMarqueeShiftClickCopyAndOrder(t *testing.T) {
	h := edittest.Hall(t)
	one := h.State().Estimate.Total
	h.Duplicate()
	h.WantTotal(2 * one)
	h.Drag(-10, -10, 120, 50)
	h.Copy()
	h.MoveTo(50, 120)
	h.Paste()
	h.WantTotal(4 * one)
	h.Shift = true
	h.Click(25, 28)
	if h.Inspector().Title != "3 structures" {
		t.Errorf("selected %q, want 3 structures", h.Inspector().Title)
	}
	h.Shift = false
	h.Pick(25, 28)
	h.BringToFront()
	if h.Structure(3).Name != "Building 1" {
		t.Errorf("%s is in front", h.Structure(3).Name)
	}
	h.SendToBack()
	if h.Structure(0).Name != "Building 1" {
		t.Errorf("%s is at the back", h.Structure(0).Name)
	}
}
