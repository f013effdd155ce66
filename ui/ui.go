// Package ui is the window. It shows what internal/editor holds and passes
// input on to it; it holds no rules.
package ui

import (
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/assets"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/editor"
	"keepwright/internal/store"
	"keepwright/model"
	"keepwright/model/keepfile"
	"keepwright/ui/internal/display"
)

// The library's settings that the window remembers.
const (
	sizeSetting   = "window_size"
	designSetting = "last_design"
	themeSetting  = "theme"
	folderSetting = "folder"
	paperSetting  = "paper"
	wheelSetting  = "wheel_zooms"
)

// shell is the window, showing either the start screen or one design.
type shell struct {
	app     fyne.App
	window  fyne.Window
	home    string
	library *store.Library
	// trouble is why library is only a stand-in, or nil.
	trouble   error
	palette   *mapstyle.Palette
	clipboard editor.Clipboard
	// wheelZooms makes scrolling zoom where it would pan.
	wheelZooms bool
	// samples are the templates, priced when first shown.
	samples []sample
	// work is nil on the start screen.
	work *workspace
	// dismiss closes the dialog on top.
	dismiss func()
	// onMain hands work from another goroutine to the window's.
	onMain func(func())
	// patience is how long the window waits for work before it goes on without it.
	patience time.Duration
}

// Run shows the window until it is closed. It opens the .keep file at path if
// that is not empty, and otherwise the design that was open last. It returns an
// error at once if there is no display or no OpenGL.
func Run(app fyne.App, path string) error {
	if onDesktop(app) {
		if err := display.Connect(); err != nil {
			return err
		}
	}
	s, err := newShell(app, store.Home())
	if err != nil {
		return err
	}
	err = s.start(path)
	if err != nil {
		return errors.Join(err, s.library.Close())
	}
	app.Run()
	return errors.Join(s.stop(), s.library.BackUp(), s.library.Close())
}

func newShell(app fyne.App, home string) (*shell, error) {
	s := &shell{app: app, home: home, onMain: fyne.Do, patience: 200 * time.Millisecond}
	if err := s.openLibrary(); err != nil {
		return nil, err
	}
	s.applyTheme()
	s.wheelZooms = s.library.Setting(wheelSetting) == "true"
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
	return s, nil
}

// start shows the window. Making it, reading the fonts and pricing the last
// design are each slow and need nothing of the others, so they run side by side.
func (s *shell) start(path string) error {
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
	size, err := s.openingSize()
	if err != nil {
		ready.Wait()
		return err
	}
	s.window.SetContent(container.NewWithoutLayout())
	s.window.Resize(size)
	s.window.Show()
	ready.Wait()
	s.rebuild()
	if path != "" {
		s.openFile(path)
	}
	s.offerRecovery()
	return nil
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
	s.work.offerExport(err, button("Lose the changes", s.closing(func() {
		s.work.saver.Abandon()
		then()
	})))
}

func (s *shell) showStart() {
	s.leave(func() {
		s.work = nil
		s.library.SetSetting(designSetting, "")
		s.rebuild()
	})
}

func (s *shell) open(record store.Record) {
	s.work = newWorkspace(s, record)
	s.library.SetSetting(designSetting, strconv.FormatInt(record.ID, 10))
	s.rebuild()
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

// add puts a design in the library and opens it, and then does anything more.
func (s *shell) add(d *model.Design, then ...func()) {
	s.leave(func() {
		record, err := s.library.Add(d)
		s.openAdded(d, record, err)
		for _, do := range then {
			do()
		}
	})
}

// openAdded opens a design even if the library would not take it, so that it can be drawn on and exported.
func (s *shell) openAdded(d *model.Design, record store.Record, err error) {
	if err != nil {
		record = store.Record{Design: d}
	}
	s.open(record)
	s.work.saveError = err
}

func (s *shell) newDesign() { s.add(model.New("New keep")) }

func (s *shell) openFile(path string) {
	s.leave(func() {
		d, err := keepfile.Load(path)
		if s.failed(err) {
			return
		}
		record, _, err := s.library.Import(d)
		s.openAdded(d, record, err)
	})
}

// soon does work off the window's thread and then shows it. It reports whether
// that is done already, so that quick work needs no message that would flicker.
func (s *shell) soon(work, show func()) bool {
	done := make(chan struct{})
	go func() {
		work()
		close(done)
	}()
	select {
	case <-done:
		show()
		return true
	case <-time.After(s.patience):
		go func() {
			<-done
			s.onMain(show)
		}()
		return false
	}
}

// failed shows an error if there is one.
func (s *shell) failed(err error) bool {
	if err != nil {
		s.inform("That did not work", humanize.OneLine(err.Error()))
	}
	return err != nil
}
