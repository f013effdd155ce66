//go:build unix

package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	large "keepwright/internal/design/sample"
	"keepwright/model"
)

// BenchmarkGrowth opens a design and paints one view of it, and does the same
// at ten times the size. The target is at most 12 times the time and the memory.
func BenchmarkGrowth(b *testing.B) {
	for _, pair := range large.Pairs() {
		for _, name := range []string{"Plan", "Elevation", "Isometric", "Bill", "Schedule", "Siege"} {
			b.Run(pair.Name+"/"+name, func(b *testing.B) {
				large.Growth(b, viewer(b, pair.Small, name), viewer(b, pair.Large, name))
			})
		}
	}
}

func viewer(b *testing.B, d *model.Design, name string) func() {
	s, err := newShell(test.NewTempApp(b), b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	s.onMain = func(func()) {}
	s.patience = time.Hour
	s.start("")
	s.window.Resize(fyne.NewSize(1280, 720))
	b.Cleanup(func() {
		if err := s.stop(); err != nil {
			b.Error(err)
		}
		s.library.Close()
	})
	record, _, err := s.library.Import(d)
	if err != nil {
		b.Fatal(err)
	}
	return func() {
		s.open(record)
		for i, v := range s.work.views {
			if v.name == name {
				s.work.current = i
			}
		}
		s.work.refresh()
		s.window.Canvas().Capture()
	}
}
