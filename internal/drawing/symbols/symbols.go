// Package symbols paints the openings and fixtures of the catalogue, in the same way for the screen, the legend and
// every export.
package symbols

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// arcSteps is the number of straight pieces in an arc.
const arcSteps = 12

// Painter paints symbols with a pen that works in feet.
type Painter struct {
	Pen     draw.Pen
	Palette *mapstyle.Palette
}

func (p Painter) weight(points float64) float64 { return mapstyle.Weight(points, p.Pen.Scale) }

// ink returns the style of a line, which for a secret is in the accent colour.
func (p Painter) ink(secret bool, points float64) draw.Style {
	if secret {
		return draw.Line(p.Palette.Accent, p.weight(points))
	}
	return draw.Line(p.Palette.Ink, p.weight(points))
}

// frame maps a symbol's own x and y, in feet, to the plan.
type frame func(x, y float64) geom.Pt

func (at frame) rect(x0, y0, x1, y1 float64) geom.Ring {
	return geom.Ring{at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)}
}

func (at frame) seg(x0, y0, x1, y1 float64) geom.Seg { return geom.Seg{A: at(x0, y0), B: at(x1, y1)} }

// arc returns the points of an arc between two angles, which are in radians.
func (at frame) arc(centre geom.Pt, radius, from, to float64, steps int) []geom.Pt {
	points := geom.Arc(centre, radius, from, to, steps)
	for i, p := range points {
		points[i] = at(p.X, p.Y)
	}
	return points
}
