//go:build unix

package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"keepwright/internal/design/sample"
	"keepwright/model"
	"keepwright/ui/internal/host"
)

// BenchmarkGrowth opens a design and paints one view of it, and does the same
// at ten times the size. The target is at most 12 times the time and the memory.
func BenchmarkGrowth(b *testing.B) {
	for _, pair := range sample.Pairs() {
		for _, name := range []string{"Plan", "Elevation", "Isometric", "Bill", "Schedule", "Siege"} {
			b.Run(pair.Name+"/"+name, func(b *testing.B) {
				sample.Growth(b, viewer(b, pair.Small, name), viewer(b, pair.Large, name))
			})
		}
	}
}

func viewer(b *testing.B, d *model.Design, name string) func() {
	u := newUser(b)
	u.Window.Resize(fyne.NewSize(1280, 720))
	record, _, err := u.Library.Import(d)
	if err != nil {
		b.Fatal(err)
	}
	return func() {
		u.open(record)
		tab := slices.IndexFunc(u.work.tabs, func(t tab) bool { return t.name == name })
		u.work.Do(func() { u.work.Tab = host.Tab(tab) })()
		u.Settle()
		u.Screen.Capture()
	}
}
