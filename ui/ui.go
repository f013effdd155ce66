// Package ui is the window. It shows what the editor holds and passes input on to it; it holds no rules. This package
// is the frame, the menus and the keys. Each view and each group of dialogs is a package under ui/internal.
package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"keepwright/internal/store"
	"keepwright/ui/internal/background"
	"keepwright/ui/internal/display"
)

// Run shows the window until it is closed. It opens the .keep file at path if
// that is not empty, and otherwise the design that was open last. It returns an
// error at once if there is no display or no OpenGL.
func Run(app fyne.App, path string) error {
	if onDesktop(app) {
		if err := display.Connect(); err != nil {
			return err
		}
	}
	s, err := newShell(app, store.Home(), background.NewRunner(fyne.Do))
	if err != nil {
		return err
	}
	err = s.start(path)
	if err != nil {
		return errors.Join(err, s.Library.Close())
	}
	app.Run()
	return errors.Join(s.stop(), s.Library.BackUp(), s.Library.Close())
}
