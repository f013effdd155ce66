package display

import (
	"testing"

	"keepwright/internal/geom"
)

func TestFit(t *testing.T) {
	wanted, least := geom.XY(1280, 800), geom.XY(980, 550)
	for name, c := range map[string]struct {
		screen         Screen
		asked, granted float64
		size           geom.Pt
	}{
		"ample":         {screen: Screen{Room: geom.XY(1920, 1080), Scale: 1}, asked: 1, granted: 1, size: wanted},
		"unknown":       {asked: 2, granted: 2, size: wanted},
		"720p":          {screen: Screen{Room: geom.XY(1280, 690), Scale: 1}, asked: 1, granted: 1, size: geom.XY(1280, 690)},
		"1080p at 1.8":  {screen: Screen{Room: geom.XY(1920, 1080), Scale: 1}, asked: 1.8, granted: 1.8, size: geom.XY(1066, 600)},
		"1080p at 3":    {screen: Screen{Room: geom.XY(1920, 1080), Scale: 1}, asked: 3, granted: 1.9, size: geom.XY(1010, 568)},
		"dense monitor": {screen: Screen{Room: geom.XY(1920, 1000), Scale: 2}, asked: 1, granted: 0.9, size: geom.XY(1066, 555)},
	} {
		size, scale := c.screen.Fit(wanted, least, c.asked)
		if size != c.size || scale != c.granted {
			t.Errorf("%s: %v at scale %v, want %v at %v", name, size, scale, c.size, c.granted)
		}
	}
}
