package editor

import (
	"errors"
	"strings"
	"unicode"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
)

// Pointer is the pointer's place on the plan, in feet, and the keys held with it.
type Pointer struct {
	At         geom.Pt
	Shift, Alt bool
	// Double marks the second press of a double click.
	Double bool
}

// gesture is what one tool does with the pointer, from one edit to the next.
type gesture interface {
	press(e *Editor)
	// move is called whether or not the button is down.
	move(e *Editor)
	release(e *Editor)
	// busy reports whether something is under way that Esc would cancel.
	busy() bool
	// enter finishes what is under way, at the typed sizes if there are any.
	enter(e *Editor, sizes []float64)
	// paint draws what is under way, and returns its measurements in words.
	paint(e *Editor, o *overlay) string
}

// Press starts or continues a gesture.
func (e *Editor) Press(p Pointer) {
	e.pointer, e.hovering, e.notice, e.lit, e.typed = p, true, "", nil, ""
	e.gesture.press(e)
}

// Move follows the pointer, pressed or not.
func (e *Editor) Move(p Pointer) {
	e.pointer, e.hovering, e.snapped = p, true, snapped{}
	e.gesture.move(e)
}

// Release ends a press.
func (e *Editor) Release(p Pointer) {
	e.pointer = p
	e.gesture.release(e)
}

// Leave notes that the pointer has left the plan.
func (e *Editor) Leave() {
	e.hovering, e.snapped = false, snapped{}
	if !e.gesture.busy() {
		e.draft = nil
	}
}

// Busy reports whether a gesture or a typed size is under way.
func (e *Editor) Busy() bool { return e.gesture.busy() || e.typed != "" }

// Position returns where the pointer is, snapped if the tool snaps.
func (e *Editor) Position() geom.Pt {
	if e.snapped.ok {
		return e.snapped.at
	}
	return geom.XY(roundTo(e.pointer.At.X, 1), roundTo(e.pointer.At.Y, 1))
}

// abandon drops whatever is under way.
func (e *Editor) abandon() {
	e.gesture, e.draft, e.typed, e.notice, e.snapped = e.Variant().start(), nil, "", "", snapped{}
}

// finish commits the draft and readies the tool for the next gesture.
func (e *Editor) finish() {
	e.commit()
	e.gesture = e.Variant().start()
}

// Escape backs out one step: the typed size, the gesture, the tool, the selection.
func (e *Editor) Escape() {
	switch {
	case e.typed != "":
		e.retype("")
	case e.gesture.busy():
		e.abandon()
	case e.tool != Tools[0]:
		e.SetTool(Tools[0])
	default:
		e.selection, e.lit, e.notice = nil, nil, ""
	}
}

// Type takes a character: part of a size, a tool's letter, or a view key.
func (e *Editor) Type(r rune) {
	const longestSize = 40
	if e.typed != "" || unicode.IsDigit(r) || r == '.' {
		if len(e.typed) < longestSize {
			e.retype(e.typed + string(r))
		}
		return
	}
	if r = unicode.ToUpper(r); r == 'S' {
		e.Snap = !e.Snap
	}
	e.View.ZoomKey(r)
	for _, tool := range Tools {
		if tool.Key == r && tool == e.tool {
			e.SetVariant((e.variant[tool] + 1) % len(tool.Variants))
		} else if tool.Key == r {
			e.SetTool(tool)
		}
	}
}

// Backspace takes back a typed character or the last corner, or else deletes the selection.
func (e *Editor) Backspace() {
	path, drawing := e.gesture.(*chain)
	switch runes := []rune(e.typed); {
	case len(runes) > 0:
		e.retype(string(runes[:len(runes)-1]))
	case drawing && path.busy():
		path.back(e)
	case !e.gesture.busy():
		e.Delete()
	}
}

// Enter applies a typed size, or finishes the gesture.
func (e *Editor) Enter() {
	sizes, err := parseSizes(e.typed)
	if e.complain(err); err != nil {
		return
	}
	e.typed = ""
	if e.gesture.busy() {
		e.gesture.enter(e, sizes)
	} else if len(sizes) > 0 {
		_ = e.resize(sizes) // a refusal shows in the status
	}
}

// retype changes the typed size, which what is being drawn follows at once.
func (e *Editor) retype(text string) {
	if e.typed, e.notice = text, ""; e.gesture.busy() {
		e.gesture.move(e)
	}
}

// typedSizes returns the sizes typed so far, or none if they cannot be read yet.
func (e *Editor) typedSizes() []float64 {
	sizes, _ := parseSizes(e.typed)
	return sizes
}

// parseSizes reads one length, or two such as 50x30.
func parseSizes(text string) ([]float64, error) {
	var sizes []float64
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("xX×*;", r) }) {
		l, err := humanize.ParseLength(part)
		if err != nil {
			return nil, err
		}
		if l <= 0 {
			return nil, errors.New("a size must be more than 0")
		}
		sizes = append(sizes, l.Feet())
	}
	if len(sizes) > 2 {
		return nil, errors.New("type one size, or two such as 50x30")
	}
	return sizes, nil
}

// drag tells a click from a drag.
type drag struct {
	from        geom.Pt
	down, moved bool
}

func (d *drag) start(e *Editor) { *d = drag{from: e.pointer.At, down: true} }

func (d *drag) follow(e *Editor) bool {
	d.moved = d.moved || d.down && e.pointer.At.Dist(d.from) > e.reach()*0.6
	return d.moved
}
