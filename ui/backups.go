package ui

import (
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2/container"

	"keepwright/internal/store"
)

// showBackups lists the library's backups, to go back to one. It is offered only while no design is open.
func (s *shell) showBackups() {
	backups := store.Backups(s.home)
	if len(backups) == 0 {
		s.inform("Backups", "There are no backups yet. The first is made when you first change something.")
		return
	}
	rows := column(4)
	for _, backup := range backups {
		restore := link(s.palette, "Restore", func() {
			question := "Put the whole library back as it was on " + backup.When() + "?\n" +
				"The library as it is will be kept, so you can change your mind."
			s.confirm("Restore a backup", question, "Restore", s.closing(func() { s.restoreBackup(backup) }))
		})
		about := s.twoLines(backup.When(), backup.Summary()+", in "+filepath.Base(backup.Path), 380)
		rows.Add(container.NewBorder(nil, nil, nil, container.NewCenter(padded(0, 12, restore)), about))
	}
	s.panel("Backups", sized(520, min(s.tall(), rows.MinSize().Height), container.NewVScroll(rows)), "Close")
}

// restoreBackup lets go of the library, since an open one cannot be replaced, and opens the restored one.
func (s *shell) restoreBackup(backup store.Backup) {
	standIn, err := store.StandIn(errors.New("the library could not be opened after a restore"))
	if s.failed(err) {
		return
	}
	err = s.library.Close()
	s.library = standIn
	report := ""
	if err == nil {
		report, err = store.Restore(s.home, backup)
	}
	s.libraryReplaced(report, err)
}
