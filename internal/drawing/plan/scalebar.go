package plan

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// ScaleBar draws a bar of a round length from a point, with a pen in points.
func ScaleBar(pen draw.Pen, at geom.Pt, scale float64, t draw.Type, p *mapstyle.Palette, units humanize.Units) {
	pointsPerUnit := scale * units.ToFeet(1)
	factors := []float64{2, 2.5, 2} // These give 1, 2, 5, 10, 20, 50 and so on.
	length := 1.0
	for i := 0; length*pointsPerUnit < 4.5*t.Size; i++ {
		length *= factors[i%len(factors)]
	}
	parts := 5
	if startsWithTwo := math.Mod(math.Log10(length/2), 1) == 0; startsWithTwo {
		parts = 4
	}
	step := length * pointsPerUnit / float64(parts)
	height := 0.42 * t.Size
	for i := range parts {
		fill := p.Ink
		if i%2 == 1 {
			fill = p.Paper
		}
		pen.Box(geom.Rect(at.X+step*float64(i), at.Y-height/2, step, height), draw.Line(p.Ink, 0.08*t.Size).On(fill))
	}
	label := humanize.Number(length) + " " + units.Symbol()
	pen.Label(geom.XY(at.X+length*pointsPerUnit+0.6*t.Size, at.Y), label, t)
}

// NorthArrow draws an arrow up the sheet, with a pen in points.
func NorthArrow(pen draw.Pen, at geom.Pt, p *mapstyle.Palette) {
	tip := at.Add(geom.XY(0, -9))
	notch := at.Add(geom.XY(0, 5))
	pen.Polygon(draw.Line(p.Ink, 0.6).On(p.Ink), tip, notch, at.Add(geom.XY(-4.5, 9)))
	pen.Polygon(draw.Line(p.Ink, 0.6).On(p.Paper), tip, at.Add(geom.XY(4.5, 9)), notch)
	pen.Label(at.Add(geom.XY(-11, 3)), "N", p.Type(draw.SerifBold, 9).Aligned(draw.Centre))
}
