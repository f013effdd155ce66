package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
)

const dialogWidth = 420

// show opens a dialog that Esc closes, and that holds off the menus' shortcuts.
func (s *shell) show(d dialog.Dialog) {
	under := s.dismiss
	s.dismiss = d.Dismiss
	d.SetOnClosed(func() { s.dismiss = under })
	d.Show()
}

func (s *shell) prose(message string) fyne.CanvasObject {
	return sizedToFit(dialogWidth, paragraph(message, textSize, dialogWidth, s.palette.Ink))
}

func sizedToFit(width float32, o fyne.CanvasObject) fyne.CanvasObject {
	return column(0, sized(width, 0), o)
}

func button(label string, do func()) *widget.Button { return widget.NewButton("  "+label+"  ", do) }

func mainButton(label string, do func()) *widget.Button {
	b := button(label, do)
	b.Importance = widget.HighImportance
	return b
}

// panel shows content with a button that closes it, before any others.
func (s *shell) panel(title string, content fyne.CanvasObject, closer string, buttons ...fyne.CanvasObject) (hide func()) {
	d := dialog.NewCustomWithoutButtons(title, content, s.window)
	d.SetButtons(append([]fyne.CanvasObject{button(closer, d.Hide)}, buttons...))
	s.show(d)
	return d.Hide
}

// tall returns a height for a large dialog's body that fits the window.
func (s *shell) tall() float32 { return min(s.window.Canvas().Size().Height-150, 600) }

// twoPanes lays out a large dialog's body.
func (s *shell) twoPanes(leftWidth, height float32, left, right fyne.CanvasObject) fyne.CanvasObject {
	return arrange(880, min(height, s.tall()), func(size fyne.Size) {
		place(left, 0, 0, leftWidth, size.Height)
		place(right, leftWidth+16, 0, size.Width-leftWidth-16, size.Height)
	}, left, right)
}

// ask shows content with Cancel and one action, which keeps the dialog open by returning false.
func (s *shell) ask(title string, content fyne.CanvasObject, action string, do func() bool) (submit func()) {
	var hide func()
	submit = func() {
		if do() {
			hide()
		}
	}
	hide = s.panel(title, content, "Cancel", mainButton(action, submit))
	return submit
}

func (s *shell) inform(title, message string) { s.panel(title, s.prose(message), "OK") }

func (s *shell) confirm(title, message, action string, do func()) {
	s.panel(title, s.prose(message), "Cancel", mainButton(action, s.closing(do)))
}

// closing wraps a button's action so that its dialog closes first.
func (s *shell) closing(do func()) func() {
	return func() {
		s.window.Canvas().Unfocus() // applies a half-typed field
		s.dismiss()
		do()
	}
}

// dialogEntry is an entry that leaves Esc to its dialog.
type dialogEntry struct {
	widget.Entry
	s *shell
}

func (s *shell) newEntry(value string) *dialogEntry {
	e := &dialogEntry{s: s}
	e.ExtendBaseWidget(e)
	e.Text, e.Wrapping = value, fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

func (e *dialogEntry) TypedKey(ev *fyne.KeyEvent) {
	if ev.Name == fyne.KeyEscape {
		e.s.dismiss()
		return
	}
	e.Entry.TypedKey(ev)
}

func (e *dialogEntry) focus() {
	e.s.window.Canvas().Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (s *shell) askName(title, action, name string, rename func(string) error) {
	entry, problem := s.newEntry(name), container.NewStack()
	clearOnTyping(entry, problem)
	submit := s.ask(title, sizedToFit(dialogWidth, column(6, entry, problem)), action, func() bool {
		err := rename(entry.Text)
		if err != nil {
			problem.Objects = []fyne.CanvasObject{paragraph(humanize.Capital(err.Error())+".", 12, dialogWidth, s.palette.Accent)}
			problem.Refresh()
		}
		return err == nil
	})
	entry.OnSubmitted = func(string) { submit() }
	entry.focus()
}

func (w *workspace) rename() {
	w.askName("Rename design", "Rename", w.editor.State().Design.Name, func(name string) error {
		record, err := w.saver.Rename(name)
		if err == nil {
			w.do(func() { w.editor.SetName(record.Design.Name) })()
		}
		return err
	})
}

func (w *workspace) duplicate() { w.add(w.editor.State().Design) }
