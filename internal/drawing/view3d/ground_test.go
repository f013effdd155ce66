package view3d

import (
	"image/color"
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model/keepfile"
)

// hilltop has a hill 30' high. On it is a crag of 15', with a keep whose turret reaches 60'.
func hilltop(tb testing.TB) *takeoff.Survey {
	tb.Helper()
	design, err := keepfile.Load("../testdata/hilltop.keep")
	if err != nil {
		tb.Fatal(err)
	}
	return takeoff.Measure(design)
}

// seenAt returns the last face that is painted over a point of a view.
func seenAt(v *View, p geom.Pt) (seen *face) {
	for _, f := range v.faces {
		if (geom.Region{v.flatten(f.corners)}).Has(p) {
			seen = f
		}
	}
	return seen
}

func TestATurretStandsOnItsKeepsGround(t *testing.T) {
	if top := -Elevation(hilltop(t), 0, mapstyle.Light).Bounds.Min.Y; math.Abs(top-(30+15+60)) > 0.01 {
		t.Errorf("the elevation reaches %v'", top)
	}
}

func TestTheHillHidesFootingsAndNothingFloats(t *testing.T) {
	v := Elevation(hilltop(t), 0, mapstyle.Light)
	if f := seenAt(v, geom.XY(-30.3, -20)); f == nil || !f.turf {
		t.Errorf("under the keep, the view shows %+v and not the hill", f)
	}
	// The curtain runs east down the slope, and is solid from its top to the plain.
	for x := 60.3; x < 115; x += 2 {
		var above color.NRGBA
		for z := 60.1; z > 0; z -= 0.5 {
			f := seenAt(v, geom.XY(x, -z))
			if f == nil && above.A > 0 {
				t.Fatalf("there is sky at %v', under something at x = %v", z, x)
			}
			if f != nil && f.edge.A == 0 {
				above = f.fill
			}
		}
	}
}

func TestACurtainStepsDownASlope(t *testing.T) {
	survey := hilltop(t)
	curtain := survey.Structure("curtain")
	wall := curtain.Tiers[0].Occupied
	area := 0.0
	heights := map[float64]bool{}
	for _, s := range stepsOf(curtain, survey.Ground) {
		area += s.within(wall).Area()
		heights[s.ground] = true
	}
	if math.Abs(area-wall.Area()) > 0.1 || len(heights) < 6 || !heights[30] {
		t.Errorf("the steps cover %.1f of %.1f sq ft, at heights of %v", area, wall.Area(), heights)
	}
}

func BenchmarkIsometricOnAHill(b *testing.B) {
	survey := hilltop(b)
	for b.Loop() {
		Isometric(survey, 0, mapstyle.Light)
	}
}
