package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/internal/design/geom"
	"keepwright/ui/internal/display"
)

// listenToKeys takes the keys that no field or dialog wants.
func (s *shell) listenToKeys() {
	c := s.window.Canvas()
	inWork := func(handle func(*workspace)) {
		if s.work != nil && c.Overlays().Top() == nil {
			s.work.do(func() { handle(s.work) })()
		}
	}
	// The toolkit reports a key and then the character that it typed, which alone does not say where the key lies.
	var lastKey fyne.HardwareKey
	c.SetOnTypedRune(func(r rune) {
		if onDesktop(s.app) {
			r = display.Latin(lastKey.ScanCode, r)
		}
		inWork(func(w *workspace) { w.typedRune(r) })
	})
	c.SetOnTypedKey(func(ev *fyne.KeyEvent) {
		lastKey = ev.Physical
		if top := c.Overlays().Top(); top != nil && ev.Name == fyne.KeyEscape && s.dismiss != nil {
			s.dismiss()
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
	unnamedShortcut := ev.Name == fyne.KeyUnknown && w.modifiers() == fyne.KeyModifierShortcutDefault
	if unnamedShortcut && display.IsCommaKey(ev.Physical.ScanCode) {
		w.editor.Deselect()
	}
}

func (w *workspace) typedRune(r rune) {
	switch {
	case r == '?':
		w.showKeys()
	case w.current == 0:
		w.editor.Type(r)
	case w.views[w.current].typed != nil:
		w.views[w.current].typed(r)
	}
}

var arrows = map[fyne.KeyName]geom.Pt{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

func (w *workspace) typedKey(key fyne.KeyName) {
	const panStep = 60
	e := w.editor
	if key == fyne.KeyF1 {
		w.showKeys()
	}
	if w.current != 0 {
		if turn := w.views[w.current].turn; turn != nil {
			turn(int(-arrows[key].X))
		}
		return
	}
	commands := map[fyne.KeyName]func(){
		fyne.KeyEscape: e.Escape, fyne.KeyReturn: e.Enter, fyne.KeyEnter: e.Enter,
		fyne.KeyBackspace: e.Backspace, fyne.KeyDelete: e.Backspace, fyne.KeyF2: w.focusInspector,
		fyne.KeyPageUp: func() { e.StepLevel(1) }, fyne.KeyPageDown: func() { e.StepLevel(-1) },
	}
	switch step, arrow := arrows[key]; {
	case commands[key] != nil:
		commands[key]()
	case arrow && len(e.Selection()) > 0 && !e.Busy():
		e.Nudge(step, w.modifiers()&fyne.KeyModifierShift != 0)
	case arrow:
		e.View.Origin = e.View.Origin.Sub(step.Mul(panStep))
	}
}

func (w *workspace) focusInspector() { w.inspector.focusNext = true }

func (w *workspace) held(key fyne.KeyName, down bool) {
	if key == fyne.KeySpace {
		w.spaceHeld = down
	}
}

// modifiers returns the keys held now. The toolkit's pointer events do not all carry them.
func (w *workspace) modifiers() fyne.KeyModifier {
	driver, ok := w.app.Driver().(desktop.Driver)
	if !ok {
		return 0
	}
	held := driver.CurrentKeyModifiers()
	if held&fyne.KeyModifierAlt != 0 && !w.altUsed {
		w.altUsed = true
		w.keepMenuShut(driver)
	}
	return held
}

// keepMenuShut undoes the toolkit's opening of the menu bar when Alt is let
// go, if Alt was held to suspend snapping.
func (w *workspace) keepMenuShut(driver desktop.Driver) {
	time.AfterFunc(15*time.Millisecond, func() {
		fyne.Do(func() {
			if driver.CurrentKeyModifiers()&fyne.KeyModifierAlt != 0 {
				w.keepMenuShut(driver)
				return
			}
			w.altUsed = false
			if c, ok := w.window.Canvas().(interface{ DismissMenu() bool }); ok {
				c.DismissMenu()
			}
		})
	})
}
