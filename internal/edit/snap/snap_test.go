package snap_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/edittest"
)

func TestSnapping(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Click(0, 0)
	h.Keys("42x42\n")
	h.AddStory()
	h.Keys("i")
	h.Alt = true
	h.Drag(13, 5, 13, 37)
	h.Alt = false
	h.AddStory()
	h.Keys("m")
	for _, c := range []struct {
		name     string
		grid     float64
		at, want geom.Pt
	}{
		{"the 5' grid", 5, geom.XY(61.4, 63), geom.XY(60, 65)},
		{"the 10' grid", 10, geom.XY(61.4, 63), geom.XY(60, 60)},
		{"the 1' grid", 1, geom.XY(61.4, 63.2), geom.XY(61, 63)},
		{"a corner", 5, geom.XY(42.6, 42.5), geom.XY(42, 42)},
		{"a face", 5, geom.XY(42.4, 19), geom.XY(42, 20)},
		{"a centre", 5, geom.XY(21.3, 21.4), geom.XY(21, 21)},
		{"a wall of the story below", 5, geom.XY(12.8, 26), geom.XY(13, 25)},
	} {
		h.Grid = c.grid
		h.MoveTo(c.at.X, c.at.Y)
		if h.Position().Dist(c.want) > 1e-6 {
			t.Errorf("%s: snapped to %v, want %v", c.name, h.Position(), c.want)
		}
	}
	h.Shift = true
	h.Pull(100, 100, 134, 121) // near 30 degrees and 40'
	if want := geom.XY(134.641, 120); h.Position().Dist(want) > 1e-3 {
		t.Errorf("with Shift, snapped to %v, want %v", h.Position(), want)
	}
}
