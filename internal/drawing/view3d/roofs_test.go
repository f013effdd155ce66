package view3d

import (
	"math"
	"testing"

	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model/keepfile"
)

func TestAGableIsOfItsWallsMaterialAndHoldsTheAtticsWindow(t *testing.T) {
	d, err := keepfile.Decode([]byte(`{"keepwright": 2, "name": "Barn", "structures": [{
		"type": "building", "outline": {"rect": [0, 0, 20, 40]},
		"stories": [{"material": "hard-stone", "thickness": 1, "sides": [{"at": [10, 40], "material": "wood"}]}],
		"roof": {"type": "slate", "shape": "gabled", "attic": {"openings": [{"type": "window", "at": [10, 40]}]}}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	v := Elevation(takeoff.Measure(d), 0, mapstyle.Light)
	timber := &face{normal: vec{y: 1}, fill: mapstyle.Light.Masonry("wood").Face}
	(&builder{camera: v.camera}).add(timber)
	var area float64
	var windowParts int
	for _, f := range v.faces {
		if f.corners[0].z < 10-flat || f.fill != timber.fill {
			continue
		}
		area += math.Abs(v.flatten(f.corners).Area())
		for _, m := range f.marks {
			if m.fill.A > 0 {
				windowParts++
			}
		}
	}
	if math.Abs(area-20*10/2) > 0.1 || windowParts == 0 {
		t.Errorf("the gable has %.1f square feet of timber and %d pieces of window", area, windowParts)
	}
}
