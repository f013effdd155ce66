package inspector

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

// roofShape adds the choice of a pitched roof's shape, and of its direction if it has one.
func (b *builder) roofShape(s *model.Structure) {
	name := func(form model.RoofShape) string { return humanize.Capital(string(form)) }
	choose(b, "Roof shape", cmp.Or(s.Roof.Shape, model.Hipped), check.RoofShapes, name,
		func(x *document.Edit, form model.RoofShape) { setRoofShape(x.Touch(s.ID), form) })
	if b.alone() && shape.HeedsAngle(topOutline(s), s.Roof.Shape) {
		b.roofDirection(s)
	}
}

func topOutline(s *model.Structure) *model.Outline { return shape.StoryOutline(s, len(s.Stories)-1) }

// setRoofShape gives a pitched roof a new shape, in the direction that suits the building.
func setRoofShape(s *model.Structure, form model.RoofShape) {
	if form == model.Hipped {
		form = ""
	}
	if form != s.Roof.Shape {
		s.Roof.Shape = form
		s.Roof.Angle = shape.RoofAngle(topOutline(s), form)
	}
}

// roofDirection offers the directions that are square to the building, by their points of the compass.
func (b *builder) roofDirection(s *model.Structure) {
	towards := func(degrees float64) string { return geom.Polar(1, (degrees-90)*math.Pi/180).Compass() }
	label := "Ridge runs"
	period := 180.0
	name := func(angle model.Decimal) string {
		return humanize.Capital(towards(angle.Float()) + " to " + towards(angle.Float()+180))
	}
	if s.Roof.Shape == model.LeanTo {
		label = "High side"
		period = 360
		name = func(angle model.Decimal) string { return humanize.Capital(towards(angle.Float())) }
	}
	reduced := func(degrees float64) model.Decimal {
		return figure.Degrees(math.Mod(figure.Degrees(degrees).Float(), period))
	}
	now := reduced(s.Roof.Angle.Float())
	square := shape.RoofAngle(topOutline(s), s.Roof.Shape).Float()
	// An angle that is askew, as after a corner has been dragged, stays on offer beside the square ones.
	angles := []model.Decimal{now}
	for turn := 0.0; turn < period; turn += 90 {
		if angle := reduced(square + turn); name(angle) != name(now) {
			angles = append(angles, angle)
		}
	}
	slices.Sort(angles)
	choose(b, label, now, angles, name, func(x *document.Edit, angle model.Decimal) {
		if angle != now {
			x.Touch(s.ID).Roof.Angle = angle
		}
	})
}
