package ui

import (
	"maps"
	"math"
	"testing"

	"fyne.io/fyne/v2"

	"keepwright/internal/design/geom"
	"keepwright/ui/internal/kit"
)

// macChord is a key with Cmd, and with Shift or without.
type macChord struct {
	key   fyne.KeyName
	shift bool
}

// takenByMacOS is what the system, or the menus that every program has, do with Cmd and a key.
var takenByMacOS = map[macChord]string{
	{key: fyne.KeyH}:                     "Hide",
	{key: fyne.KeyM}:                     "Minimise",
	{key: fyne.KeyQ}:                     "Quit",
	{key: fyne.KeyW}:                     "Close the window",
	{key: fyne.KeySpace}:                 "Spotlight",
	{key: fyne.KeyTab}:                   "Next program",
	{key: fyne.KeyBackTick}:              "Next window",
	{key: fyne.KeyF1}:                    "Mirror the displays",
	{key: fyne.KeyF3}:                    "Show the desktop",
	{key: fyne.KeyF5}:                    "VoiceOver",
	{key: fyne.KeyQ, shift: true}:        "Log out",
	{key: fyne.KeyTab, shift: true}:      "Previous program",
	{key: fyne.KeyBackTick, shift: true}: "Previous window",
	{key: fyne.KeySlash, shift: true}:    "Search the menus",
	{key: fyne.Key3, shift: true}:        "Screenshot",
	{key: fyne.Key4, shift: true}:        "Screenshot of an area",
	{key: fyne.Key5, shift: true}:        "Screenshot tools",
	{key: fyne.Key6, shift: true}:        "Screenshot of the Touch Bar",
}

func TestOnAMacNoShortcutIsTheSystemsOrAnotherItems(t *testing.T) {
	defer func(was bool) { kit.OnMac = was }(kit.OnMac)
	kit.OnMac = true
	u := newUser(t)
	u.Tap("Blank plan")
	taken := maps.Clone(takenByMacOS)
	for _, menu := range u.Window.MainMenu().Items {
		for _, item := range menu.Items {
			shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut)
			if !ok {
				continue
			}
			// A Mac's menu adds Cmd to a bare key, so only Shift tells two shortcuts apart.
			keys := macChord{key: shortcut.Key(), shift: shortcut.Mod()&fyne.KeyModifierShift != 0}
			if other := taken[keys]; other != "" && other != item.Label {
				t.Errorf("%q has the keys of %q", item.Label, other)
			}
			taken[keys] = item.Label
		}
	}
	if taken[macChord{key: fyne.KeyJ}] != "Mirror left to right" ||
		taken[macChord{key: fyne.KeyH, shift: true}] != "History…" {
		t.Errorf("the shortcuts are %v", taken)
	}
	u.pick("Keys")
	u.MustSee("Cmd+R, Cmd+J")
	u.MustSee("Cmd+K, Cmd+Shift+H")
}

func TestScrollingPansBothWaysUnlessTheWheelIsSetToZoom(t *testing.T) {
	u := newUser(t)
	u.Tap("Blank plan")
	view := &u.work.Editor.View
	before := *view
	u.surface().Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(7, -12)})
	if view.Scale != before.Scale || view.Origin != before.Origin.Add(geom.XY(7, -12)) {
		t.Errorf("the view went from %v to %v", before, *view)
	}

	u.pick("Mouse wheel zooms")
	u.closeAll()
	again := newUserAt(t, u.home)
	again.newDesign()
	again.surface().Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 25)})
	if zoom := again.work.Editor.View.Percent(); math.Abs(zoom-115) > 1e-6 {
		t.Errorf("one notch zooms to %v%%", zoom)
	}
}
