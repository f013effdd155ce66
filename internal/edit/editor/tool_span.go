package editor

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// outliner makes the outline that spans two points, or nil if they are too
// close. Typed sizes, if any, replace the distance between them.
type outliner func(e *Editor, from, to geom.Pt, sizes []float64) *model.Outline

// span draws a shape from two points, by a drag or by two clicks.
type span struct {
	outline outliner
	label   string
	build   func(*Editor, *edit, *model.Outline)

	drag
	started bool
	anchor  geom.Pt
	drawn   *model.Outline
}

func spanning(outline outliner, label string, build func(*Editor, *edit, *model.Outline)) func() gesture {
	return func() gesture { return &span{outline: outline, label: label, build: build} }
}

func (s *span) busy() bool { return s.started }

func (s *span) press(e *Editor) {
	if s.started {
		s.enter(e, nil)
		return
	}
	s.start(e)
	s.started, s.anchor = true, e.snap(e.pointer.At, nil, nil)
}

func (s *span) move(e *Editor) {
	s.follow(e)
	s.shape(e, e.typedSizes())
}

func (s *span) shape(e *Editor, sizes []float64) {
	to := e.snap(e.pointer.At, nil, nil)
	if !s.started {
		return
	}
	outline := s.outline(e, s.anchor, to, sizes)
	if s.drawn = outline; outline == nil {
		e.dropPreview()
		return
	}
	e.preview(s.label, func(x *edit) error {
		x.selection = nil
		s.build(e, x, outline)
		return nil
	})
}

func (s *span) release(e *Editor) {
	if s.down = false; s.moved {
		s.enter(e, nil)
	}
}

func (s *span) enter(e *Editor, sizes []float64) {
	s.shape(e, sizes)
	e.finish()
}

func (s *span) paint(_ *Editor, o *overlay) string {
	if s.drawn == nil {
		return ""
	}
	o.guide(shape.Ring(s.drawn), true)
	return describe(s.drawn)
}

// describe gives an outline's size in words.
func describe(o *model.Outline) string {
	if _, radius, round := shape.Round(o); round {
		return "Ø " + humanize.Feet(2*radius)
	}
	size := figure{outline: o}.size()
	return humanize.Rounded(size.X, 1) + "' x " + humanize.Rounded(size.Y, 1) + "'"
}

func boxOutline(e *Editor, from, to geom.Pt, sizes []float64) *model.Outline {
	d := to.Sub(from)
	w, h := math.Abs(d.X), math.Abs(d.Y)
	switch {
	case len(sizes) > 0:
		w, h = sizes[0], sizes[len(sizes)-1]
	case e.pointer.Shift:
		w, h = max(w, h), max(w, h)
	}
	if min(w, h) < geom.Eps {
		return nil
	}
	return shape.Rect(geom.BoxOf(from, from.Add(geom.XY(math.Copysign(w, d.X), math.Copysign(h, d.Y)))))
}

// diameter is measured to the pointer itself, so that it goes up in single grid steps.
func (e *Editor) diameter(centre geom.Pt, sizes []float64) float64 {
	if len(sizes) > 0 {
		return sizes[0]
	}
	return roundTo(2*e.pointer.At.Dist(centre), e.step())
}

func circleOutline(e *Editor, centre, _ geom.Pt, sizes []float64) *model.Outline {
	if d := e.diameter(centre, sizes); d > 0 {
		return shape.Circle(centre, d)
	}
	return nil
}

func dOutline(e *Editor, centre, _ geom.Pt, sizes []float64) *model.Outline {
	d := e.diameter(centre, sizes)
	if d == 0 {
		return nil
	}
	return shape.DShape(centre, centre.Sub(geom.Polar(d/2, e.heading(centre))), d)
}

// heading returns the direction from a point to the pointer.
func (e *Editor) heading(from geom.Pt) float64 {
	angle := e.pointer.At.Sub(from).Angle()
	if e.snapping() {
		return roundTo(angle, angleStep)
	}
	return angle
}

// regularOutline has a flat side to the south, and is sized across its flats.
func regularOutline(sides int) outliner {
	return func(e *Editor, centre, _ geom.Pt, sizes []float64) *model.Outline {
		d, half := e.diameter(centre, sizes), math.Pi/float64(sides)
		switch {
		case d == 0:
			return nil
		case sides == 4:
			return shape.Rect(geom.BoxOf(centre).Grow(d / 2))
		}
		from := math.Pi/2 + half
		return &model.Outline{Polygon: shape.Points(geom.Arc(centre, d/2/math.Cos(half), from, from+2*math.Pi, sides)[1:])}
	}
}
