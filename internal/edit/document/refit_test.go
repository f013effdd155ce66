package document_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

func TestResizingCarriesOpeningsAndStretchesInteriorWalls(t *testing.T) {
	h := edittest.Hall(t)
	h.Drag(50, 20, 70.8, 23)
	h.WantBounds(0, geom.Rect(0, 0, 70, 40))
	story := h.Structure(0).Stories[0]
	h.WantAt("the east door", story.Openings[0].At, 67.5, 25)
	h.WantAt("the inner door", story.Openings[1].At, 20, 15)
	h.WantAt("the interior wall's end", story.Partitions[0].Path[1], 65, 15)

	h.Set("Thickness", "1'")
	story = h.Structure(0).Stories[0]
	h.WantAt("the door in the thinner wall", story.Openings[0].At, 69.5, 25)
	h.WantAt("the interior wall's start", story.Partitions[0].Path[0], 1, 15)
}

func TestResizingKeepsFixturesByTheirWallsAndOpeningsOnTheirSide(t *testing.T) {
	h := edittest.Hall(t)
	h.Keys("ttttt")
	h.Click(30, 32.5) // a fireplace, a foot from the south wall
	h.Keys("d")
	h.Click(44, 39)
	h.WantAt("a door by the corner", h.Structure(0).Stories[0].Openings[2].At, 42.5, 37.5)
	h.Pick(15, 25)
	h.Keys("50x60\n")
	h.WantAt("the fireplace", h.Structure(0).Stories[0].Fixtures[0].At, 30, 52.5)
	h.Keys("25x60\n")
	h.WantAt("the south door", h.Structure(0).Stories[0].Openings[2].At, 18.5, 57.5)
	if at := h.Structure(0).Stories[0].Fixtures[0].At; at[0] > 20*model.Foot {
		t.Errorf("the fireplace is at %v, off the floor", at)
	}
}

func TestAnInteriorWallFollowsTheCornerOfAnL(t *testing.T) {
	for _, y := range []float64{35, 25} {
		h := edittest.Opened(t, "l-shape")
		h.Keys("d")
		h.Click(15, 30)
		h.Pick(45, 15)
		h.Drag(45, 30, 45, y)
		story := h.Structure(0).Stories[0]
		h.WantAt("the west end", story.Partitions[0].Path[0], 1, y)
		h.WantAt("the east end", story.Partitions[0].Path[1], 29, y)
		h.WantAt("its doorway", story.Openings[0].At, 15, y)
	}
}

func TestAnInteriorWallStaysUntilTheCornerPassesIt(t *testing.T) {
	for corner, want := range map[float64]float64{35: 40, 45: 45} {
		h := edittest.Opened(t, "l-shape")
		h.Keys("i")
		h.Drag(0, 40, 30, 40)
		h.Pick(45, 15)
		h.Drag(45, 30, 45, corner)
		path := h.Structure(0).Stories[0].Partitions[1].Path
		h.WantAt("the west end", path[0], 1, want)
		h.WantAt("the east end", path[1], 29, want)
	}
}

func TestATurretStandsOnItsRoofAndRisesWithIt(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	h.SetLevel(takeoff.Sky)
	h.Keys("c")
	h.Drag(15, 15, 22.5, 15)
	h.SetLevel(0)
	h.Pick(40, 40)
	h.Set("Stories", "3")
	h.Drag(40, 40, 60, 40)
	if base := h.Structure(1).Base; base != 30*model.Foot {
		t.Errorf("the turret starts at %v', want 30'", base.Feet())
	}
	h.WantBounds(1, geom.Rect(27.5, 7.5, 15, 15))
}
