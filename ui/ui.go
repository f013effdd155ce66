// Package ui is the window. It shows what internal/editor holds and passes
// input on to it; it holds no rules.
package ui

import (
	"errors"
	"fmt"
	"strconv"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/assets"
	"keepwright/internal/editor"
	"keepwright/internal/keepfile"
	"keepwright/internal/sheet/look"
	"keepwright/internal/store"
	"keepwright/internal/words"
	"keepwright/model"
)

// The library's settings that the window remembers.
const (
	sizeSetting   = "window_size"
	designSetting = "last_design"
	themeSetting  = "theme"
	folderSetting = "folder"
	paperSetting  = "paper"
)

// shell is the window, showing either the start screen or one design.
type shell struct {
	app       fyne.App
	window    fyne.Window
	library   *store.Library
	palette   *look.Palette
	clipboard editor.Clipboard
	// work is nil on the start screen.
	work *workspace
	// dismiss closes the dialog on top.
	dismiss func()
	// onMain hands work from another goroutine to the window's.
	onMain func(func())
}

// Run shows the window until it is closed. It opens the .keep file at path if
// that is not empty, and otherwise the design that was open last.
func Run(app fyne.App, path string) error {
	library, err := store.Open(store.Home())
	if err != nil {
		return err
	}
	s := newShell(app, library)
	s.start(path)
	app.Run()
	return errors.Join(s.stop(), library.Close())
}

func newShell(app fyne.App, library *store.Library) *shell {
	s := &shell{app: app, library: library, onMain: fyne.Do}
	s.applyTheme()
	app.SetIcon(fyne.NewStaticResource("keepwright.png", assets.Read("icons/keepwright.png")))
	s.window = app.NewWindow("Keepwright")
	s.window.SetPadded(false)
	s.window.SetMaster()
	s.window.SetCloseIntercept(s.quit)
	s.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			s.openFile(file.Path())
		}
	})
	s.listenToKeys()
	return s
}

// start shows the window. Making it, reading the fonts and pricing the last
// design are each slow and need nothing of the others, so they run side by side.
func (s *shell) start(path string) {
	size := fyne.NewSize(1280, 800)
	_, _ = fmt.Sscanf(s.library.Setting(sizeSetting), "%fx%f", &size.Width, &size.Height) // else the default stands
	var ready sync.WaitGroup
	ready.Go(func() {
		for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
			fyne.MeasureText("Keepwright", textSize, style) // safe: the empty window sets no text
		}
	})
	ready.Go(func() {
		id, _ := strconv.ParseInt(s.library.Setting(designSetting), 10, 64)
		if last, err := s.library.Load(id); err == nil && path == "" {
			s.work = newWorkspace(s, last)
		}
	})
	s.window.SetContent(container.NewWithoutLayout())
	s.window.Resize(size)
	s.window.Show()
	ready.Wait()
	s.rebuild()
	if path != "" {
		s.openFile(path)
	}
}

func (s *shell) stop() error {
	if size := s.window.Canvas().Size(); size.Width > 0 {
		s.library.SetSetting(sizeSetting, fmt.Sprintf("%.0fx%.0f", size.Width, size.Height))
	}
	if s.work != nil {
		return s.work.saver.Flush()
	}
	return nil
}

func (s *shell) quit() { s.leave(s.app.Quit) }

// leave goes on once the open design is saved, or the user has given it up.
func (s *shell) leave(then func()) {
	s.window.Canvas().Unfocus() // applies a half-typed field
	if s.work == nil {
		then()
		return
	}
	err := s.work.saver.Flush()
	if err == nil {
		then()
		return
	}
	message := "The latest changes could not be saved: " + err.Error() + ".\nStay, and use File > Save as .keep file to keep them."
	s.confirm("Not saved", message, "Lose the changes", func() {
		s.work.saver.Abandon()
		then()
	})
}

func (s *shell) showStart() {
	s.leave(func() {
		s.work = nil
		s.library.SetSetting(designSetting, "")
		s.rebuild()
	})
}

func (s *shell) open(record store.Record) {
	s.leave(func() {
		s.work = newWorkspace(s, record)
		s.library.SetSetting(designSetting, strconv.FormatInt(record.ID, 10))
		s.rebuild()
	})
}

// rebuild makes the window's contents anew.
func (s *shell) rebuild() {
	if s.work == nil {
		s.window.SetTitle("Keepwright")
		s.window.SetMainMenu(s.startMenu())
		s.window.SetContent(s.startScreen())
		return
	}
	s.work.build()
}

func (s *shell) openRecord(record store.Record, err error) {
	if !s.failed(err) {
		s.open(record)
	}
}

func (s *shell) newDesign() { s.openRecord(s.library.Add(model.New("New keep"))) }

func (s *shell) openFile(path string) {
	s.leave(func() {
		d, err := keepfile.Open(path, s.library.Book())
		if s.failed(err) {
			return
		}
		record, _, err := s.library.Import(d)
		s.openRecord(record, err)
	})
}

// failed shows an error if there is one.
func (s *shell) failed(err error) bool {
	if err != nil {
		s.inform("That did not work", words.OneLine(err.Error()))
	}
	return err != nil
}
