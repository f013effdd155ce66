package ui

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/editor"
	"keepwright/model"
)

// form shows a list of the editor's fields. A field keeps its widget while
// others come and go, so that typing and tabbing are not disturbed.
type form struct {
	refill
	palette *mapstyle.Palette
	canvas  fyne.Canvas
	// after is called once a field has been set.
	after      func()
	labelWidth float32

	rows    map[string]*formRow
	first   *formRow
	problem *fyne.Container
	// refused is what the form showed when a value was last refused. The reason goes when that changes.
	refused, shown circumstances
	shell          *shell
	// showing is set while values are put into the widgets, which is no edit.
	showing bool
}

// circumstances are what a refusal may have depended on.
type circumstances struct {
	design *model.Design
	values string
}

type formRow struct {
	// field is empty while the row is not on the form.
	field          editor.Field
	content, input fyne.CanvasObject
	show           func(editor.Field)
}

func (s *shell) newForm(after func()) *form {
	return &form{
		refill: refill{Container: column(1)}, palette: s.palette, canvas: s.window.Canvas(), after: after, labelWidth: 116,
		rows: map[string]*formRow{}, problem: column(0), shell: s,
	}
}

// update shows the fields.
func (f *form) update(fields []editor.Field) {
	f.shown = f.circumstances(fields)
	if f.shown != f.refused {
		f.report(nil)
	}
	for _, row := range f.rows {
		row.field = editor.Field{}
	}
	f.showing = true
	defer func() { f.showing = false }()
	var keys []string
	rows := []fyne.CanvasObject{f.problem}
	var toggles *fyne.Container
	for i, field := range fields {
		key := fmt.Sprint(field.Label, field.Control)
		if f.rows[key] == nil {
			f.rows[key] = f.newRow(field)
		}
		row := f.rows[key]
		row.field, keys = field, append(keys, key)
		row.show(field)
		if i == 0 {
			f.first = row
		}
		switch {
		case field.Control != editor.Toggle:
			rows, toggles = append(rows, row.content), nil
		case toggles == nil || len(toggles.Objects) == 3:
			toggles = across(10, row.input)
			rows = append(rows, toggles)
		default:
			toggles.Objects = append(toggles.Objects, row.input)
		}
	}
	f.fill(fmt.Sprint(keys), func() []fyne.CanvasObject { return rows })
}

func (f *form) circumstances(fields []editor.Field) (now circumstances) {
	if w := f.shell.work; w != nil {
		now.design = w.editor.State().Design
	}
	var values []string
	for _, field := range fields {
		values = append(values, field.Label, field.Value)
	}
	now.values = fmt.Sprint(values)
	return now
}

// withdraw takes back a refusal, here and on the status line, when the user gives up on the value.
func (f *form) withdraw() {
	if len(f.problem.Objects) == 0 {
		return
	}
	f.report(nil)
	if w := f.shell.work; w != nil {
		w.editor.DropComplaint()
	}
	f.after()
}

func (f *form) newRow(field editor.Field) *formRow {
	const lineHeight = 28
	row, labelWidth := &formRow{}, f.labelWidth
	set := func(value string) {
		if !f.showing && row.field.Set != nil && value != row.field.Value {
			f.report(row.field.Set(value))
			f.after()
		}
	}
	height := float32(lineHeight)
	switch field.Control {
	case editor.Toggle:
		check := widget.NewCheck(field.Label, func(on bool) { set(strconv.FormatBool(on)); f.release() })
		row.input, row.show = check, func(field editor.Field) {
			if on := field.Value == "true"; check.Checked != on || check.Partial != field.Mixed {
				check.Checked = on
				check.Partial = field.Mixed
				check.Refresh()
			}
		}
	case editor.Choice:
		choice := newChoice(f.canvas, func(value string) { set(value); f.release() })
		row.input, row.show = choice, func(field editor.Field) {
			choice.Options = field.Choices
			placeholder := cmp.Or(field.Placeholder, " ") // the toolkit has words of its own for an empty one
			if choice.Selected != field.Value || choice.PlaceHolder != placeholder {
				choice.PlaceHolder = placeholder
				choice.Selected = field.Value
				choice.Refresh()
			}
		}
	case editor.Paragraph:
		height *= 3
		fallthrough
	default:
		entry := newFieldEntry(field.Control, f.canvas, set, f.withdraw)
		row.input, row.show = entry, entry.show
	}
	if field.Control != editor.Toggle {
		label := text(field.Label, textSize, f.palette.Faint)
		row.content = arrange(labelWidth+100, height, func(size fyne.Size) {
			place(label, 0, 0, labelWidth, lineHeight)
			place(row.input, labelWidth, 0, size.Width-labelWidth, size.Height)
		}, label, row.input)
	}
	return row
}

// release gives the keys back to the plan after a click on a control.
func (f *form) release() {
	if !f.showing {
		f.canvas.Unfocus()
	}
}

func (f *form) report(err error) {
	if err == nil && len(f.problem.Objects) == 0 {
		return
	}
	f.problem.Objects = nil
	if err != nil {
		f.refused = f.shown
		f.problem.Objects = paragraph(humanize.Capital(err.Error())+".", 12, max(f.Size().Width, 200), f.palette.Accent).Objects
	}
	f.problem.Refresh()
}
