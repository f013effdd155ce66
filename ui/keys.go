package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/internal/edit/tools"
	"keepwright/ui/internal/display"
	"keepwright/ui/internal/helpdialog"
	"keepwright/ui/internal/host"
)

// listenToKeys takes the keys that no field or dialog wants.
func (s *shell) listenToKeys() {
	c := s.Window.Canvas()
	inWork := func(handle func(*workspace)) {
		if s.work != nil && c.Overlays().Top() == nil {
			s.work.Do(func() { handle(s.work) })()
		}
	}
	// The toolkit reports a key and then the character that it typed, which alone does not say where the key lies.
	var lastKey fyne.HardwareKey
	c.SetOnTypedRune(func(r rune) {
		if onDesktop(s.App) {
			r = display.Latin(lastKey.ScanCode, r)
		}
		inWork(func(w *workspace) { w.typedRune(r) })
	})
	c.SetOnTypedKey(func(ev *fyne.KeyEvent) {
		lastKey = ev.Physical
		if ev.Name == fyne.KeyEscape && c.Overlays().Top() != nil {
			s.Dismiss()
			return
		}
		inWork(func(w *workspace) { w.typedKey(ev.Name) })
	})
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(ev *fyne.KeyEvent) { inWork(func(w *workspace) { w.keyDown(ev) }) })
		keyboard.SetOnKeyUp(func(ev *fyne.KeyEvent) { inWork(func(w *workspace) { w.held(ev.Name, false) }) })
	}
}

// keyDown also acts on Ctrl+comma where the layout has a letter on that key. The toolkit finds every other shortcut
// by its place on the keyboard.
func (w *workspace) keyDown(ev *fyne.KeyEvent) {
	w.held(ev.Name, true)
	unnamedShortcut := ev.Name == fyne.KeyUnknown && w.Modifiers() == fyne.KeyModifierShortcutDefault
	if unnamedShortcut && display.IsCommaKey(ev.Physical.ScanCode) {
		w.showDesignSettings()
	}
}

// showDesignSettings brings up the whole design's fields, which the plan's inspector shows while nothing is selected.
func (w *workspace) showDesignSettings() {
	w.Tab = host.PlanTab
	if w.Editor.Tool() == tools.Tracing {
		w.Editor.SetTool(tools.Select) // The inspector would go on showing the tracing.
	}
	w.Editor.Deselect()
}

func (w *workspace) held(key fyne.KeyName, down bool) {
	if key == fyne.KeySpace {
		w.plan.SpaceHeld = down
	}
}

func (w *workspace) typedRune(r rune) {
	if r == '?' {
		helpdialog.Keys(w.Host)
	} else if take := w.view().Rune; take != nil {
		take(r)
	}
}

func (w *workspace) typedKey(key fyne.KeyName) {
	if key == fyne.KeyF1 {
		helpdialog.Keys(w.Host)
	} else if take := w.view().Key; take != nil {
		take(key)
	}
}
