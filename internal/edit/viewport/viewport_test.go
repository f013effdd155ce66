package viewport

import (
	"testing"

	"keepwright/internal/design/geom"
)

func TestZoomingKeepsThePointUnderThePointer(t *testing.T) {
	v := New()
	v.Zoom(2, geom.XY(100, 40))
	if at := v.ToPlan(geom.XY(100, 40)); at != geom.XY(25, 10) || v.ZoomText() != "200%" {
		t.Errorf("the pointer is on %v at %s, want 25, 10 at 200%%", at, v.ZoomText())
	}
}

func TestFittingLeavesAMargin(t *testing.T) {
	v := View{Size: geom.XY(530, 530)}
	v.Fit(geom.Rect(0, 0, 200, 100))
	if corner := v.ToScreen(geom.Pt{}); v.Scale != 2 || corner != geom.XY(65, 165) {
		t.Errorf("the corner is at %v with %v points a foot, want 65, 165 with 2", corner, v.Scale)
	}
}
