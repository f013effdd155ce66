package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// pitchOver returns the rise of a steep roof, or of a dome, over some span.
func (s *sketch) pitchOver(span float64) float64 {
	const highest = 30
	return s.bearable(min(max(math.Round(span/2), lowRoof), highest))
}

// bearable lowers a roof that would take too much of the height that the foundation allows.
func (s *sketch) bearable(pitch float64) float64 {
	const greatestShare = 1.0 / 3
	if s.Rules.GroundLimit == 0 {
		return pitch
	}
	return min(pitch, max(lowRoof*math.Floor(greatestShare*s.Rules.GroundLimit.Feet()/lowRoof), lowRoof))
}

// gableAlong gives a building a gabled roof whose ridge runs in a direction.
func gableAlong(b *fitout.Building, ridge geom.Pt) { shapeRoof(b, model.Gabled, ridge) }

// leanTowards gives a building a roof of one slope, which rises in a direction.
func leanTowards(b *fitout.Building, high geom.Pt) { shapeRoof(b, model.LeanTo, high) }

func shapeRoof(b *fitout.Building, form model.RoofShape, direction geom.Pt) {
	if b.Pitch == 0 {
		return
	}
	clockwiseFromNorth := math.Mod(math.Round((direction.Angle()*180/math.Pi+450)*100), 360*100)
	b.Structure.Roof.Shape = form
	b.Structure.Roof.Angle = model.Decimal(clockwiseFromNorth) * (model.One / 100)
}

// crown gives a building a cone or a dome, unless its roof is flat.
func crown(b *fitout.Building, form model.RoofShape) {
	if b.Pitch > 0 {
		b.Structure.Roof.Shape = form
	}
}

// roofToSuit gives a pitched roof a cone if its building is rounded, and gables if it is oblong. A square one stays
// hipped, which makes a pyramid.
func roofToSuit(b *fitout.Building) *fitout.Building {
	const oblong = 1.1
	switch {
	case b.Shape != fitout.Square:
		crown(b, model.Conical)
	case b.Length > oblong*b.Width:
		gableAlong(b, b.Axis.Unit())
	}
	return b
}
