package startscreen

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
)

// blankPicture is a plus sign on graph paper.
func (s *Screen) blankPicture(box geom.Box) (list draw.List) {
	const arm = 16
	pen := draw.NewPen(&list)
	plan.Grid(pen.Scaled(3, geom.Pt{}), geom.Rect(1, 1, box.W()/3-2, box.H()/3-2), s.Palette)
	for _, reach := range []geom.Pt{geom.XY(arm, 0), geom.XY(0, arm)} {
		pen.Line(draw.Line(s.Palette.Accent, 4), box.Centre().Sub(reach), box.Centre().Add(reach))
	}
	return list
}

// diePicture is a twenty-sided die: a triangular face inside a six-sided outline.
func (s *Screen) diePicture(box geom.Box) (list draw.List) {
	at := func(x, y float64) geom.Pt { return box.Centre().Add(geom.XY(x, y)) }
	top, right, left := at(0, -25), at(22, 13), at(-22, 13)
	north, northEast, northWest := at(0, -42), at(36, -21), at(-36, -21)
	south, southEast, southWest := at(0, 42), at(36, 21), at(-36, 21)
	for _, path := range [][]geom.Pt{
		{north, northEast, southEast, south, southWest, northWest, north, top, right, left, top},
		{top, northEast, right, south, left, northWest, top},
		{right, southEast},
		{left, southWest},
	} {
		draw.NewPen(&list).Line(draw.Line(s.Palette.Accent, 2), path...)
	}
	return list
}
