package tools_test

import (
	"math"
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/secrets"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/pricing/bill"
	"keepwright/model"
)

// emptyHall has a floor from 5, 5 to 45, 35, and a piece in hand.
func emptyHall(t *testing.T, item string) *edittest.Hand {
	h := edittest.Written(t, `"structures":[{"type":"building","name":"Hall","outline":{"rect":[0,0,50,40]},
		"stories":[{"material":"hard-stone","thickness":5}]}]`)
	h.TakeUpPiece(item)
	return h
}

func piecesOf(h *edittest.Hand) []model.Fixture {
	return slices.Collect(shape.Furniture(h.State().Design))
}

func wantLastPiece(t *testing.T, h *edittest.Hand, x, y, angle float64) {
	t.Helper()
	pieces := piecesOf(h)
	last := pieces[len(pieces)-1]
	if shape.Pt(last.At).Dist(geom.XY(x, y)) > 0.01 || last.Angle.Float() != angle {
		t.Errorf("the %s is at %v, angle %v; want %v, %v, angle %v",
			last.Item, shape.Pt(last.At), last.Angle.Float(), x, y, angle)
	}
}

func TestABedPutsItsHeadToTheWall(t *testing.T) {
	h := emptyHall(t, "bed") // It is 4' wide and 7' long.
	h.Click(20, 7)
	wantLastPiece(t, h, 20, 8.5, 0)
	h.Click(44, 20)
	wantLastPiece(t, h, 41.5, 20, 90)
	h.Click(30, 37) // This is within the wall.
	wantLastPiece(t, h, 30, 31.5, 180)
	h.Click(6, 5.5)
	wantLastPiece(t, h, 7, 8.5, 0)
	h.Click(25.2, 20.4)
	wantLastPiece(t, h, 25, 20.5, 0)
	h.Click(52, 20) // This is outside.
	wantLastPiece(t, h, 53.5, 20, 270)
}

func TestAPieceStaysInsideARoundTower(t *testing.T) {
	h := edittest.Written(t, `"structures":[{"type":"building","name":"Tower","outline":{"circle":[0,0,30]},
		"stories":[{"material":"hard-stone","thickness":5}]}]`)
	h.TakeUpPiece("bookcase")
	h.Click(6.5, 6.5)
	furthest := 0.0
	for _, corner := range shape.Footprint(piecesOf(h)[0]) {
		furthest = max(furthest, corner.Dist(geom.Pt{}))
	}
	if math.Abs(furthest-10) > 0.05 {
		t.Errorf("its furthest corner is %.2f' from the centre, want it on the wall, at 10'", furthest)
	}
}

func TestATurnedPieceKeepsItsSideToTheWallUntilItLeavesIt(t *testing.T) {
	h := emptyHall(t, "bed")
	h.Rotate(90)
	h.Click(20, 6)
	wantLastPiece(t, h, 20, 7, 90)
	h.Keys("v")
	h.Drag(20, 7, 30, 7.5)
	wantLastPiece(t, h, 30, 7, 90)
	h.Drag(30, 7, 7, 20)
	wantLastPiece(t, h, 8.5, 20, 270)
}

func TestADragLaysARowUpToTheWallAsOneStep(t *testing.T) {
	h := emptyHall(t, "bed")
	h.Drag(8, 6, 70, 9) // With 2' between them, beds stand at 8, 14 and so on, and one at 44 would be in the wall.
	wantLastPiece(t, h, 38, 8.5, 0)
	if got := len(piecesOf(h)); got != 6 {
		t.Errorf("the row has %d beds, want 6", got)
	}
	h.Undo()
	h.Pull(8, 6, 29, 6)
	h.Keys("10\n")
	wantLastPiece(t, h, 28, 8.5, 0)
	if got := len(piecesOf(h)); got != 3 {
		t.Errorf("the row has %d beds, want 3", got)
	}
}

func TestPricesAreCopiedAndBilledApartFromConstruction(t *testing.T) {
	h := emptyHall(t, "bed")
	construction := h.State().Estimate.Total
	h.Click(8, 6)
	h.Set("Price", "12")
	h.Drag(8, 8, 20, 8)
	h.Click(20, 34)
	h.Set("Item", "Chest")
	wantLastPiece(t, h, 20, 34, 180)
	h.Set("Price", "5")
	h.WantTotal(construction)
	charges := bill.Make(h.State().Estimate, nil)
	want := []bill.Furnishing{
		{Item: "bed", Name: "Bed", Count: 3, Rate: 12, GP: 36},
		{Item: "chest", Name: "Chest", Count: 1, Rate: 5, GP: 5},
	}
	if !slices.Equal(charges.Furnishings, want) || charges.FurnishingsGP != 41 {
		t.Errorf("the bill has %+v for %d gp, want %+v for 41", charges.Furnishings, charges.FurnishingsGP, want)
	}
}

func TestATableIsPickedBeforeTheRugUnderIt(t *testing.T) {
	h := emptyHall(t, "table")
	h.Click(25, 20)
	h.TakeUpPiece("rug")
	h.Click(25, 20)
	for y, want := range map[float64]string{20: "Table", 24.4: "Rug"} {
		h.Pick(25, y)
		if got := h.Inspector().Title; got != want {
			t.Errorf("a click at %v picks %q, want %q", y, got, want)
		}
	}
}

func TestFurnitureFollowsItsBuilding(t *testing.T) {
	h := emptyHall(t, "bed")
	h.Click(44, 10)
	h.Pick(2, 20)
	h.Drag(50, 20, 60, 20)
	wantLastPiece(t, h, 51.5, 10, 90)
	h.Mirror(true)
	wantLastPiece(t, h, 8.5, 10, 270)
	h.Rotate(180)
	wantLastPiece(t, h, 51.5, 30, 90)
	h.Duplicate()
	if got := len(piecesOf(h)); got != 2 {
		t.Errorf("two halls have %d beds", got)
	}
}

func TestThePlayersSeeNoFurnitureInAHiddenRoom(t *testing.T) {
	h := edittest.Written(t, `"structures":[{"type":"building","name":"Hall","outline":{"rect":[0,0,50,40]},
		"stories":[{"material":"hard-stone","thickness":5,"partitions":[{"path":[[30,5],[30,35]]}],
		"openings":[{"type":"entrance","at":[2.5,20]},{"type":"secret-door","at":[30,20]}]}]}]`)
	h.TakeUpPiece("chest")
	h.Click(29, 10)
	h.Click(31, 10)
	seen := slices.Collect(shape.Furniture(secrets.ForPlayers(h.State().Survey).Design))
	if len(seen) != 1 || shape.Pt(seen[0].At).X != 28.5 {
		t.Errorf("the players see %+v, want only the chest on their side of the wall", seen)
	}
}
