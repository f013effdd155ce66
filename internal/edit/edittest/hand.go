// Package edittest works an editor as a user would, for the tests of the editing packages.
package edittest

import (
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/editor"
	"keepwright/internal/edit/form"
	"keepwright/internal/edit/tools"
	"keepwright/model"
)

// Book is the standard price book.
var Book = costing.BasicFantasy()

// Hand works an editor as the window does, and draws the scene after each move. Places are in feet.
type Hand struct {
	*editor.Editor
	// Shift and Alt are held down while they are set.
	Shift, Alt bool

	t testing.TB
}

// New opens an empty design.
func New(t testing.TB) *Hand { return On(t, model.New("Test")) }

// On opens a design in a view of 800 x 700 points.
func On(t testing.TB, d *model.Design) *Hand {
	h := &Hand{Editor: editor.New(d, Book), t: t}
	h.View.Size = geom.XY(800, 700)
	return h
}

// Point returns the pointer at a place, with the keys that are held.
func (h *Hand) Point(x, y float64) tools.Pointer {
	return tools.Pointer{At: geom.XY(x, y), Shift: h.Shift, Alt: h.Alt}
}

// MoveTo moves the pointer.
func (h *Hand) MoveTo(x, y float64) {
	h.Move(h.Point(x, y))
	h.Scene(mapstyle.Light, 0)
}

// Click clicks a place.
func (h *Hand) Click(x, y float64) {
	h.MoveTo(x, y)
	h.Press(h.Point(x, y))
	h.Release(h.Point(x, y))
}

// DoubleClick clicks a place twice.
func (h *Hand) DoubleClick(x, y float64) {
	h.Click(x, y)
	p := h.Point(x, y)
	p.Double = true
	h.Press(p)
	h.Release(p)
}

// Pull presses and moves, and keeps the button down.
func (h *Hand) Pull(x0, y0, x1, y1 float64) {
	h.MoveTo(x0, y0)
	h.Press(h.Point(x0, y0))
	h.MoveTo((x0+x1)/2, (y0+y1)/2)
	h.MoveTo(x1, y1)
}

// Drag presses, moves and releases.
func (h *Hand) Drag(x0, y0, x1, y1 float64) {
	h.Pull(x0, y0, x1, y1)
	h.Release(h.Point(x1, y1))
}

// Keys types characters. A newline is Enter.
func (h *Hand) Keys(text string) {
	for _, r := range text {
		if r == '\n' {
			h.Enter()
		} else {
			h.Type(r)
		}
	}
}

// Field returns one of the inspector's fields.
func (h *Hand) Field(label string) form.Field {
	h.t.Helper()
	fields := h.Inspector().Fields
	at := slices.IndexFunc(fields, func(f form.Field) bool { return f.Label == label })
	if at < 0 {
		h.t.Fatalf("the inspector has no field %q", label)
	}
	return fields[at]
}

// Set fills in inspector fields, given as label, value, label, value.
func (h *Hand) Set(pairs ...string) {
	h.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if err := h.Field(pair[0]).Set(pair[1]); err != nil {
			h.t.Fatalf("setting %s to %s: %v", pair[0], pair[1], err)
		}
	}
}

// Pick selects only what is at a place.
func (h *Hand) Pick(x, y float64) {
	h.Keys("v")
	h.Deselect()
	h.Click(x, y)
}

// Structure returns a structure by its place in the design.
func (h *Hand) Structure(i int) *model.Structure { return h.State().Design.Structures[i] }

// Texts returns the words drawn over the plan.
func (h *Hand) Texts() (all []string) {
	for _, item := range h.Scene(mapstyle.Light, 0).Over {
		all = append(all, item.Text)
	}
	return all
}

// WantTotal stops the test unless the design has a price.
func (h *Hand) WantTotal(gp int64) {
	h.t.Helper()
	if got := h.State().Estimate.Total; got != gp {
		status, _ := h.Status()
		h.t.Fatalf("the total is %d gp, want %d (status: %s)", got, gp, status)
	}
}

// WantBounds stops the test unless a structure covers a box.
func (h *Hand) WantBounds(i int, want geom.Box) {
	h.t.Helper()
	if got := h.State().Survey.Structures[i].Bounds; got.Min.Dist(want.Min) > 0.01 || got.Max.Dist(want.Max) > 0.01 {
		h.t.Fatalf("structure %d covers %v, want %v", i, got, want)
	}
}

// WantAt fails the test unless a point is at a place.
func (h *Hand) WantAt(what string, got model.Point, x, y float64) {
	h.t.Helper()
	if shape.Pt(got).Dist(geom.XY(x, y)) > 0.01 {
		h.t.Errorf("%s is at %v, want %v, %v", what, shape.Pt(got), x, y)
	}
}

// TakeMend takes the cure offered for a finding, and returns its label.
func (h *Hand) TakeMend(code string) string {
	h.t.Helper()
	for _, c := range h.Concerns() {
		if action, ok := h.Mend(c); ok && c.Code == code {
			action.Run()
			return action.Label
		}
	}
	h.t.Fatalf("no mend for %s among %v", code, h.Concerns())
	return ""
}
