package editor

import (
	"flag"
	"os"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

var book = costing.BasicFantasy()

func TestMain(m *testing.M) {
	// Seeded, unless the command line gives another seed.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// hand works an editor as the window does, drawing the scene after each move.
type hand struct {
	*Editor
	t          testing.TB
	shift, alt bool
}

func newHand(t testing.TB) *hand {
	h := &hand{Editor: New(model.New("Test"), book), t: t}
	h.View.Size = geom.XY(800, 700)
	return h
}

func (h *hand) point(x, y float64) Pointer {
	return Pointer{At: geom.XY(x, y), Shift: h.shift, Alt: h.alt}
}

func (h *hand) hover(x, y float64) {
	h.Move(h.point(x, y))
	h.Scene(mapstyle.Light, 0)
}

func (h *hand) click(x, y float64) {
	h.hover(x, y)
	h.Press(h.point(x, y))
	h.Release(h.point(x, y))
}

func (h *hand) doubleClick(x, y float64) {
	h.click(x, y)
	p := h.point(x, y)
	p.Double = true
	h.Press(p)
	h.Release(p)
}

// pull presses and moves, and keeps the button down.
func (h *hand) pull(x0, y0, x1, y1 float64) {
	h.hover(x0, y0)
	h.Press(h.point(x0, y0))
	h.hover((x0+x1)/2, (y0+y1)/2)
	h.hover(x1, y1)
}

func (h *hand) drag(x0, y0, x1, y1 float64) {
	h.pull(x0, y0, x1, y1)
	h.Release(h.point(x1, y1))
}

// keys types characters; a newline is Enter.
func (h *hand) keys(text string) {
	for _, r := range text {
		if r == '\n' {
			h.Enter()
		} else {
			h.Type(r)
		}
	}
}

func (h *hand) field(label string) Field {
	h.t.Helper()
	fields := h.Inspector().Fields
	at := slices.IndexFunc(fields, func(f Field) bool { return f.Label == label })
	if at < 0 {
		h.t.Fatalf("the inspector has no field %q", label)
	}
	return fields[at]
}

// set fills in inspector fields, given as label, value, label, value.
func (h *hand) set(pairs ...string) {
	h.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if err := h.field(pair[0]).Set(pair[1]); err != nil {
			h.t.Fatalf("setting %s to %s: %v", pair[0], pair[1], err)
		}
	}
}

func (h *hand) pick(x, y float64) {
	h.keys("v")
	h.Deselect()
	h.click(x, y)
}

func (h *hand) structure(i int) *model.Structure { return h.State().Design.Structures[i] }

func (h *hand) wantTotal(gp int64) {
	h.t.Helper()
	if got := h.State().Estimate.Total; got != gp {
		status, _ := h.Status()
		h.t.Fatalf("the total is %d gp, want %d (status: %s)", got, gp, status)
	}
}

func (h *hand) wantBounds(i int, want geom.Box) {
	h.t.Helper()
	if got := h.State().Survey.Structures[i].Bounds; got.Min.Dist(want.Min) > 0.01 || got.Max.Dist(want.Max) > 0.01 {
		h.t.Fatalf("structure %d covers %v, want %v", i, got, want)
	}
}

func (h *hand) wantAt(what string, got model.Point, x, y float64) {
	h.t.Helper()
	if shape.Pt(got).Dist(geom.XY(x, y)) > 0.01 {
		h.t.Errorf("%s is at %v, want %v, %v", what, shape.Pt(got), x, y)
	}
}

// mend takes the cure offered for a finding, and returns its label.
func (h *hand) mend(code string) string {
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
