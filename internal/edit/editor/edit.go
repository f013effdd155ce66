package editor

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/design/check"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// edit is a change being made to a copy of the design. Structures are copied
// when first touched, so the rest keep their measurements.
type edit struct {
	*model.Design
	// survey is of the design before the edit.
	survey    *takeoff.Survey
	selection []Ref
	level     model.Length
	touched   []*model.Structure
	reshaped  []string
	// leaving holds the IDs of structures that are being moved from where the survey has them.
	leaving map[string]bool
}

// change makes an edit, or says why it cannot be made.
type change func(*edit) error

// draft is a checked and priced edit that has not been committed.
type draft struct {
	State
	label     string
	selection []Ref
	level     model.Length
	idle      bool
}

// step is a version to go back to.
type step struct {
	label     string
	design    *model.Design
	selection []Ref
	level     model.Length
}

// structure returns a structure that may be changed.
func (x *edit) structure(id string) *model.Structure {
	at := slices.IndexFunc(x.Structures, func(s *model.Structure) bool { return s.ID == id })
	if !slices.Contains(x.touched, x.Structures[at]) {
		x.Structures[at] = x.Structures[at].Clone()
		x.touched = append(x.touched, x.Structures[at])
	}
	return x.Structures[at]
}

// contents returns a layer that may be changed.
func (x *edit) contents(r Ref) *model.Contents { return shape.Contents(x.structure(r.ID), r.Layer) }

// add gives a structure an ID and a free name, and selects it. Buildings go in
// front and walls behind them, so that a curtain always stops at a tower's face.
func (x *edit) add(s *model.Structure) {
	ids, names := map[string]bool{}, map[string]bool{}
	for _, other := range x.Structures {
		ids[other.ID], names[other.Name] = true, true
	}
	for n := len(ids) + 1; s.ID == "" || ids[s.ID]; n++ {
		s.ID = "s" + strconv.Itoa(n)
	}
	stem := strings.TrimRight(s.Name, "0123456789 ")
	for n := 2; names[s.Name]; n++ {
		s.Name = strings.TrimSpace(fmt.Sprintf("%.*s %d", check.MaxName-6, stem, n))
	}
	at := slices.IndexFunc(x.Structures, func(other *model.Structure) bool { return other.Type == model.Building })
	switch {
	case s.Type == model.Excavation && s.Outline == nil:
		at = 0 // rooms keep their shape, and the corridor gives way
	case s.Type != model.Wall || at < 0:
		at = len(x.Structures)
	}
	x.Structures = slices.Insert(x.Structures, at, s)
	x.touched = append(x.touched, s)
	x.selection = append(x.selection, Ref{ID: s.ID})
}

// try makes an edit without showing it.
func (e *Editor) try(label string, do change) (*draft, error) {
	before := e.state.Design
	x := &edit{Design: new(*before), survey: e.state.Survey, selection: slices.Clone(e.selection), level: e.level}
	x.Structures, x.Fixtures = slices.Clone(x.Structures), slices.Clone(x.Fixtures)
	if err := do(x); err != nil {
		return nil, err
	}
	x.carryTurrets()
	if err := check.Settings(x.Design, e.standard); err != nil {
		return nil, err
	}
	for _, s := range x.touched {
		if err := check.Structure(s, x.Book(e.standard)); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		x.refit(s)
	}
	return &draft{e.price(x.Design), label, x.selection, x.level, reflect.DeepEqual(x.Design, before)}, nil
}

// preview shows an edit as a draft. If it cannot be made, the reason shows instead.
func (e *Editor) preview(label string, do change) {
	d, err := e.try(label, do)
	e.draft = d
	e.complain(err)
}

// dropPreview takes back a preview, and its refusal, when there is nothing to show yet.
func (e *Editor) dropPreview() {
	e.draft = nil
	e.notice = ""
}

// commit makes the draft, if there is one, the design.
func (e *Editor) commit() {
	d := e.draft
	if e.draft = nil; d == nil {
		return
	}
	if !d.idle {
		e.undo, e.redo = append(e.undo, e.here(d.label)), nil
	}
	e.selection, e.level = d.selection, d.level
	if !d.idle {
		e.publish(d.State)
	}
}

// apply makes an edit as one undo step.
func (e *Editor) apply(label string, do change) error {
	e.abandon()
	d, err := e.try(label, do)
	e.draft = d
	e.complain(err)
	e.commit()
	return err
}

// run is apply for a command, whose refusal shows in the status.
func (e *Editor) run(label string, do change) { _ = e.apply(label, do) }

func (e *Editor) publish(s State) {
	e.state, e.lit = s, nil
	e.settleLevel()
	if e.OnCommit != nil {
		e.OnCommit(s)
	}
}

func (e *Editor) here(label string) step { return step{label, e.state.Design, e.selection, e.level} }

// UndoLabel names the edit that Undo takes back, or is empty.
func (e *Editor) UndoLabel() string { return lastLabel(e.undo) }

// RedoLabel names the edit that Redo makes again, or is empty.
func (e *Editor) RedoLabel() string { return lastLabel(e.redo) }

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}

// Undo takes back the last edit.
// During a gesture it takes back only the last corner, or the gesture.
func (e *Editor) Undo() {
	if path, ok := e.gesture.(*chain); ok && path.busy() {
		path.back(e)
	} else if e.Busy() {
		e.abandon()
	} else {
		e.travel(&e.undo, &e.redo)
	}
}

// Redo makes the last undone edit again.
func (e *Editor) Redo() { e.travel(&e.redo, &e.undo) }

func (e *Editor) travel(from, to *[]step) {
	e.abandon()
	if len(*from) == 0 {
		return
	}
	s := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, e.here(s.label))
	d := *s.design
	d.Name = e.state.Design.Name
	e.selection, e.level = s.selection, s.level
	e.publish(e.price(&d))
}
