package view3d

import (
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model/keepfile"
)

func castle(t *testing.T) *takeoff.Survey {
	d, err := keepfile.Load("../../../docs/samples/ravenmoor.keep")
	if err != nil {
		t.Fatal(err)
	}
	d.Terrain = nil // These tests are about the structures, and the ground round them would widen the view.
	return takeoff.Measure(d)
}

// Wherever faces overlap on the page, the last painted must be the nearest to the eye.
func TestTheNearestFaceIsPaintedLast(t *testing.T) {
	survey := castle(t)
	for turn := range 4 {
		for _, v := range []*View{Isometric(survey, turn, mapstyle.Light), Elevation(survey, turn, mapstyle.Light)} {
			outlines := make([]geom.Region, len(v.faces))
			boxes := make([]geom.Box, len(v.faces))
			for i, f := range v.faces {
				outlines[i] = geom.Region{v.flatten(f.corners)}
				boxes[i] = outlines[i].Bounds()
			}
			const steps = 53
			overlaps := 0
			for n := range steps * steps {
				across, down := (float64(n%steps)+0.37)/steps, (float64(n/steps)+0.41)/steps
				p := v.Bounds.Min.Add(geom.XY(v.Bounds.W()*across, v.Bounds.H()*down))
				at := vec{x: p.X*v.right.x + p.Y*v.down.x, y: p.X*v.right.y + p.Y*v.down.y, z: p.Y * v.down.z}
				nearest, last := math.Inf(-1), math.Inf(-1)
				for i, f := range v.faces {
					if boxes[i].Has(p) && outlines[i].Has(p) {
						last = (f.plane().offset - f.normal.dot(at)) / f.normal.dot(v.eye)
						nearest = max(nearest, last)
						overlaps++
					}
				}
				if nearest-last > 0.2 {
					t.Fatalf("turn %d: at %v a face %.1f' behind the nearest is painted over it", turn, p, nearest-last)
				}
			}
			if overlaps < steps*steps/4 {
				t.Errorf("turn %d: only %d points met a face", turn, overlaps)
			}
		}
	}
}

func TestAnElevationSpansTheDesignsWidthAndHeight(t *testing.T) {
	// The moat is 220' by 190' and 10' deep; the towers' peaks are at 55'.
	for side, width := range []float64{220, 190} {
		box := Elevation(castle(t), side, mapstyle.Light).Bounds
		if math.Abs(box.W()-width) > 0.01 || math.Abs(box.Min.Y+55) > 0.01 || box.Max.Y != 10 {
			t.Errorf("from the %s it covers %v", Sides[side], box)
		}
	}
}
