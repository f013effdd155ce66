package tools

import (
	"slices"
	"unicode"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/snap"
)

// Pointer is the pointer's place on the plan, in feet, and the keys held with it.
type Pointer struct {
	At         geom.Pt
	Shift, Alt bool
	// Double marks the second press of a double click.
	Double bool
}

// Press starts or continues a gesture.
func (t *Toolbox) Press(p Pointer) {
	t.pointer = p
	t.hovering = true
	t.typed = ""
	t.doc.DropComplaint()
	t.doc.Light(nil)
	t.gesture.press(t)
}

// Move follows the pointer, pressed or not.
func (t *Toolbox) Move(p Pointer) {
	t.pointer = p
	t.hovering = true
	t.snapped = nil
	t.gesture.move(t)
}

// Release ends a press.
func (t *Toolbox) Release(p Pointer) {
	t.pointer = p
	t.gesture.release(t)
}

// Leave notes that the pointer has left the plan.
func (t *Toolbox) Leave() {
	t.hovering = false
	t.snapped = nil
	if !t.gesture.busy() {
		t.doc.DropDraft()
	}
}

// Hover returns where the pointer is, and whether that is over the plan.
func (t *Toolbox) Hover() (geom.Pt, bool) { return t.pointer.At, t.hovering }

// Position returns where the pointer is: snapped if the tool snaps, or else to the nearest foot.
func (t *Toolbox) Position() geom.Pt {
	if t.snapped != nil {
		return t.snapped.At
	}
	return snap.RoundPoint(t.pointer.At, 1)
}

// Escape backs out one step: the typed size, the gesture, the tool, and last the selection.
func (t *Toolbox) Escape() {
	switch {
	case t.typed != "":
		t.retype("")
	case t.gesture.busy():
		t.doc.Interrupt()
	case t.tool != Select:
		t.SetTool(Select)
	default:
		t.doc.Deselect()
		t.doc.Light(nil)
	}
}

// StepBack takes back the last step of what is under way, or all of it if it has no steps.
func (t *Toolbox) StepBack() {
	if t.gesture.busy() {
		tookBack := t.gesture.back(t)
		if tookBack {
			return
		}
	}
	t.doc.Interrupt()
}

// Type takes a character: part of a size, a tool's letter, or a view key.
func (t *Toolbox) Type(r rune) {
	const (
		longestSize = 40 // characters
		snapKey     = 'S'
	)
	if t.typed != "" || unicode.IsDigit(r) || r == '.' {
		if len(t.typed) < longestSize {
			t.retype(t.typed + string(r))
		}
		return
	}
	key := unicode.ToUpper(r)
	at := slices.IndexFunc(All, func(tool *Tool) bool { return tool.Key == key })
	switch {
	case key == snapKey:
		t.Snap = !t.Snap
	case at < 0:
		t.View.ZoomKey(key)
	case All[at] == t.tool:
		t.SetVariant((t.variant[t.tool] + 1) % len(t.tool.Variants))
	default:
		t.SetTool(All[at])
	}
}

// Backspace takes back a typed character or the last corner, or else deletes the selection.
func (t *Toolbox) Backspace() {
	switch typed := []rune(t.typed); {
	case len(typed) > 0:
		t.retype(string(typed[:len(typed)-1]))
	case t.gesture.busy():
		t.gesture.back(t)
	case t.tool == Tracing:
		t.RemoveTracing()
	default:
		t.doc.Run("Delete", func(x *document.Edit) error { return change.Delete(x, t.prefs) })
	}
}

// Enter applies a typed size, or finishes the gesture.
func (t *Toolbox) Enter() {
	sizes, err := figure.ParseSizes(t.typed, t.doc.Units())
	t.doc.Complain(err)
	if err != nil {
		return
	}
	t.typed = ""
	if t.gesture.busy() {
		t.gesture.enter(t, sizes)
	} else if len(sizes) > 0 {
		t.doc.Run("Resize", func(x *document.Edit) error { return change.Resize(x, t.prefs.Still, sizes...) })
	}
}

// retype changes the typed size. What is being drawn follows it at once.
func (t *Toolbox) retype(text string) {
	t.typed = text
	t.doc.DropComplaint()
	if t.gesture.busy() {
		t.gesture.move(t)
	}
}

// typedSizes returns the sizes typed so far. A text that cannot be read yet has none, and Enter says why.
func (t *Toolbox) typedSizes() []float64 {
	sizes, err := figure.ParseSizes(t.typed, t.doc.Units())
	if err != nil {
		return nil
	}
	return sizes
}
