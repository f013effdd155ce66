package document

import (
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// step is a version to go back to.
type step struct {
	label    string
	design   *model.Design
	selected []selection.Ref
	level    model.Length
}

func (d *Document) here(label string) step {
	return step{label: label, design: d.state.Design, selected: d.selected, level: d.level}
}

// UndoDepth returns how many edits can be taken back.
func (d *Document) UndoDepth() int { return len(d.undo) }

// UndoLabel names the edit that Undo takes back, or is empty.
func (d *Document) UndoLabel() string { return lastLabel(d.undo) }

// RedoLabel names the edit that Redo makes again, or is empty.
func (d *Document) RedoLabel() string { return lastLabel(d.redo) }

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}

// Undo takes back the last edit.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo makes the last undone edit again.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

// travel goes to the last version of one stack, and leaves the present one on the other.
func (d *Document) travel(from, to *[]step) {
	d.Interrupt()
	last := len(*from) - 1
	if last < 0 {
		return
	}
	target := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, d.here(target.label))
	design := *target.design
	design.Name = d.state.Design.Name // Renaming is not an edit.
	d.selected = target.selected
	d.level = target.level
	d.publish(d.price(&design))
}
