package plan

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// Fitted returns the options at which the ground plan fills a box, in points.
func Fitted(survey *takeoff.Survey, box geom.Box, p *mapstyle.Palette) Options {
	const share = 0.86 // of the box, which leaves a margin
	bounds := survey.Bounds()
	if bounds.Empty() {
		bounds = box
	}
	o := Options{Palette: p, Scale: share * min(box.W()/bounds.W(), box.H()/bounds.H())}
	o.Origin = box.Centre().Sub(bounds.Centre().Mul(o.Scale))
	return o
}

// Thumbnail draws the ground plan to fill a box, in points.
func Thumbnail(survey *takeoff.Survey, box geom.Box, p *mapstyle.Palette) draw.List {
	return Draw(survey, Fitted(survey, box, p), geom.NoBox())
}

// Progress draws what has been built of a design, over the dashed outline of the rest, to fill a box.
func Progress(whole, built *takeoff.Survey, box geom.Box, p *mapstyle.Palette) draw.List {
	var list draw.List
	o := Fitted(whole, box, p)
	pen := draw.NewPen(&list).Scaled(o.Scale, o.Origin)
	for _, m := range whole.Structures {
		pen.Region(m.Tiers[0].Occupied, draw.Line(p.Faint, 0.7).Dashed(3))
	}
	return append(list, Draw(built, o, geom.NoBox())...)
}
