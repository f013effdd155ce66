package takeoff_test

import (
	"math"
	"testing"

	"keepwright/internal/design/sample"
	"keepwright/internal/design/takeoff"
)

func TestAVeryLongParapetIsLaidPlain(t *testing.T) {
	// One leg is the hypotenuse of 9,000' and 20', and so a hair over 9,000'.
	if got := len(takeoff.Measure(sample.FoldedWall(1, 9000, 1)).Structures[0].Battlements()); got != 3001 {
		t.Errorf("9,000' has %d merlons and crenels, want 3,001", got)
	}
	const legs = 12
	plain := takeoff.Measure(sample.FoldedWall(legs, 9000, 1)).Structures[0].Battlements()
	area := 0.0
	for _, piece := range plain {
		area += piece.Plan.Area()
	}
	if len(plain) != legs || math.Abs(area-legs*9000) > 100 {
		t.Errorf("%d pieces cover %v square feet, want %d and 108,000", len(plain), area, legs)
	}
}
