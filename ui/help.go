package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/edit/editor"
)

var (
	drawingKeys = [][2]string{
		{"Same letter again", "The tool's next kind"},
		{"25, 12'6\", 50x30", "Type a size, then Enter"},
		{"Enter, double-click", "End a chain of walls"},
		{"Backspace", "Take back a corner"},
		{"Esc", "Cancel, then put the tool down"},
		{"S, hold Alt", "Snap on or off; suspend it"},
		{"Hold Shift", "Squares and 15° steps"},
	}
	editingKeys = [][2]string{
		{"Shift+click", "Add to the selection"},
		{"Click again", "Select a room or a side"},
		{"Double-click a handle", "Add or remove a corner"},
		{"Arrows, with Shift", "Nudge by the grid, or 1'"},
		{"F2", "Type in the inspector"},
		{"Ctrl+X, C, V, D; Del", "Cut, copy, paste, duplicate; delete"},
		{"Ctrl+R, Ctrl+M", "Rotate, mirror"},
		{"Ctrl+F, Ctrl+B", "Bring to front, send to back"},
		{"Ctrl+T", "Towers on every corner"},
		{"Ctrl+U", "Copy story up"},
		{"Ctrl+Z", "Undo"},
		{"Ctrl+Y, Ctrl+Shift+Z", "Redo"},
	}
	viewKeys = [][2]string{
		{"Middle or Space+drag", "Pan"},
		{"+ and -", "Zoom"},
		{"Ctrl+0", "Fit to window"},
		{"PgUp, PgDn", "Story above, below"},
		{"Ctrl+1, 2, 3…", "Switch view"},
		{"Ctrl+K, Ctrl+H", "Savings, history"},
	}
)

func (s *shell) showKeys() {
	var tools [][2]string
	for _, tool := range editor.Tools {
		tools = append(tools, [2]string{string(tool.Key), tool.Name})
	}
	group := func(title string, keys [][2]string) fyne.CanvasObject {
		rows := column(0, padded(4, 0, heading(title, s.palette)))
		for _, key := range keys {
			key[0] = keyNames(key[0])
			rows.Add(across(0, sized(160, 21, bold(text(key[0], 12.5, s.palette.Ink))), sized(225, 21, text(key[1], 12.5, s.palette.Ink))))
		}
		return rows
	}
	scrolling := [2]string{"Scroll, Ctrl+scroll", "Pan, zoom"}
	if s.wheelZooms {
		scrolling[1] = "Zoom, pan"
	}
	keys := container.NewGridWithColumns(2,
		column(8, group("Tools", tools), group("Drawing", drawingKeys)),
		column(8, group("Editing", editingKeys), group("Viewing", append([][2]string{scrolling}, viewKeys...))))
	size := keys.MinSize()
	s.panel("Keys", sized(size.Width, min(size.Height, s.tall()), container.NewVScroll(keys)), "Close")
}

const credits = `A stronghold designer and cost estimator, under the MIT licence.

Prices follow the Basic Fantasy Role-Playing Game, 4th edition, copyright Chris Gonnerman (CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0). Structural points and unit capacity follow Autarch's notes on Domains at War for ACKS. Sieges also follow Ultimate Strongholds (copyright 2018 Legendary Games, by Ben Walklate and Jason Nelson), and Wizards of the Coast's AD&D and third edition. Keepwright carries their figures in its own words, and is endorsed by none of them.

The Noto fonts are copyright Google, under the SIL Open Font License 1.1. The Open Game License and the licences of the libraries come with the program, in its "licenses" folder.`

func (s *shell) showAbout() { s.inform("Keepwright "+s.app.Metadata().Version, credits) }
