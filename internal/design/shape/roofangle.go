package shape

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// HasDirection reports whether a roof of some shape heeds its angle.
func HasDirection(form model.RoofShape) bool { return form == model.Gabled || form == model.LeanTo }

// RoofAngle returns the angle that suits a shape of roof on an outline. A ridge runs the long way, and a lean-to rises
// the short way. On a D-shaped outline both run towards the flat back.
func RoofAngle(o *model.Outline, form model.RoofShape) model.Decimal {
	if !HasDirection(form) || o.Circle != nil {
		return 0
	}
	if centre, _, round := Round(o); round {
		return bearing(Back(o).Sub(centre), 360)
	}
	var longest geom.Seg
	for _, side := range geom.Segments(Corners(o), true) {
		if side.Len() > longest.Len()+near {
			longest = side
		}
	}
	if form == model.LeanTo {
		return bearing(longest.Dir().Perp(), 180)
	}
	return bearing(longest.Dir(), 180)
}

// bearing returns a direction in degrees clockwise from the top of the plan, to a hundredth, from 0 up to a period.
func bearing(direction geom.Pt, period float64) model.Decimal {
	hundredths := math.Round((direction.Angle()*180/math.Pi + 450) * 100)
	return model.Decimal(math.Mod(hundredths, period*100)) * (model.One / 100)
}

// heading returns the direction of a roof's angle.
func heading(roof model.Roof) geom.Pt { return geom.Polar(1, (roof.Angle.Float()-90)*math.Pi/180) }
