package plan

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// GridStep returns the side of a grid square in feet: 5, or more where that would be a blur.
func GridStep(scale float64) float64 {
	step := 5.0
	for i := 0; step*scale < 6; i++ {
		step *= [2]float64{2, 5}[i%2]
	}
	return step
}

// Grid rules a box with squares, every other line darker.
func Grid(pen draw.Pen, box geom.Box, p *mapstyle.Palette) {
	step := GridStep(pen.Scale)
	rule := func(i float64, line geom.Box) {
		colour := p.GridMinor
		if math.Mod(i, 2) == 0 {
			colour = p.GridMajor
		}
		pen.Box(line.Grow(pen.Units(0.45)), draw.Filled(colour))
	}
	for i := math.Ceil(box.Min.X / step); i*step <= box.Max.X; i++ {
		rule(i, geom.Rect(i*step, box.Min.Y, 0, box.H()))
	}
	for i := math.Ceil(box.Min.Y / step); i*step <= box.Max.Y; i++ {
		rule(i, geom.Rect(box.Min.X, i*step, box.W(), 0))
	}
}

// Squares rules a box with even 5' squares, dark enough to play on.
func Squares(pen draw.Pen, box geom.Box, p *mapstyle.Palette) {
	even := *p
	even.GridMinor, even.GridMajor = mapstyle.Alpha(p.Faint, 0.45), mapstyle.Alpha(p.Faint, 0.45)
	Grid(pen, box, &even)
}

// Frame returns a box of whole 5' squares that leaves some feet free around another.
func Frame(box geom.Box, free float64) geom.Box {
	box = box.Grow(free - 0.01) // a circle's polygon is a hair wider than the circle
	return geom.Box{
		Min: geom.XY(5*math.Floor(box.Min.X/5), 5*math.Floor(box.Min.Y/5)),
		Max: geom.XY(5*math.Ceil(box.Max.X/5), 5*math.Ceil(box.Max.Y/5)),
	}
}

// Dimension draws a dimension line beside a segment, some points to its right.
func Dimension(pen draw.Pen, s geom.Seg, offset float64, t draw.Type) {
	text := humanize.Feet(s.Len())
	style, side := draw.Line(t.Colour, 0.07*t.Size), s.Dir().Perp()
	a, b := pen.Map(s.A).Add(side.Mul(offset)), pen.Map(s.B).Add(side.Mul(offset))
	pen = pen.Points()
	tick, middle, gap := side.Mul(0.45*t.Size), a.Lerp(b, 0.5), s.Dir().Mul(t.Width(text)/2+0.4*t.Size)
	pen.Line(style, a.Sub(tick), a.Add(tick))
	pen.Line(style, b.Sub(tick), b.Add(tick))
	if a.Dist(b) < t.Width(text)+t.Size {
		pen.Line(style, a, b)
		return
	}
	pen.Line(style, a, middle.Sub(gap))
	pen.Line(style, middle.Add(gap), b)
	// Text reads from the bottom or the right of the sheet.
	t.Angle = math.Mod(s.Dir().Angle()+2.5*math.Pi+geom.Eps, math.Pi) - math.Pi/2 - geom.Eps
	if math.Abs(t.Angle) < geom.Eps {
		t.Angle = 0
	}
	pen.Label(middle, text, t.Aligned(draw.Centre))
}

// Dimensions draws overall sizes below and to the left of some boxes and,
// inside those, a chain through every edge that leaves room for its figure.
func Dimensions(pen draw.Pen, boxes []geom.Box, t draw.Type) {
	all := geom.NoBox()
	var xs, ys []float64
	for _, b := range boxes {
		all = all.Join(b)
		xs, ys = append(xs, b.Min.X, b.Max.X), append(ys, b.Min.Y, b.Max.Y)
	}
	if all.Empty() {
		return
	}
	chain := func(stops []float64, at func(float64) geom.Pt) {
		slices.Sort(stops)
		first, last, room := stops[0], stops[len(stops)-1], pen.Units(3.4*t.Size)
		from, offset := first, 2.2*t.Size
		for _, to := range stops {
			if to-from >= room && last-to >= room {
				Dimension(pen, geom.Seg{A: at(from), B: at(to)}, offset, t)
				from = to
			}
		}
		if from != first {
			Dimension(pen, geom.Seg{A: at(from), B: at(last)}, offset, t)
			offset += 1.7 * t.Size
		}
		Dimension(pen, geom.Seg{A: at(first), B: at(last)}, offset, t)
	}
	chain(xs, func(x float64) geom.Pt { return geom.XY(x, all.Max.Y) })
	chain(ys, func(y float64) geom.Pt { return geom.XY(all.Min.X, y) })
}

// ScaleBar draws a bar of a round length from a point, with a pen in points.
func ScaleBar(pen draw.Pen, at geom.Pt, scale float64, t draw.Type, p *mapstyle.Palette) {
	feet := 1.0
	for i := 0; feet*scale < 4.5*t.Size; i++ {
		feet *= [3]float64{2, 2.5, 2}[i%3]
	}
	parts := 5
	if math.Mod(math.Log10(feet/2), 1) == 0 {
		parts = 4
	}
	step, height := feet*scale/float64(parts), 0.42*t.Size
	for i := range parts {
		fill := p.Ink
		if i%2 == 1 {
			fill = p.Paper
		}
		pen.Box(geom.Rect(at.X+step*float64(i), at.Y-height/2, step, height), draw.Line(p.Ink, 0.08*t.Size).On(fill))
	}
	pen.Label(geom.XY(at.X+feet*scale+0.6*t.Size, at.Y), humanize.Number(feet)+" ft", t)
}

// NorthArrow draws an arrow up the sheet, with a pen in points.
func NorthArrow(pen draw.Pen, at geom.Pt, p *mapstyle.Palette) {
	tip, notch := at.Add(geom.XY(0, -9)), at.Add(geom.XY(0, 5))
	pen.Polygon(draw.Line(p.Ink, 0.6).On(p.Ink), tip, notch, at.Add(geom.XY(-4.5, 9)))
	pen.Polygon(draw.Line(p.Ink, 0.6).On(p.Paper), tip, at.Add(geom.XY(4.5, 9)), notch)
	pen.Label(at.Add(geom.XY(-11, 3)), "N", p.Type(draw.SerifBold, 9).Aligned(draw.Centre))
}

// Fitted returns the options at which the ground plan fills a box, in points.
func Fitted(survey *takeoff.Survey, box geom.Box, p *mapstyle.Palette) Options {
	bounds := survey.Bounds()
	if bounds.Empty() {
		bounds = box
	}
	o := Options{Palette: p, Scale: 0.86 * min(box.W()/bounds.W(), box.H()/bounds.H())}
	o.Origin = box.Centre().Sub(bounds.Centre().Mul(o.Scale))
	return o
}

// Thumbnail draws the ground plan to fill a box, in points.
func Thumbnail(survey *takeoff.Survey, box geom.Box, p *mapstyle.Palette) draw.List {
	return Draw(survey, Fitted(survey, box, p), geom.NoBox())
}

// Progress draws what has been built of a design, over the dashed outline of the rest, to fill a box.
func Progress(whole, built *takeoff.Survey, box geom.Box, p *mapstyle.Palette) (list draw.List) {
	o := Fitted(whole, box, p)
	pen := draw.NewPen(&list).Scaled(o.Scale, o.Origin)
	for _, m := range whole.Structures {
		pen.Region(m.Tiers[0].Occupied, draw.Line(p.Faint, 0.7).Dashed(3))
	}
	return append(list, Draw(built, o, geom.NoBox())...)
}
