package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/ui/internal/kit"
)

// The widths of a plain dialog's body and of a large one's, in points.
const (
	DialogWidth     = 420
	WideDialogWidth = 880
)

// Show opens a dialog that Esc closes, and that holds off the menus' shortcuts.
func (h *Host) Show(d dialog.Dialog) {
	under := h.dismiss
	h.dismiss = d.Dismiss
	d.SetOnClosed(func() { h.dismiss = under })
	d.Show()
}

// InDialog reports whether a dialog is open.
func (h *Host) InDialog() bool { return h.dismiss != nil }

// Dismiss closes the dialog on top, if there is one.
func (h *Host) Dismiss() {
	if h.dismiss != nil {
		h.dismiss()
	}
}

// Panel shows content over a button that closes it, and any other buttons after that.
func (h *Host) Panel(title string, content fyne.CanvasObject, closer string, more ...fyne.CanvasObject) dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(title, content, h.Window)
	d.SetButtons(append([]fyne.CanvasObject{kit.Button(closer, d.Hide)}, more...))
	h.Show(d)
	return d
}

// Prose wraps a message to the width of a plain dialog.
func (h *Host) Prose(message string) fyne.CanvasObject {
	return kit.SizedToFit(DialogWidth, kit.Paragraph(message, kit.TextSize, DialogWidth, h.Palette.Ink))
}

// Tall returns a height for a large dialog's body that fits the window.
func (h *Host) Tall() float32 { return min(h.Window.Canvas().Size().Height-150, 600) }

// TwoPanes lays out a large dialog's body.
func (h *Host) TwoPanes(leftWidth, height float32, left, right fyne.CanvasObject) fyne.CanvasObject {
	const gap = 16
	return kit.Arrange(WideDialogWidth, min(height, h.Tall()), func(size fyne.Size) {
		kit.Place(left, 0, 0, leftWidth, size.Height)
		kit.Place(right, leftWidth+gap, 0, size.Width-leftWidth-gap, size.Height)
	}, left, right)
}

// Inform shows a message.
func (h *Host) Inform(title, message string) { h.Panel(title, h.Prose(message), "OK") }

// Report shows an error, if there is one.
func (h *Host) Report(err error) {
	if err != nil {
		h.Inform("That did not work", humanize.OneLine(err.Error()))
	}
}

// Confirm asks before it does something.
func (h *Host) Confirm(title, message, action string, do func()) {
	h.Panel(title, h.Prose(message), "Cancel", kit.MainButton(action, h.Closing(do)))
}

// Closing wraps a button's action so that the dialog on top closes first.
func (h *Host) Closing(do func()) func() {
	return func() {
		h.Unfocus()
		h.Dismiss()
		do()
	}
}

// AskName asks for a name until use accepts one, or the user cancels.
func (h *Host) AskName(title, action, name string, use func(string) error) {
	entry := h.NewEntry(name)
	problem := container.NewStack()
	entry.OnChanged = func(string) { kit.Replace(problem) }
	var asking dialog.Dialog
	submit := func() {
		if err := use(entry.Text); err != nil {
			kit.Replace(problem, kit.Problem(err, DialogWidth, h.Palette))
			return
		}
		asking.Hide()
	}
	entry.OnSubmitted = func(string) { submit() }
	content := kit.SizedToFit(DialogWidth, kit.Column(6, entry, problem))
	asking = h.Panel(title, content, "Cancel", kit.MainButton(action, submit))
	entry.Focus()
}

// Entry is an entry that leaves Esc to its dialog.
type Entry struct {
	widget.Entry
	host *Host
}

// NewEntry returns an entry for a dialog.
func (h *Host) NewEntry(value string) *Entry {
	e := &Entry{host: h}
	e.ExtendBaseWidget(e)
	e.Text = value
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// TypedKey closes the dialog on Esc.
func (e *Entry) TypedKey(ev *fyne.KeyEvent) {
	if ev.Name == fyne.KeyEscape {
		e.host.Dismiss()
		return
	}
	e.Entry.TypedKey(ev)
}

// Focus puts the cursor in the entry and selects its text.
func (e *Entry) Focus() {
	e.host.Window.Canvas().Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}
