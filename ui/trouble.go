package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/humanize"
	"keepwright/internal/store"
)

// openLibrary opens the library, or else a stand-in so that the window still works.
func (s *shell) openLibrary() (err error) {
	if s.library, s.trouble = store.Open(s.home); s.trouble != nil {
		s.library, err = store.StandIn(s.trouble)
	}
	return err
}

// reopenLibrary tries the real library again. An open design goes into it.
func (s *shell) reopenLibrary() {
	library, err := store.Open(s.home)
	if s.trouble = err; err != nil {
		s.rebuild()
		s.offerRecovery()
		return
	}
	_ = s.library.Close() // the stand-in holds nothing
	s.library = library
	s.applyTheme()
	if s.work == nil {
		s.rebuild()
		return
	}
	s.work.saver.Abandon()
	d := s.work.editor.State().Design
	record, _, err := library.Import(d)
	s.openAdded(d, record, err)
}

// offerRecovery asks what should take the library's place, if it is damaged or missing.
func (s *shell) offerRecovery() {
	damage, ok := errors.AsType[*store.Damage](s.trouble)
	if !ok {
		return
	}
	title := "Damaged library"
	assurance := "The damaged file will be set aside, not overwritten."
	if damage.Missing {
		title = "Missing library"
		assurance = "Whichever you choose, the backups are kept."
	}
	message := s.prose(humanize.Capital(damage.Error()) + ".\n" + assurance)
	startEmpty := s.closing(func() { s.libraryReplaced(damage.StartEmpty()) })
	if damage.Backup == nil {
		s.panel(title, message, "Cancel", mainButton("Start an empty library", startEmpty))
		return
	}
	s.panel(title, message, "Cancel",
		button("Start empty", startEmpty),
		mainButton("Restore the backup", s.closing(func() { s.libraryReplaced(damage.Recover()) })))
}

// libraryReplaced opens whatever library an attempt to replace it has left, and says how that went.
func (s *shell) libraryReplaced(report string, err error) {
	s.reopenLibrary()
	if !s.failed(err) {
		s.inform("Library replaced", report)
	}
}

// troubleBanner says on the start screen that nothing will be saved.
func (s *shell) troubleBanner() fyne.CanvasObject {
	message := humanize.Capital(s.trouble.Error()) + ". You can still draw, print and save .keep files."
	return s.banner(message, s.reopenLibrary)
}

// backupBanner says on the start screen that the latest work is in no backup.
func (s *shell) backupBanner(err error) fyne.CanvasObject {
	return s.banner(humanize.Capital(err.Error())+". Your work is saved, but has no second copy.", func() {
		s.libraryChanged(s.library.BackUp())
	})
}

func (s *shell) banner(message string, retry func()) fyne.CanvasObject {
	return container.NewBorder(nil, nil, nil, container.NewCenter(button("Try again", retry)),
		paragraph(message, textSize, 760, s.palette.Accent))
}

// offerExport says that saving has failed, and offers a file instead.
func (w *workspace) offerExport(err error, more ...fyne.CanvasObject) {
	message := "The latest changes are not in the library: " + err.Error() + ".\nThey are safe while this window stays open, and Keepwright keeps trying."
	w.panel("Not saved", w.prose(message), "Keep working", append(more, mainButton("Save as .keep file…", w.closing(w.exportKeep)))...)
}
