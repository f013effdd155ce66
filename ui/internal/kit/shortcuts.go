package kit

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/internal/design/geom"
)

// OnMac is a variable so that tests can check the Mac's shortcuts on any system.
var OnMac = runtime.GOOS == "darwin"

// Ctrl returns a shortcut with Ctrl, or with Cmd on a Mac.
func Ctrl(key fyne.KeyName) fyne.Shortcut { return chord(key, 0) }

// CtrlShift returns a shortcut with Shift as well.
func CtrlShift(key fyne.KeyName) fyne.Shortcut { return chord(key, fyne.KeyModifierShift) }

// chord steers clear of macOS, which hides a program on Cmd+H and minimises its window on Cmd+M.
func chord(key fyne.KeyName, with fyne.KeyModifier) fyne.Shortcut {
	switch {
	case OnMac && key == fyne.KeyH:
		with |= fyne.KeyModifierShift
	case OnMac && key == fyne.KeyM:
		key = fyne.KeyJ
	}
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | with}
}

// Arrows gives the direction of each arrow key.
var Arrows = map[fyne.KeyName]geom.Pt{
	fyne.KeyLeft:  {X: -1},
	fyne.KeyRight: {X: 1},
	fyne.KeyUp:    {Y: -1},
	fyne.KeyDown:  {Y: 1},
}

// KeyNames rewrites the shortcuts that a text names as this system has them.
func KeyNames(text string) string {
	if !OnMac {
		return text
	}
	macNames := strings.NewReplacer("Ctrl+H", "Cmd+Shift+H", "Ctrl+M", "Cmd+J", "Ctrl", "Cmd", "Alt", "Option")
	return macNames.Replace(text)
}

// BareKey shows a bare key beside an item; the window's key handlers act on it. A Mac's menus show none,
// because there the toolkit adds Cmd to it: Snap's S would take Cmd+S from saving, and
// Cmd+F1 mirrors the displays.
func BareKey(key fyne.KeyName) fyne.Shortcut {
	if OnMac {
		return nil
	}
	return &desktop.CustomShortcut{KeyName: key}
}
