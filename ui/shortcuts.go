package ui

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// onMac is a variable so that tests can check the Mac's shortcuts on any system.
var onMac = runtime.GOOS == "darwin"

// ctrl returns a shortcut with Ctrl, or with Cmd on a Mac.
func ctrl(key fyne.KeyName) fyne.Shortcut { return chord(key, 0) }

func ctrlShift(key fyne.KeyName) fyne.Shortcut { return chord(key, fyne.KeyModifierShift) }

// chord steers clear of macOS, which hides a program on Cmd+H and minimises its window on Cmd+M.
func chord(key fyne.KeyName, with fyne.KeyModifier) fyne.Shortcut {
	switch {
	case onMac && key == fyne.KeyH:
		with |= fyne.KeyModifierShift
	case onMac && key == fyne.KeyM:
		key = fyne.KeyJ
	}
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | with}
}

// keyNames rewrites the shortcuts that a text names as this system has them.
func keyNames(text string) string {
	if !onMac {
		return text
	}
	return strings.NewReplacer("Ctrl+H", "Cmd+Shift+H", "Ctrl+M", "Cmd+J", "Ctrl", "Cmd", "Alt", "Option").Replace(text)
}

// plain shows a bare key beside an item; typedKey and typedRune act on it. A Mac's menus show none, because there the
// toolkit adds Cmd to it: Snap's S would take Cmd+S from saving, and Cmd+F1 mirrors the displays.
func plain(key fyne.KeyName) fyne.Shortcut {
	if onMac {
		return nil
	}
	return &desktop.CustomShortcut{KeyName: key}
}
