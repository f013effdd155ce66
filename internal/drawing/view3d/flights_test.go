package view3d

import (
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// highestSouthOf returns the height of the highest corner that lies south of a line.
func highestSouthOf(v *View, y float64) float64 {
	highest := 0.0
	for _, f := range v.faces {
		for _, c := range f.corners {
			if c.y > y {
				highest = max(highest, c.z)
			}
		}
	}
	return highest
}

func TestAFlightClimbsToTheWalkAndADeckHangsFromIt(t *testing.T) {
	wall := &model.Structure{
		Type:    model.Wall,
		Path:    shape.Points([]geom.Pt{geom.XY(0, 0), geom.XY(100, 0)}),
		Stories: []model.Story{{Height: 17 * model.Foot, Material: "soft-stone", Thickness: 10 * model.Foot}},
	}
	want := func(what string, d *model.Design, height float64) {
		t.Helper()
		got := highestSouthOf(Isometric(takeoff.Measure(d), 0, mapstyle.Light), 5.1)
		if math.Abs(got-height) > 0.01 {
			t.Errorf("the %s reaches %v', want %v'", what, got, height)
		}
	}
	for _, kind := range []model.FixtureType{model.Stairs, model.SpiralStairs, "ladder"} {
		f := shape.NewFixture(kind)
		f.At = model.Point{50 * model.Foot, 5*model.Foot + f.Length/2}
		want(string(kind), &model.Design{Structures: []*model.Structure{wall}, Fixtures: []model.Fixture{f}}, 17)
	}
	balcony := &model.Structure{
		Type:    model.Building,
		Use:     model.Balcony,
		Outline: shape.Rect(geom.BoxOf(geom.XY(10, 5), geom.XY(30, 10))),
		Base:    17 * model.Foot,
		Stories: []model.Story{{Height: 8 * model.Foot, Material: "wood", Thickness: model.Foot}},
		Roof:    model.Roof{Type: model.NoRoof},
		Parapet: true,
	}
	want("balcony", &model.Design{Structures: []*model.Structure{wall, balcony}}, 17+railHeight)
}
