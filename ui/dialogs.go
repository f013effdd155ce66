package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/words"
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

// ask shows content with Cancel and one action, which keeps the dialog open by returning false.
func (s *shell) ask(title string, content fyne.CanvasObject, action string, do func() bool) (submit func()) {
	d := dialog.NewCustomWithoutButtons(title, content, s.window)
	submit = func() {
		if do() {
			d.Hide()
		}
	}
	ok := widget.NewButton("  "+action+"  ", submit)
	ok.Importance = widget.HighImportance
	d.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", d.Hide), ok})
	s.show(d)
	return submit
}

func (s *shell) inform(title, message string) {
	s.show(dialog.NewCustom(title, "  OK  ", s.prose(message), s.window))
}

func (s *shell) confirm(title, message, action string, do func()) {
	d := dialog.NewCustomWithoutButtons(title, s.prose(message), s.window)
	ok := widget.NewButton("  "+action+"  ", func() {
		d.Hide()
		do()
	})
	ok.Importance = widget.HighImportance
	d.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", d.Hide), ok})
	s.show(d)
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

func (s *shell) askName(name string, rename func(string) error) {
	entry, problem := s.newEntry(name), container.NewStack()
	submit := s.ask("Rename design", sizedToFit(dialogWidth, column(6, entry, problem)), "Rename", func() bool {
		err := rename(entry.Text)
		if err != nil {
			problem.Objects = []fyne.CanvasObject{paragraph(words.Capital(err.Error())+".", 12, dialogWidth, s.palette.Accent)}
			problem.Refresh()
		}
		return err == nil
	})
	entry.OnSubmitted = func(string) { submit() }
	entry.focus()
}

func (w *workspace) rename() {
	w.askName(w.editor.State().Design.Name, func(name string) error {
		record, err := w.saver.Rename(name)
		if err == nil {
			w.do(func() { w.editor.SetName(record.Design.Name) })()
		}
		return err
	})
}

func (w *workspace) duplicate() { w.openRecord(w.library.Add(w.editor.State().Design)) }
