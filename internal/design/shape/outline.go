// Package shape turns one structure into geometry, in feet, without regard to
// its neighbours.
package shape

import (
	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Pt converts a model point to feet.
func Pt(p model.Point) geom.Pt { return geom.XY(p[0].Feet(), p[1].Feet()) }

// Point converts feet to a model point.
func Point(p geom.Pt) model.Point { return model.Point{model.Feet(p.X), model.Feet(p.Y)} }

// Pts converts a model path to feet.
func Pts(path []model.Point) []geom.Pt {
	points := make([]geom.Pt, len(path))
	for i, p := range path {
		points[i] = Pt(p)
	}
	return points
}

// Points converts a path in feet to model points.
func Points(path []geom.Pt) []model.Point {
	points := make([]model.Point, len(path))
	for i, p := range path {
		points[i] = Point(p)
	}
	return points
}

// Rect returns the outline of a box.
func Rect(b geom.Box) *model.Outline {
	from := Point(b.Min)
	to := Point(b.Max)
	return &model.Outline{Rect: &[4]model.Length{from[0], from[1], to[0] - from[0], to[1] - from[1]}}
}

// Circle returns a round outline.
func Circle(centre geom.Pt, diameter float64) *model.Outline {
	return &model.Outline{Circle: &[3]model.Length{model.Feet(centre.X), model.Feet(centre.Y), model.Feet(diameter)}}
}

// DShape returns an outline with a round end about centre and a flat back.
func DShape(centre, back geom.Pt, diameter float64) *model.Outline {
	c := Point(centre)
	b := Point(back)
	return &model.Outline{DShape: &[5]model.Length{c[0], c[1], b[0], b[1], model.Feet(diameter)}}
}

// Round returns the centre and radius of a round or D-shaped outline.
func Round(o *model.Outline) (centre geom.Pt, radius float64, ok bool) {
	switch {
	case o == nil:
	case o.Circle != nil:
		return Pt(model.Point(o.Circle[:2])), o.Circle[2].Feet() / 2, true
	case o.DShape != nil:
		return Pt(model.Point(o.DShape[:2])), o.DShape[4].Feet() / 2, true
	}
	return geom.Pt{}, 0, false
}

// Back returns the middle of a D-shaped outline's flat side.
func Back(o *model.Outline) geom.Pt { return Pt(model.Point(o.DShape[2:4])) }

// Corners returns an outline's corners in its own order; a circle has none.
func Corners(o *model.Outline) []geom.Pt {
	switch {
	case o.Rect != nil:
		return geom.Rect(o.Rect[0].Feet(), o.Rect[1].Feet(), o.Rect[2].Feet(), o.Rect[3].Feet()).Ring()
	case o.DShape != nil:
		centre, radius, _ := Round(o)
		back := Back(o)
		across := centre.Sub(back).Unit().Perp().Mul(radius)
		return []geom.Pt{centre.Add(across), back.Add(across), back.Sub(across), centre.Sub(across)}
	}
	return Pts(o.Polygon)
}

// Ring returns an outline as a positive polygon.
func Ring(o *model.Outline) geom.Ring {
	centre, radius, round := Round(o)
	switch {
	case !round:
		return geom.Ring(Corners(o)).Positive()
	case o.Circle != nil:
		return geom.Circle(centre, radius)
	}
	return append(halfCircle(centre, radius, centre.Sub(Back(o)).Unit()), Corners(o)[1:3]...)
}

// halfCircle returns, clockwise, the half of a circle that faces front.
func halfCircle(centre geom.Pt, radius float64, front geom.Pt) geom.Ring {
	full := geom.Circle(geom.Pt{}, radius)
	side := front.Perp()
	half := geom.Ring{centre.Sub(side.Mul(radius))}
	for _, p := range full[:len(full)/2] {
		half = append(half, centre.Sub(side.Mul(p.X)).Add(front.Mul(p.Y)))
	}
	return append(half, centre.Add(side.Mul(radius)))
}
