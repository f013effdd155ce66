package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"keepwright/internal/crashlog"
	"keepwright/internal/store"
	"keepwright/ui/internal/exportdialog"
	"keepwright/ui/internal/kit"
	"keepwright/ui/internal/librarydialog"
)

// openLibrary opens the library, or else a stand-in so that the window still works.
func (s *shell) openLibrary() (err error) {
	s.Library, s.trouble = store.Open(s.home)
	if s.trouble != nil {
		s.Library, err = store.StandIn(s.trouble)
	}
	return err
}

// reopenLibrary tries the real library again. An open design goes into it.
func (s *shell) reopenLibrary() {
	library, err := store.Open(s.home)
	s.trouble = err
	if err != nil {
		s.rebuild()
		s.offerRecovery()
		return
	}
	standIn := s.Library
	s.Library = library
	s.applyTheme()
	if s.work == nil {
		s.rebuild()
	} else {
		s.work.Saver.Abandon()
		d := s.work.Design()
		record, _, err := library.Import(d)
		s.openAdded(d, record, err)
	}
	s.Report(standIn.Close())
}

// reportCrash says where the log is, if the program crashed when it last ran.
func (s *shell) reportCrash() {
	path, err := crashlog.Collect(s.home)
	switch {
	case err != nil && s.trouble == nil: // A folder that cannot be used at all is explained on the start screen.
		s.Report(err)
	case path != "":
		s.Inform("Keepwright stopped unexpectedly", "Your designs are in the library, as they were last saved. "+
			"If you report the fault, please include the log of it:\n"+path)
	}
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
	message := s.Prose(kit.Sentence(damage) + "\n" + assurance)
	startEmpty := s.Closing(func() { s.libraryReplaced(damage.StartEmpty()) })
	if damage.Backup == nil {
		s.Panel(title, message, "Cancel", kit.MainButton("Start an empty library", startEmpty))
		return
	}
	s.Panel(title, message, "Cancel",
		kit.Button("Start empty", startEmpty),
		kit.MainButton("Restore the backup", s.Closing(func() { s.libraryReplaced(damage.Recover()) })))
}

// libraryReplaced opens whatever library an attempt to replace it has left, and says how that went.
func (s *shell) libraryReplaced(report string, err error) {
	s.reopenLibrary()
	if err != nil {
		s.Report(err)
		return
	}
	s.Inform("Library replaced", report)
}

// showBackups is offered only while no design is open.
func (s *shell) showBackups() { librarydialog.Backups(s.Host, store.Backups(s.home), s.restoreBackup) }

// restoreBackup lets go of the library, since an open one cannot be replaced, and opens the restored one.
func (s *shell) restoreBackup(backup store.Backup) {
	standIn, err := store.StandIn(errors.New("the library could not be opened after a restore"))
	if err != nil {
		s.Report(err)
		return
	}
	err = s.Library.Close()
	s.Library = standIn
	report := ""
	if err == nil {
		report, err = store.Restore(s.home, backup)
	}
	s.libraryReplaced(report, err)
}

// offerExport says that saving has failed, and offers a file instead.
func (w *workspace) offerExport(err error, more ...fyne.CanvasObject) {
	message := "The latest changes are not in the library: " + err.Error() + ".\n" +
		"They are safe while this window stays open, and Keepwright keeps trying."
	save := kit.MainButton("Save as .keep file…", w.Closing(w.opens(exportdialog.KeepFile)))
	w.Panel("Not saved", w.Prose(message), "Keep working", append(more, save)...)
}
