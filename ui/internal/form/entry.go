package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	editform "keepwright/internal/edit/form"
	"keepwright/ui/internal/kit"
)

// Entry applies its text on Enter or on losing focus; Esc takes it back.
type Entry struct {
	widget.Entry
	canvas fyne.Canvas
	set    func(string)
	// kept is called when Enter or Esc leaves the entry with the value that it had.
	kept func()
	// value is what the design has.
	value string
	// fresh is set between gaining the focus and the end of the click that brought it.
	fresh bool
}

func newEntry(control editform.Control, c fyne.Canvas, set func(string), kept func()) *Entry {
	e := &Entry{canvas: c, set: set, kept: kept}
	e.ExtendBaseWidget(e)
	switch control {
	case editform.Paragraph:
		e.MultiLine = true
		e.Wrapping = fyne.TextWrapWord
	case editform.Figure: // an entry that can scroll would keep the wheel from the panel
		e.Scroll = fyne.ScrollNone
	default:
		e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	}
	e.OnSubmitted = func(string) { e.leave() }
	return e
}

func (e *Entry) show(field editform.Field) {
	if e.PlaceHolder != field.Placeholder {
		e.SetPlaceHolder(field.Placeholder)
	}
	if typing := e.canvas.Focused() == e && e.value == field.Value; !typing && e.Text != field.Value {
		e.SetText(field.Value)
	}
	e.value = field.Value
}

func (e *Entry) AcceptsTab() bool { return false }

// FocusGained selects a short value, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.fresh = !e.MultiLine
	if e.fresh {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// MouseUp selects the value again after the click that brought the focus.
func (e *Entry) MouseUp(ev *desktop.MouseEvent) {
	e.Entry.MouseUp(ev)
	if e.fresh && e.SelectedText() == "" && e.Text == e.value {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.fresh = false
}

func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	e.set(e.Text)
}

func (e *Entry) TypedKey(ev *fyne.KeyEvent) {
	if ev.Name != fyne.KeyEscape {
		e.Entry.TypedKey(ev)
		return
	}
	e.SetText(e.value)
	e.leave()
}

// leave ends typing, on Enter or Esc.
func (e *Entry) leave() {
	unchanged := e.Text == e.value
	e.canvas.Unfocus()
	if unchanged {
		e.kept()
	}
}

// Choice is a drop-down that hands the keys it has no use for back to the window.
type Choice struct {
	widget.Select
	canvas fyne.Canvas
}

func newChoice(c fyne.Canvas, changed func(string)) *Choice {
	s := &Choice{canvas: c}
	s.OnChanged = changed
	s.PlaceHolder = " "
	s.ExtendBaseWidget(s)
	return s
}

func (s *Choice) TypedRune(r rune) {
	if r != ' ' {
		s.canvas.Unfocus()
		s.canvas.OnTypedRune()(r)
	}
}

func (s *Choice) TypedKey(ev *fyne.KeyEvent) {
	if _, arrow := kit.Arrows[ev.Name]; arrow || ev.Name == fyne.KeySpace {
		s.Select.TypedKey(ev)
		return
	}
	s.canvas.Unfocus()
	s.canvas.OnTypedKey()(ev)
}
