package editor

import (
	"math"
	"strings"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/draw"
	"keepwright/model"
)

// placing puts down an opening or a fixture, which shows under the pointer beforehand.
type placing struct {
	name string
	// item returns what to put down for a press at from.
	item func(e *Editor, from geom.Pt, dragged bool) model.Contents
	drag
}

func placingOpening(t model.OpeningType) gesture {
	return &placing{name: typeName(t), item: func(e *Editor, _ geom.Pt, _ bool) model.Contents {
		o := shape.NewOpening(t)
		o.At = shape.Point(e.pointer.At)
		return model.Contents{Openings: []model.Opening{o}}
	}}
}

func placingFixture(t model.FixtureType) gesture {
	return &placing{name: typeName(t), item: func(e *Editor, from geom.Pt, dragged bool) model.Contents {
		f := shape.NewFixture(t)
		// Half steps let a 5' stair lie within a square or across two.
		step := min(e.step()/2, 2.5)
		at := geom.XY(roundTo(from.X, step), roundTo(from.Y, step))
		f.At = shape.Point(at)
		if t == model.Label {
			f.Text = "Label"
		} else if dragged {
			f.Angle = degrees(e.heading(at)*180/math.Pi + 90)
		}
		return model.Contents{Fixtures: []model.Fixture{f}}
	}}
}

// degrees returns an angle from 0 up to 360.
func degrees(angle float64) model.Decimal {
	const turn = 360 * model.One
	return (model.Decimal(math.Round(angle*100))*(model.One/100)%turn + turn) % turn
}

func (p *placing) busy() bool { return p.down }

func (p *placing) press(e *Editor) {
	p.start(e)
	p.move(e)
}

func (p *placing) move(e *Editor) {
	from := e.pointer.At
	if p.down {
		from = p.from
	}
	item := p.item(e, from, p.follow(e))
	e.preview("Add "+strings.ToLower(p.name), func(x *edit) error {
		x.selection = nil
		return e.drop(x, item, true)
	})
	if !p.down {
		e.notice = "" // passing over open ground is no mistake
	}
}

func (p *placing) release(e *Editor) {
	if p.down {
		p.enter(e, nil)
	}
}

func (p *placing) enter(e *Editor, _ []float64) { e.finish() }

func (p *placing) paint(e *Editor, _ *overlay) string {
	if !e.hovering {
		return ""
	}
	return p.name
}

// measuring shows the distance between two points until the next is begun.
type measuring struct {
	drag
	line geom.Seg
	open bool
}

func (m *measuring) busy() bool { return m.open }

func (m *measuring) press(e *Editor) {
	if m.open = !m.open; m.open {
		m.start(e)
		m.line.A = e.snap(e.pointer.At, nil, nil)
		m.line.B = m.line.A
	}
}

func (m *measuring) move(e *Editor) {
	m.follow(e)
	if m.open {
		m.line.B = e.snap(e.pointer.At, &m.line.A, nil)
	} else {
		e.snap(e.pointer.At, nil, nil)
	}
}

func (m *measuring) release(*Editor) {
	m.open = m.open && !m.moved
	m.drag = drag{}
}

func (m *measuring) enter(*Editor, []float64) { m.open = false }

func (m *measuring) paint(_ *Editor, o *overlay) string {
	if m.line.Len() == 0 {
		return ""
	}
	o.guide([]geom.Pt{m.line.A, m.line.B}, false)
	o.handle(m.line.A, true)
	o.handle(m.line.B, true)
	text := describeStretch(m.line.A, m.line.B)
	if d := m.line.B.Sub(m.line.A); d.X != 0 && d.Y != 0 {
		text += " (" + humanize.Feet(math.Abs(d.X)) + " x " + humanize.Feet(math.Abs(d.Y)) + ")"
	}
	o.tag(o.pen.Map(m.line.At(0.5)).Add(geom.XY(0, -16)), text, draw.Centre, o.Selection)
	return ""
}
