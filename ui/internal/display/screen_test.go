package display

import (
	"testing"

	"keepwright/internal/design/geom"
)

func TestFit(t *testing.T) {
	wanted, least := geom.XY(1280, 800), geom.XY(980, 550)
	check := func(screen Screen, asked float64, wantSize geom.Pt, wantScale float64) {
		t.Helper()
		size, scale := screen.Fit(wanted, least, asked)
		if size != wantSize || scale != wantScale {
			t.Errorf("%v at scale %v, want %v at %v", size, scale, wantSize, wantScale)
		}
	}
	fullHD := Screen{Room: geom.XY(1920, 1080), Scale: 1}
	check(fullHD, 1, wanted, 1)
	check(Screen{}, 2, wanted, 2)
	check(Screen{Room: geom.XY(1280, 690), Scale: 1}, 1, geom.XY(1280, 690), 1)
	check(fullHD, 1.8, geom.XY(1066-creep, 600-creep), 1.8)
	// 1,080 pixels hold 550 points up to a scale of 1.9, and 1,000 pixels up to 1.8.
	check(fullHD, 3, geom.XY(1010-creep, 568-creep), 1.9)
	check(Screen{Room: geom.XY(1920, 1000), Scale: 2}, 1, geom.XY(1066-creep, 555-creep), 0.9)
}
