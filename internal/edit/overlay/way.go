package overlay

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// Way draws a walking line, with a dot where it ends.
func (o *Overlay) Way(path []geom.Pt) {
	const weight, halo, dot = 3, 6, 4
	o.pen.Line(draw.Line(o.palette.Paper, halo), path...)
	o.pen.Line(draw.Line(o.palette.Selection, weight), path...)
	o.pen.Circle(path[len(path)-1], o.pen.Units(dot), draw.Filled(o.palette.Selection))
}

// WayElsewhere draws a walking line that is on another level.
func (o *Overlay) WayElsewhere(path []geom.Pt) {
	const weight, strength = 1.5, 0.6
	o.pen.Line(draw.Line(mapstyle.Alpha(o.palette.Selection, strength), weight).Dashed(dash), path...)
}

// WayStep draws the number of a door or a stair on a way.
func (o *Overlay) WayStep(at geom.Pt, number string) {
	const radius, rim = 8.5, 1.2
	o.pen.Circle(at, o.pen.Units(radius), draw.Line(o.palette.Paper, rim).On(o.palette.Selection))
	lettering := draw.Type{Font: draw.Sans, Size: noteTextSize, Colour: o.palette.Paper}
	o.pen.Points().Label(o.pen.Map(at), number, lettering.Aligned(draw.Centre))
}

// WayEnd tints the room that a way leads to, or fails to.
func (o *Overlay) WayEnd(room geom.Region, reached bool) {
	const weight, tint = 1.5, 0.16
	colour := o.palette.Accent
	if reached {
		colour = o.palette.Selection
	}
	o.pen.Region(room, draw.Line(colour, weight).On(mapstyle.Alpha(colour, tint)))
}
