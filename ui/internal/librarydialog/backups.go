package librarydialog

import (
	"path/filepath"

	"fyne.io/fyne/v2/container"

	"keepwright/internal/store"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// Backups lists the library's backups, and calls restore with one that the user chooses to go back to.
func Backups(h *host.Host, backups []store.Backup, restore func(store.Backup)) {
	if len(backups) == 0 {
		h.Inform("Backups", "There are no backups yet. The first is made when you first change something.")
		return
	}
	rows := kit.Column(4)
	for _, backup := range backups {
		link := kit.Link(h.Palette, "Restore", func() {
			question := "Put the whole library back as it was on " + backup.When() + "?\n" +
				"The library as it is will be kept, so you can change your mind."
			h.Confirm("Restore a backup", question, "Restore", h.Closing(func() { restore(backup) }))
		})
		about := kit.TwoLines(h.Palette, backup.When(), backup.Summary()+", in "+filepath.Base(backup.Path), 380)
		rows.Add(container.NewBorder(nil, nil, nil, container.NewCenter(kit.Padded(0, 12, link)), about))
	}
	showList(h, "Backups", 520, rows)
}
