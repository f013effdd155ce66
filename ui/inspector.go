package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/costing"
)

// inspector edits the selection, and lists its lines on the bill.
type inspector struct {
	w                      *workspace
	content                *container.Scroll
	heading, title, detail *canvas.Text
	titleRow               fyne.CanvasObject
	form                   *form
	lines                  refill
	// shown tells when there is nothing new to show.
	shown inspected
	// focusNext puts the cursor in the first field at the next refresh.
	focusNext bool
}

type inspected struct {
	estimate *costing.Estimate
	subject  string
}

func newInspector(w *workspace) *inspector {
	p := w.palette
	s := &inspector{
		w: w, heading: heading("", p), title: bold(text("", 15, p.Ink)), detail: trailing(text("", 14, p.Ink)),
		lines: refill{Container: column(2)},
	}
	s.form = w.newForm(func() {
		s.shown.estimate = nil // a refused value must give way to the real one
		w.changed()
	})
	s.titleRow = sized(0, 24, s.title, s.detail)
	s.content = container.NewVScroll(padded(6, inset, column(2, s.heading, s.titleRow, s.form.Container, s.lines.Container)))
	return s
}

// refresh reports whether the inspector's height may have changed.
func (s *inspector) refresh() bool {
	e, p := s.w.editor, s.w.palette
	now := inspected{estimate: e.State().Estimate, subject: fmt.Sprint(e.Selection(), e.Level())}
	if now == s.shown && !s.focusNext {
		return false
	}
	form := e.Inspector()
	setText(s.heading, strings.ToUpper(form.Heading), p.Faint)
	setText(s.title, shorten(form.Title, s.title, 190), p.Ink)
	setText(s.detail, form.Detail, p.Ink)
	setVisible(s.heading, form.Title == "")
	setVisible(s.titleRow, form.Title != "")
	s.form.update(form.Fields)
	if now.subject != s.shown.subject {
		s.form.report(nil)
		s.content.ScrollToTop()
	}
	s.shown = now
	lines := e.SelectedLines()
	s.lines.fill(fmt.Sprint(lines), func() []fyne.CanvasObject { return s.lineRows(lines) })
	s.content.Refresh()
	if s.focusNext {
		s.focusNext = false
		if first, ok := s.form.first.input.(fyne.Focusable); ok {
			s.w.window.Canvas().Focus(first)
		}
	}
	return true
}

func (s *inspector) lineRows(lines []costing.Line) (rows []fyne.CanvasObject) {
	p := s.w.palette
	if len(lines) > 0 {
		rows = append(rows, padded(4, 0, heading("On the bill", p)))
	}
	for _, line := range lines {
		item := text("", 12, p.Ink)
		item.Text = shorten(line.Item, item, 205)
		row := column(0, sized(0, 17, item, trailing(text(line.Price(), 12, p.Ink))), paragraph(line.Explained(), smallSize, panelWidth-2*inset, p.Faint))
		rows = append(rows, newTap(p, row, s.w.do(func() { s.w.editor.Reveal(line.Parts) })))
	}
	return rows
}
