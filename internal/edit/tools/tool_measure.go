package tools

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/overlay"
)

var measure = &Tool{
	Name: "Measure",
	Icon: "measure",
	Key:  'M',
	Variants: []Variant{{
		hint:  "Drag between two points.",
		start: func() gesture { return &measuring{} },
	}},
}

// measuring shows the distance between two points until the next is begun.
type measuring struct {
	oneStep
	drag
	line geom.Seg
	// open is set while the line's end follows the pointer.
	open bool
}

func (m *measuring) busy() bool { return m.open }

func (m *measuring) press(t *Toolbox) {
	m.open = !m.open
	if m.open {
		m.start(t)
		m.line.A = t.snapPointer()
		m.line.B = m.line.A
	}
}

func (m *measuring) move(t *Toolbox) {
	m.follow(t)
	if m.open {
		m.line.B = t.snapPoint(t.pointer.At, &m.line.A, nil)
	} else {
		t.snapPointer()
	}
}

func (m *measuring) release(*Toolbox) {
	m.open = m.open && !m.moved
	m.drag = drag{}
}

func (m *measuring) enter(*Toolbox, []float64) { m.open = false }

func (m *measuring) paint(t *Toolbox, o *overlay.Overlay) string {
	const tagRise = 16 // points
	if m.line.Len() == 0 {
		return ""
	}
	o.Guide([]geom.Pt{m.line.A, m.line.B}, false)
	o.Handle(m.line.A, true)
	o.Handle(m.line.B, true)
	text := figure.DescribeStretch(m.line.A, m.line.B, t.doc.Units())
	if d := m.line.B.Sub(m.line.A); d.X != 0 && d.Y != 0 {
		text += " (" + t.doc.Units().Distance(math.Abs(d.X)) + " x " + t.doc.Units().Distance(math.Abs(d.Y)) + ")"
	}
	o.TagAbove(m.line.At(0.5), tagRise, text)
	return ""
}
