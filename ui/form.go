package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/editor"
	"keepwright/internal/sheet/look"
	"keepwright/internal/words"
)

// form shows a list of the editor's fields. It keeps its widgets for as long
// as the list has the same shape, so that typing and tabbing are not disturbed.
type form struct {
	refill
	palette *look.Palette
	canvas  fyne.Canvas
	// after is called once a field has been set.
	after func()

	fields  []editor.Field
	show    []func(editor.Field)
	inputs  []fyne.CanvasObject
	problem *fyne.Container
	// showing is set while values are put into the widgets, which is no edit.
	showing bool
}

func newForm(w *workspace) *form {
	return &form{refill: refill{Container: column(3)}, palette: w.palette, canvas: w.window.Canvas(), after: w.changed}
}

// update shows the fields, and reports whether the form's shape changed.
func (f *form) update(fields []editor.Field) bool {
	var shape strings.Builder
	for _, field := range fields {
		fmt.Fprint(&shape, field.Label, field.Control)
	}
	f.fields, f.showing = fields, true
	rebuilt := f.fill(shape.String(), f.build)
	for i, field := range fields {
		f.show[i](field)
	}
	f.showing = false
	return rebuilt
}

func (f *form) build() (rows []fyne.CanvasObject) {
	const labelWidth = 116
	f.show, f.inputs, f.problem = nil, nil, column(0)
	toggles := container.NewGridWithColumns(2)
	for i, field := range f.fields {
		input, show := f.input(i, field)
		f.inputs, f.show = append(f.inputs, input), append(f.show, show)
		if field.Control == editor.Toggle {
			toggles.Add(input)
			continue
		}
		label, height := text(field.Label, textSize, f.palette.Faint), float32(28)
		if field.Control == editor.Paragraph {
			height = 84
		}
		rows = append(rows, arrange(280, height, func(size fyne.Size) {
			place(label, 0, 0, labelWidth, 28)
			place(input, labelWidth, 0, size.Width-labelWidth, size.Height)
		}, label, input))
	}
	return append(append([]fyne.CanvasObject{f.problem}, rows...), toggles)
}

func (f *form) input(i int, field editor.Field) (fyne.CanvasObject, func(editor.Field)) {
	var input fyne.CanvasObject
	set := func(value string) {
		// A widget may lose focus, and so report, after the form has moved on.
		if !f.showing && i < len(f.inputs) && f.inputs[i] == input && value != f.fields[i].Value {
			f.report(f.fields[i].Set(value))
			f.after()
		}
	}
	switch field.Control {
	case editor.Toggle:
		check := widget.NewCheck(field.Label, func(on bool) { set(strconv.FormatBool(on)); f.release() })
		input = check
		return check, func(field editor.Field) { check.SetChecked(field.Value == "true") }
	case editor.Choice:
		choice := widget.NewSelect(nil, func(value string) { set(value); f.release() })
		input = choice
		return choice, func(field editor.Field) {
			if choice.Options = field.Choices; choice.Selected != field.Value {
				choice.Selected = field.Value
				choice.Refresh()
			}
		}
	default:
		entry := newFieldEntry(field.Control == editor.Paragraph, f.canvas, set)
		input = entry
		return entry, entry.show
	}
}

// release gives the keys back to the plan after a click on a control.
func (f *form) release() {
	if !f.showing {
		f.canvas.Unfocus()
	}
}

func (f *form) report(err error) {
	f.problem.Objects = nil
	if err != nil {
		f.problem.Objects = paragraph(words.Capital(err.Error())+".", 12, 280, f.palette.Accent).Objects
	}
	f.problem.Refresh()
}

// fieldEntry applies its text on Enter or on losing focus; Esc takes it back.
type fieldEntry struct {
	widget.Entry
	canvas fyne.Canvas
	set    func(string)
	// value is what the design has.
	value string
}

func newFieldEntry(multiLine bool, c fyne.Canvas, set func(string)) *fieldEntry {
	e := &fieldEntry{canvas: c, set: set}
	e.ExtendBaseWidget(e)
	e.MultiLine, e.Wrapping = multiLine, fyne.TextWrap(fyne.TextTruncateClip)
	if multiLine {
		e.Wrapping = fyne.TextWrapWord
	}
	e.OnSubmitted = func(string) { c.Unfocus() }
	return e
}

func (e *fieldEntry) show(field editor.Field) {
	if e.PlaceHolder != field.Placeholder {
		e.SetPlaceHolder(field.Placeholder)
	}
	if typing := e.canvas.Focused() == e && e.value == field.Value; !typing && e.Text != field.Value {
		e.SetText(field.Value)
	}
	e.value = field.Value
}

func (e *fieldEntry) AcceptsTab() bool { return false }

// FocusGained selects a short value, so that typing replaces it.
func (e *fieldEntry) FocusGained() {
	e.Entry.FocusGained()
	if !e.MultiLine {
		fyne.Do(func() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }) // after the click has placed the cursor
	}
}

func (e *fieldEntry) FocusLost() {
	e.Entry.FocusLost()
	e.set(e.Text)
}

func (e *fieldEntry) TypedKey(ev *fyne.KeyEvent) {
	if ev.Name != fyne.KeyEscape {
		e.Entry.TypedKey(ev)
		return
	}
	e.SetText(e.value)
	e.canvas.Unfocus()
}
