package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/store"
	"keepwright/internal/words"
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

// offerRecovery asks whether to replace the library, if it is damaged.
func (s *shell) offerRecovery() {
	damage, ok := errors.AsType[*store.Damage](s.trouble)
	if !ok {
		return
	}
	action := "Restore the backup"
	if damage.Backup == nil {
		action = "Start an empty library"
	}
	s.confirm("Damaged library", words.Capital(damage.Error())+".\nThe damaged file will be set aside, not overwritten.", action, func() {
		report, err := damage.SetAside()
		if s.reopenLibrary(); !s.failed(err) {
			s.inform("Library replaced", report)
		}
	})
}

// troubleBanner says on the start screen that nothing will be saved.
func (s *shell) troubleBanner() fyne.CanvasObject {
	message := words.Capital(s.trouble.Error()) + ". You can still draw, print and save .keep files."
	return container.NewBorder(nil, nil, nil, container.NewCenter(button("Try again", s.reopenLibrary)), paragraph(message, textSize, 760, s.palette.Accent))
}

// offerExport says that saving has failed, and offers a file instead.
func (w *workspace) offerExport(err error, more ...fyne.CanvasObject) {
	message := "The latest changes are not in the library: " + err.Error() + ".\nThey are safe while this window stays open, and Keepwright keeps trying."
	w.panel("Not saved", w.prose(message), "Keep working", append(more, mainButton("Save as .keep file…", w.closing(w.exportKeep)))...)
}
