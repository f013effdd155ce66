package change_test

import (
	"strings"
	"testing"

	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

func TestACurtainDrawnLaterGoesBehindTowers(t *testing.T) {
	h := edittest.New(t)
	h.Keys("c")
	h.SetVariant(5) // square
	h.Drag(0, 0, 10, 0)
	h.Keys("w")
	h.Drag(0, 0, 100, 0)
	// The tower is (18 x 90 + 30 + 40 + 4 x 40) + 30%. The wall starts at its
	// face: (18 x 200 + 4.5 x 30) + 20%.
	h.WantTotal(2405 + 4482)
}

func TestCornerTowersCopyTheOneAlreadyThere(t *testing.T) {
	h := edittest.New(t)
	h.Keys("w")
	h.Drag(0, 0, 100, 100)
	h.Keys("c")
	h.SetVariant(5)
	h.Drag(0, 0, 10, 0)
	h.Keys("d")
	h.Click(50, 0)
	h.Pick(50, 100)
	h.TowersOnCorners()
	h.WantTotal(25316) // the square-ward case
}

func TestASmallBuildingGetsWallsThatFit(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 10, 10)
	h.WantTotal(194) // (4 x 40 + 6.4 + 10) + 10%
}

func TestADrawbridgeSharesTheEntranceAndReachesAcrossTheMoat(t *testing.T) {
	h := edittest.New(t)
	h.Keys("w")
	h.Drag(0, 0, 100, 100)
	h.Keys("gggg")
	h.Drag(-20, -20, 120, 120)
	h.Keys("d")
	h.Click(50, 100)
	h.Click(52, 100)
	if status, _ := h.Status(); !strings.Contains(status, "in the way") {
		t.Errorf("a second entrance on the first gave the status %q", status)
	}
	h.SetVariant(8)
	h.Click(53, 101)
	bridge := h.Structure(1).Stories[0].Openings[1]
	h.WantAt("the drawbridge", bridge.At, 50, 100)
	if bridge.Height != 26*model.Foot { // from 105' to 130', and a foot
		t.Errorf("the drawbridge is %v' long, want 26'", bridge.Height.Feet())
	}
}

func TestANewMoatLengthensTheDrawbridge(t *testing.T) {
	h := edittest.New(t)
	h.Keys("w")
	h.Drag(0, 0, 100, 100)
	h.Keys("d")
	h.SetVariant(8)
	h.Click(50, 100)
	h.Keys("gggg")
	h.Drag(-20, -20, 120, 120)
	if length := h.Structure(1).Stories[0].Openings[0].Height; length != 26*model.Foot {
		t.Errorf("the drawbridge is %v' long, want 26'", length.Feet())
	}
}
