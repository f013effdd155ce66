// Package librarydialog holds the dialogs onto what the library keeps: the bin, the backups, a design's history, the
// parts, and the comparison of any two designs.
package librarydialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// Bin lists the deleted designs. It calls changed after an attempt to restore or purge one.
func Bin(h *host.Host, changed func(error)) {
	entries, err := h.Library.Bin()
	if err != nil {
		h.Report(err)
		return
	}
	p := h.Palette
	rows := kit.Column(4)
	for _, entry := range entries {
		restore := kit.Link(p, "Restore", h.Closing(func() { changed(h.Library.Undelete(entry.ID)) }))
		purge := kit.Link(p, "Delete for good", func() {
			question := "Delete \"" + entry.Name + "\" and its history? This cannot be undone."
			h.Confirm("Delete for good", question, "Delete", h.Closing(func() { changed(h.Library.Purge(entry.ID)) }))
		})
		about := kit.TwoLines(p, entry.Name, entry.Summary()+". Last changed "+entry.When(), 380)
		rows.Add(container.NewBorder(nil, nil, nil, container.NewCenter(kit.Across(2, restore, purge)), about))
	}
	showList(h, "Bin", 580, rows)
}

func showList(h *host.Host, title string, width float32, rows *fyne.Container) {
	h.Panel(title, kit.Sized(width, min(h.Tall(), rows.MinSize().Height), container.NewVScroll(rows)), "Close")
}
