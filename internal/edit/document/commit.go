package document

import (
	"reflect"

	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// Draft is a checked and priced edit that has not been committed.
type Draft struct {
	State
	// Level is the one to show once it is committed.
	Level model.Length

	label    string
	selected []selection.Ref
	// idle means that the design came out as it was, so that there is nothing to undo.
	idle bool
}

// Try makes an edit without showing it.
func (d *Document) Try(do Change) (*Draft, error) { return d.try(do, d.price) }

func (d *Document) try(do Change, price func(*model.Design) State) (*Draft, error) {
	x := d.begin()
	err := do(x)
	if err == nil {
		err = x.finish()
	}
	if err != nil {
		return nil, d.Units().Restate(err)
	}
	return &Draft{
		State:    price(x.Design),
		Level:    x.Level,
		selected: x.Selection,
		idle:     reflect.DeepEqual(x.Design, d.state.Design),
	}, nil
}

// Preview shows an edit as the draft. If the edit cannot be made, the reason is the complaint. The label names the
// undo step. A preview has its figures, and gets its findings about access when it is committed.
func (d *Document) Preview(label string, do Change) { d.Complain(d.makeDraft(label, do)) }

func (d *Document) makeDraft(label string, do Change) error {
	draft, err := d.try(do, d.quote)
	d.draft = draft
	if err != nil {
		return err
	}
	draft.label = label
	return nil
}

// Draft returns the edit being previewed, or nil.
func (d *Document) Draft() *Draft { return d.draft }

// DropDraft takes back a preview, and leaves the complaint.
func (d *Document) DropDraft() { d.draft = nil }

// DropPreview takes back a preview, or its refusal.
func (d *Document) DropPreview() {
	d.DropDraft()
	d.DropComplaint()
}

// Interrupt drops whatever is under way.
func (d *Document) Interrupt() {
	d.DropPreview()
	if d.OnInterrupt != nil {
		d.OnInterrupt()
	}
}

// Commit makes the draft, if there is one, the design.
func (d *Document) Commit() {
	draft := d.draft
	if draft == nil {
		return
	}
	d.draft = nil
	before := d.here(draft.label)
	d.selected = draft.selected
	d.level = draft.Level
	if draft.idle {
		return
	}
	d.undo = append(d.undo, before)
	d.redo = nil
	d.publish(d.inspected(draft.State))
}

// Apply makes an edit as one undo step. A refusal is returned, and is the complaint too.
func (d *Document) Apply(label string, do Change) error {
	d.Interrupt()
	err := d.makeDraft(label, do)
	d.Complain(err)
	d.Commit()
	return err
}

// Run is Apply for a command, whose refusal is only the complaint.
func (d *Document) Run(label string, do Change) {
	d.Interrupt()
	d.Preview(label, do)
	d.Commit()
}

// Restore replaces the design with another version of it, as one undo step.
func (d *Document) Restore(label string, version *model.Design) {
	d.Run(label, func(x *Edit) error {
		name := x.Name
		*x.Design = *version
		x.Name = name
		x.Selection = nil
		return nil
	})
}

func (d *Document) publish(state State) {
	d.state = state
	d.lit = nil
	d.settleLevel()
	if d.OnCommit != nil {
		d.OnCommit(state)
	}
}
