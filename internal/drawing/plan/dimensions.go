package plan

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
)

// Dimensions draws overall sizes below and to the left of some boxes and, inside those, a chain through every edge
// that leaves room for its figure.
func Dimensions(pen draw.Pen, boxes []geom.Box, t draw.Type, units humanize.Units) {
	DimensionsOutside(pen, boxes, geom.NoBox(), t, units)
}

// DimensionsOutside is Dimensions kept outside another box too, such as the ground that is drawn round a castle.
func DimensionsOutside(pen draw.Pen, boxes []geom.Box, avoided geom.Box, t draw.Type, units humanize.Units) {
	all := geom.NoBox()
	var xs, ys []float64
	for _, b := range boxes {
		all = all.Join(b)
		xs = append(xs, b.Min.X, b.Max.X)
		ys = append(ys, b.Min.Y, b.Max.Y)
	}
	if all.Empty() {
		return
	}
	all = all.Join(avoided)
	dimensionChain(pen, xs, func(x float64) geom.Pt { return geom.XY(x, all.Max.Y) }, t, units)
	dimensionChain(pen, ys, func(y float64) geom.Pt { return geom.XY(all.Min.X, y) }, t, units)
}

// dimensionChain measures between stops along one side of a plan. The function at places a stop on that side.
func dimensionChain(pen draw.Pen, stops []float64, at func(float64) geom.Pt, t draw.Type, units humanize.Units) {
	slices.Sort(stops)
	first, last := stops[0], stops[len(stops)-1]
	roomForFigure := pen.Units(3.4 * t.Size)
	offset := 2.2 * t.Size
	from := first
	for _, to := range stops {
		if to-from >= roomForFigure && last-to >= roomForFigure {
			dimension(pen, geom.Seg{A: at(from), B: at(to)}, offset, t, units)
			from = to
		}
	}
	if from != first {
		dimension(pen, geom.Seg{A: at(from), B: at(last)}, offset, t, units)
		offset += 1.7 * t.Size
	}
	dimension(pen, geom.Seg{A: at(first), B: at(last)}, offset, t, units)
}

// dimension draws a dimension line beside a segment, some points to its right.
func dimension(pen draw.Pen, s geom.Seg, offset float64, t draw.Type, units humanize.Units) {
	text := units.Distance(s.Len())
	if units == humanize.Metric {
		// A circle's box may be a millimetre short of its diameter, so metres are given to the centimetre.
		text = units.Rounded(s.Len(), 1)
	}
	style := draw.Line(t.Colour, 0.07*t.Size)
	side := s.Dir().Perp()
	a, b := pen.Map(s.A).Add(side.Mul(offset)), pen.Map(s.B).Add(side.Mul(offset))
	pen = pen.Points()
	tick := side.Mul(0.45 * t.Size)
	pen.Line(style, a.Sub(tick), a.Add(tick))
	pen.Line(style, b.Sub(tick), b.Add(tick))
	if a.Dist(b) < t.Width(text)+t.Size {
		pen.Line(style, a, b)
		return
	}
	middle := a.Lerp(b, 0.5)
	halfGap := s.Dir().Mul(t.Width(text)/2 + 0.4*t.Size)
	pen.Line(style, a, middle.Sub(halfGap))
	pen.Line(style, middle.Add(halfGap), b)
	t.Angle = readableAngle(s.Dir())
	pen.Label(middle, text, t.Aligned(draw.Centre))
}

// readableAngle returns the angle at which text along a direction reads from the bottom or the right of the sheet.
func readableAngle(direction geom.Pt) float64 {
	angle := math.Mod(direction.Angle()+2.5*math.Pi+geom.Eps, math.Pi) - math.Pi/2 - geom.Eps
	if math.Abs(angle) < geom.Eps {
		return 0
	}
	return angle
}
