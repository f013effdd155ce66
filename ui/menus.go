package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/editor"
)

// menus is the menu bar, with the items whose label or state follows the editor.
type menus struct {
	w     *workspace
	main  *fyne.MainMenu
	watch []func()
	shown string
}

var separator = fyne.NewMenuItemSeparator

// item makes a menu item. The toolkit offers a shortcut to the menus before a
// focused field or an open dialog, so the item passes on what is theirs.
func (s *shell) item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		c := s.window.Canvas()
		_, custom := shortcut.(*desktop.CustomShortcut)
		switch field, typing := c.Focused().(fyne.Shortcutable); {
		case typing && shortcut != nil && !custom:
			field.TypedShortcut(shortcut)
		case s.dismiss != nil:
		case s.work != nil:
			s.work.do(action)()
		default:
			action()
		}
	}}
}

func (s *shell) fileMenu(more ...*fyne.MenuItem) *fyne.Menu {
	quit := &fyne.MenuItem{Label: "Quit", Shortcut: ctrl(fyne.KeyQ), Action: s.quit, IsQuit: true}
	items := []*fyne.MenuItem{s.item("New design", ctrl(fyne.KeyN), s.newDesign), s.item("Generate…", ctrl(fyne.KeyG), s.showGenerator),
		s.item("Open .keep file…", ctrl(fyne.KeyO), s.chooseFileToOpen)}
	return fyne.NewMenu("File", append(append(items, more...), separator(), quit)...)
}

func (s *shell) themeItem() *fyne.MenuItem {
	item := s.item("Dark theme", nil, s.toggleTheme)
	item.Checked = s.palette.Dark
	return item
}

func (s *shell) helpMenu() *fyne.Menu {
	return fyne.NewMenu("Help", s.item("Keys", plain(fyne.KeyF1), s.showKeys), s.item("About Keepwright", nil, s.showAbout))
}

func (s *shell) startMenu() *fyne.MainMenu {
	return fyne.NewMainMenu(s.fileMenu(), fyne.NewMenu("View", s.themeItem()), s.helpMenu())
}

func newMenus(w *workspace) *menus {
	m, e := &menus{w: w}, w.editor
	file := w.fileMenu(
		w.item("Library", ctrl(fyne.KeyL), w.showStart), separator(),
		w.item("Rename…", nil, w.rename), w.item("Duplicate design", nil, w.duplicate), w.item("History…", ctrl(fyne.KeyH), w.showHistory), separator(),
		w.item("Save as .keep file…", ctrl(fyne.KeyS), w.exportKeep),
		w.item("Export build sheet…", ctrl(fyne.KeyP), w.exportSheet),
		w.item("Export GM sheet…", nil, w.exportGMSheet),
		w.item("Export picture, table or map…", ctrl(fyne.KeyE), w.exportView),
	)
	design := fyne.NewMenu("Design",
		w.item("Add story on top", nil, e.AddStory), w.item("Copy story up", ctrl(fyne.KeyU), e.CopyStoryUp),
		w.item("Remove story", nil, e.RemoveStory), w.item("Add dungeon level", nil, m.onPlan(e.AddDungeonLevel)), separator(),
		w.item("Towers on every corner", ctrl(fyne.KeyT), e.TowersOnCorners), w.item("Number rooms", nil, e.NumberRooms), separator(),
		w.item("Add a part…", ctrl(fyne.KeyI), w.showParts), w.item("Save selection as a part…", nil, w.savePart), separator(),
		w.item("Kind, site, budget and rulings", ctrl(fyne.KeyComma), e.Deselect),
		w.item("Price books…", nil, w.showBooks), w.item("Other costs…", nil, w.showExtras), separator(),
		w.item("Savings and fit to budget…", ctrl(fyne.KeyK), w.showAdvice), w.item("Compare…", nil, func() { w.showComparison() }),
	)
	m.main = fyne.NewMainMenu(file, m.editMenu(), m.viewMenu(), design, w.helpMenu())
	w.window.Canvas().AddShortcut(ctrlShift(fyne.KeyZ), func(fyne.Shortcut) { w.item("", nil, e.Redo).Action() })
	return m
}

func (m *menus) onPlan(command func()) func() {
	return func() {
		m.w.current = 0
		command()
	}
}

// history makes an item that names the edit it will undo or redo.
func (m *menus) history(verb string, shortcut fyne.Shortcut, label func() string, action func()) *fyne.MenuItem {
	item := m.w.item(verb, shortcut, action)
	m.watch = append(m.watch, func() {
		item.Label, item.Disabled = strings.TrimSpace(verb+" "+strings.ToLower(label())), label() == ""
	})
	return item
}

