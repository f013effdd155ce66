package change_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

func TestContentsTravelThroughMovesTurnsAndMirrors(t *testing.T) {
	h := edittest.Hall(t)
	total := h.State().Estimate.Total
	door := func() model.Point { return h.Structure(0).Stories[0].Openings[0].At }
	h.Drag(25, 28, 35.7, 48.4)
	h.WantAt("after a move, the door", door(), 57.5, 45)
	h.Nudge(geom.XY(-2, -4), false)
	h.Mirror(true)
	h.WantAt("after mirroring, the door", door(), 2.5, 25)
	h.Rotate(90) // about 25, 20
	h.WantAt("after a quarter turn, the door", door(), 20, -2.5)
	h.Rotate(15)
	h.WantTotal(total)
}

func TestAnInteriorWallTakesItsDoorAlong(t *testing.T) {
	h := edittest.Hall(t)
	h.Pick(35, 15)
	h.Drag(35, 15, 35, 25)
	h.WantAt("the door", h.Structure(0).Stories[0].Openings[1].At, 20, 25)
	h.Delete()
	if story := h.Structure(0).Stories[0]; len(story.Openings) != 1 || len(story.Partitions) != 0 {
		t.Errorf("left %v", story.Contents)
	}
}

func TestTheCellarTurnsWithTheHouse(t *testing.T) {
	h := edittest.Opened(t, "rotate-all")
	h.SelectAll()
	h.Rotate(90)
	h.WantBounds(0, geom.Rect(15, -15, 30, 60))
	h.WantBounds(1, geom.Rect(15, -15, 30, 20))
}

func TestSelectAllMovesEveryLevel(t *testing.T) {
	h := edittest.Written(t, edittest.Manor)
	h.SelectAll()
	h.StepLevel(1)
	h.Mirror(true)
	h.Nudge(geom.XY(0, 1), false)
	h.Scene(mapstyle.Light, 0)
	h.WantBounds(0, geom.Rect(60, 5, 40, 60))
	h.WantBounds(1, geom.Rect(80, 5, 20, 30))
	h.WantBounds(2, geom.Rect(0, 5, 40, 10))
	fixtures := h.State().Design.Fixtures
	if len(fixtures) != 2 || fixtures[0].Level != 0 || fixtures[1].Level != -10*model.Foot {
		t.Fatalf("the fixtures in the open are %+v", fixtures)
	}
	h.WantAt("the well", fixtures[0].At, 20, 45) // where the house stood
	h.WantAt("the label", fixtures[1].At, 50, 45)
}
