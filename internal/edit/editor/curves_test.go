package editor_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/siege"
)

func bentWall(t *testing.T, line, openings string) *edittest.Hand {
	t.Helper()
	return edittest.Written(t, `"structures":[{"type":"wall","name":"Wall",`+line+`,
		"stories":[{"material":"hard-stone","thickness":5,"openings":[`+openings+`]}]}]`)
}

func TestACurveIsPricedByItsLengthAndIsOneFace(t *testing.T) {
	const halfCircle = `"path":[[0,0],[100,0]],"bends":[50]`
	bentWall(t, halfCircle, "").WantTotal(1555) // 157.08' x 9 gp + 10%
	h := bentWall(t, halfCircle, `{"type":"entrance","at":[50,-50],"width":30,"height":10}`)
	h.WantTotal(1258) // 127.08' x 9 gp + 10%
	faces := siege.NewWorks(h.State().Survey, h.State().Estimate).Forts[0].Faces
	if len(faces) != 1 || len(faces[0].Rows[0]) != 16 {
		t.Errorf("there are %d faces, want one of 16 sections", len(faces))
	}
	h.SelectAll()
	h.Mirror(false)
	h.Rotate(15)
	h.WantTotal(1258)
}

func TestFourClicksDrawARing(t *testing.T) {
	h := edittest.New(t)
	h.Keys("www")
	for _, p := range [][2]float64{{50, 0}, {0, -50}, {-50, 0}, {0, 50}, {50, 0}} {
		h.Click(p[0], p[1])
	}
	if face := h.State().Survey.Structures[0].Tiers[0].Pieces[0].Face; face < 314.15 || face > 314.17 {
		t.Errorf("the ring is %v' long, want 314.16'", face)
	}
}

func TestSplittingAndJoiningKeepTheTotal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 25 {
		line := fmt.Sprintf(`"path":[[0,0],[200,0],[200,150]],"bends":[%d,%d]`, random.IntN(51)-10, random.IntN(31)-10)
		h := bentWall(t, line, `{"type":"entrance","at":[200,20],"width":10,"height":10}`)
		total := h.State().Estimate.Total
		cut := h.State().Survey.Structures[0].Tiers[0].Sides[0].PointAt(0.2 + 0.6*random.Float64())
		chooseAt(t, h, cut.X, cut.Y, "Split")
		split := h.State().Estimate
		if len(split.Structures) != 2 || split.Total < total-1 || split.Total > total+1 {
			t.Fatalf("%s: %d gp became %d in %d walls", line, total, split.Total, len(split.Structures))
		}
		h.JoinWalls()
		h.WantTotal(total)
		if corners := len(h.Structure(0).Path); corners != 3 {
			t.Fatalf("%s: the joined wall has %d corners", line, corners)
		}
	}
}

func TestAClosedWallOpensAndItsHalvesStillReplace(t *testing.T) {
	h := palisade(t)
	chooseAt(t, h, 30, 0, "Rebuild")
	chooseAt(t, h, 30, 0, "Split")
	chooseAt(t, h, 30, 100, "Split")
	h.WantTotal(4400)
	if later := h.State().Design.Schedule.Phases[1].Structures; len(later) != 2 || len(h.Structure(2).Replaces) != 1 {
		t.Errorf("the second phase has %v", later)
	}
	h.JoinWalls()
	h.WantTotal(4400)
	if s := h.Structure(1); !s.Closed || len(s.Path) != 4 {
		t.Errorf("the joined wall follows %v", s.Path)
	}
}

func TestAnInsertedStoryCarriesStairsAndBridges(t *testing.T) {
	h := edittest.Written(t, `"structures":[{"type":"building","outline":{"rect":[0,0,40,40]},"stories":[
		{"material":"wood","thickness":1,"fixtures":[{"type":"spiral-stairs","at":[8,8]}]},`+edittest.StoneStory+`]},
		{"type":"building","base":10,"outline":{"rect":[40,10,20,10]},"stories":[`+edittest.StoneStory+`]}]`)
	chooseAt(t, h, 25, 25, "Insert a story")
	if base := h.Structure(1).Base.Feet(); base != 20 || len(h.Structure(0).Stories[1].Fixtures) != 1 {
		t.Errorf("the bridge is %v' up, and the new story has %v", base, h.Structure(0).Stories[1].Fixtures)
	}
	chooseAt(t, h, 25, 25, "Remove this story")
	if base := h.Structure(1).Base.Feet(); base != 10 {
		t.Errorf("the bridge is %v' up, want 10'", base)
	}
}

func TestATypedSizeKeepsTheChosenSideStill(t *testing.T) {
	h := edittest.SlateHall(t)
	h.Pick(20, 20)
	h.Set("Keep still", "East side", "West to east", "60")
	h.WantBounds(0, geom.Rect(-20, 0, 60, 40))
	h.Click(-20, 0)
	h.Keys("30x30\n")
	h.WantBounds(0, geom.Rect(10, 10, 30, 30))
}
