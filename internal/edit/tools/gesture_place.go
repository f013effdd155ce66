package tools

import (
	"strings"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/overlay"
	"keepwright/model"
)

// place is the gesture that puts down an opening or a fixture, which shows under the pointer beforehand. A tool fills
// in the first two fields.
type place struct {
	name string
	// item returns what to put down for a press at from. The pointer is where a drag has reached.
	item func(t *Toolbox, from geom.Pt, dragged bool) model.Contents

	oneStep
	drag
}

func placing(p place) func() gesture { return func() gesture { return new(p) } }

func (p *place) busy() bool { return p.down }

func (p *place) press(t *Toolbox) {
	p.start(t)
	p.move(t)
}

func (p *place) move(t *Toolbox) {
	p.follow(t)
	from := t.pointer.At
	if p.down {
		from = p.from
	}
	item := p.item(t, from, p.moved)
	landing := change.Landing{Snapper: t.Snapper(), ByHand: true}
	t.previewNew("Add "+strings.ToLower(p.name), func(x *document.Edit) error { return landing.Drop(x, item) })
	if !p.down {
		t.doc.DropComplaint() // Passing over open ground is no mistake.
	}
}

func (p *place) release(t *Toolbox) {
	if p.down {
		t.finish()
	}
}

func (p *place) enter(t *Toolbox, _ []float64) { t.finish() }

func (p *place) paint(t *Toolbox, _ *overlay.Overlay) string {
	if !t.hovering {
		return ""
	}
	return p.name
}