func (m *menus) checked(item *fyne.MenuItem, on func() bool) *fyne.MenuItem {
	m.watch = append(m.watch, func() { item.Checked = on() })
	return item
}

func (m *menus) editMenu() *fyne.Menu {
	e := m.w.editor
	items := []*fyne.MenuItem{
		m.history("Undo", &fyne.ShortcutUndo{}, e.UndoLabel, e.Undo), m.history("Redo", &fyne.ShortcutRedo{}, e.RedoLabel, e.Redo), separator(),
	}
	items = append(items, m.w.selectionItems()...)
	return fyne.NewMenu("Edit", append(items, separator(), m.w.selectAllItem())...)
}

func (w *workspace) selectAllItem() *fyne.MenuItem {
	return w.item("Select all", &fyne.ShortcutSelectAll{}, w.editor.SelectAll)
}

func (w *workspace) pasteItem() *fyne.MenuItem {
	return w.item("Paste", &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}, w.editor.Paste)
}

func (w *workspace) selectionItems() []*fyne.MenuItem {
	e, clipboard := w.editor, w.app.Clipboard()
	return []*fyne.MenuItem{
		w.item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, e.Cut), w.item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, e.Copy), w.pasteItem(),
		w.item("Duplicate", ctrl(fyne.KeyD), e.Duplicate), w.item("Delete", plain(fyne.KeyDelete), e.Delete), separator(),
		w.item("Rotate 90°", ctrl(fyne.KeyR), func() { e.Rotate(90) }), w.item("Rotate 15°", ctrlShift(fyne.KeyR), func() { e.Rotate(15) }),
		w.item("Mirror left to right", ctrl(fyne.KeyM), func() { e.Mirror(true) }),
		w.item("Mirror top to bottom", ctrlShift(fyne.KeyM), func() { e.Mirror(false) }), separator(),
		w.item("Bring to front", ctrl(fyne.KeyF), e.BringToFront), w.item("Send to back", ctrl(fyne.KeyB), e.SendToBack),
	}
}

func (m *menus) viewMenu() *fyne.Menu {
	w, e := m.w, m.w.editor
	var items []*fyne.MenuItem
	for i, v := range w.views {
		items = append(items, w.item(v.name, ctrl(fyne.KeyName(fmt.Sprint(i+1))), func() { w.current = i }))
	}
	items = append(items, separator(),
		w.item("Zoom in", plain(fyne.KeyPlus), func() { w.typedRune('+') }), w.item("Zoom out", plain(fyne.KeyMinus), func() { w.typedRune('-') }),
		w.item("Fit to window", ctrl(fyne.Key0), w.fitView),
		m.checked(w.item("Mouse wheel zooms", nil, w.toggleWheel), func() bool { return w.wheelZooms }), separator(),
		w.item("Story above", nil, func() { e.StepLevel(1) }), w.item("Story below", nil, func() { e.StepLevel(-1) }), separator(),
		m.checked(w.item("Snap", plain(fyne.KeyS), func() { e.Snap = !e.Snap }), func() bool { return e.Snap }),
	)
	for _, grid := range editor.Grids {
		item := w.item("Snap to "+humanize.Feet(grid), nil, func() { e.Snap, e.Grid = true, grid })
		items = append(items, m.checked(item, func() bool { return e.Grid == grid }))
	}
	return fyne.NewMenu("View", append(items, separator(), w.themeItem())...)
}

func (m *menus) refresh() {
	e := m.w.editor
	if now := fmt.Sprint(e.UndoLabel(), "|", e.RedoLabel(), e.Snap, e.Grid, m.w.wheelZooms); now != m.shown {
		m.shown = now
		for _, update := range m.watch {
			update()
		}
		m.main.Refresh()
	}
}

func (w *workspace) contextMenu(actions []editor.Action) *fyne.Menu {
	if len(w.editor.Selection()) == 0 {
		return fyne.NewMenu("", w.pasteItem(), w.selectAllItem(), w.item("Fit to window", ctrl(fyne.Key0), w.fitView))
	}
	var items []*fyne.MenuItem
	for _, action := range actions {
		items = append(items, w.item(action.Label, nil, func() {
			action.Run()
			w.inspector.focusNext = slices.ContainsFunc(w.editor.Selection(), func(r editor.Ref) bool { return r.Kind == editor.Room })
		}))
	}
	if len(items) > 0 {
		items = append(items, separator())
	}
	return fyne.NewMenu("", append(items, w.selectionItems()...)...)
}
