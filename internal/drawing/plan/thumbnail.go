package plan

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/landscape"
	"keepwright/internal/drawing/mapstyle"
)

// Fitted returns the options at which the ground plan fills a box, in points.
func Fitted(survey *takeoff.Survey, box geom.Box, p *mapstyle.Palette) Options {
	return FittedTo(landscape.Extent(survey), box, p)
}

// FittedTo returns the options at which some bounds, in feet, fill a box, in points.
func FittedTo(bounds, box geom.Box, p *mapstyle.Palette) Options {
	const share = 0.86 // of the box, which leaves a margin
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

// Progress draws what has been built of a design, with the dashed outline of the rest, to fill a box.
func Progress(whole, built *takeoff.Survey, box geom.Box, p *mapstyle.Palette) draw.List {
	o := Fitted(whole, box, p)
	o.GroundRoom = landscape.Extent(whole)
	list := Draw(built, o, geom.NoBox())
	var outlines draw.List
	pen := draw.NewPen(&outlines).Scaled(o.Scale, o.Origin)
	for _, m := range whole.Structures {
		if built.Structure(m.Source.ID) == nil {
			pen.Region(m.Tiers[0].Occupied, draw.Line(p.Faint, 0.7).Dashed(3))
		}
	}
	return append(list, outlines...)
}
