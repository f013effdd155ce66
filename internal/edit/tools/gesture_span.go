package tools

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/overlay"
	"keepwright/model"
)

const (
	// exampleSize stands in a hint for a size in the design's units.
	exampleSize = "{size}"
	roundHint   = "Drag from the centre outwards, or click the centre and type the size across."
	boxHint     = "Drag from corner to corner, or click a corner and type a size such as " + exampleSize + "."
)

// outliner makes the outline that spans two points, or nil if they are too close. Typed sizes, if there are any,
// replace the distance between the points.
type outliner func(t *Toolbox, from, to geom.Pt, sizes []float64) *model.Outline

// span is the gesture that draws an outline from two points, by a drag or by two clicks. A tool fills in the first
// three fields.
type span struct {
	label   string
	outline outliner
	build   func(t *Toolbox, x *document.Edit, outline *model.Outline) error

	oneStep
	drag
	started bool
	anchor  geom.Pt
	drawn   *model.Outline
}

func spanning(s span) func() gesture { return func() gesture { return new(s) } }

func (s *span) busy() bool { return s.started }

func (s *span) press(t *Toolbox) {
	if s.started {
		s.enter(t, nil)
		return
	}
	s.start(t)
	s.started = true
	s.anchor = t.snapPointer()
}

func (s *span) move(t *Toolbox) {
	s.follow(t)
	s.show(t, t.typedSizes())
}

func (s *span) show(t *Toolbox, sizes []float64) {
	to := t.snapPointer()
	if !s.started {
		return
	}
	s.drawn = s.outline(t, s.anchor, to, sizes)
	if s.drawn == nil {
		t.doc.DropPreview()
		return
	}
	t.previewNew(s.label, func(x *document.Edit) error { return s.build(t, x, s.drawn) })
}

func (s *span) release(t *Toolbox) {
	s.down = false
	if s.moved {
		s.enter(t, nil)
	}
}

func (s *span) enter(t *Toolbox, sizes []float64) {
	s.show(t, sizes)
	t.finish()
}

func (s *span) paint(t *Toolbox, o *overlay.Overlay) string {
	if s.drawn == nil {
		return ""
	}
	o.Guide(shape.Ring(s.drawn), true)
	return figure.Describe(s.drawn, t.doc.Units())
}

// boxOutline is a rectangle from corner to corner, or with Shift a square.
func boxOutline(t *Toolbox, from, to geom.Pt, sizes []float64) *model.Outline {
	diagonal := to.Sub(from)
	width, depth := math.Abs(diagonal.X), math.Abs(diagonal.Y)
	switch {
	case len(sizes) > 0:
		width, depth = sizes[0], sizes[len(sizes)-1]
	case t.pointer.Shift:
		width = max(width, depth)
		depth = width
	}
	if min(width, depth) < geom.Eps {
		return nil
	}
	opposite := from.Add(geom.XY(math.Copysign(width, diagonal.X), math.Copysign(depth, diagonal.Y)))
	return shape.Rect(geom.BoxOf(from, opposite))
}

func circleOutline(t *Toolbox, centre, _ geom.Pt, sizes []float64) *model.Outline {
	if diameter := t.diameter(centre, sizes); diameter > 0 {
		return shape.Circle(centre, diameter)
	}
	return nil
}
