package store

import (
	"testing"

	"keepwright/costing"
	"keepwright/model"
)

// autosave opens "Fort" in a new library; edit gives it a new price.
func autosave(t *testing.T, report func(Record, error)) (lib *Library, saver *Autosaver, edit func(gp model.Length)) {
	lib = openIn(t, t.TempDir())
	saver = lib.Autosave(add(t, lib, fence("Fort", 10)), report)
	return lib, saver, func(gp model.Length) {
		d := fence("Fort", gp)
		saver.Changed(d, costing.Price(d, lib.Book()))
	}
}

func ignore(Record, error) {}

func TestEditIsSavedUnasked(t *testing.T) {
	saved := make(chan error, 1)
	lib, saver, edit := autosave(t, func(_ Record, err error) { saved <- err })
	edit(20)
	must(t, <-saved)
	if saver.Pending() {
		t.Error("saved work is still pending")
	}
	holds(t, lib, map[string]int64{"Fort": 20})
}

func TestLaterEditsKeepANewName(t *testing.T) {
	lib, saver, edit := autosave(t, ignore)
	edit(20)
	_, err := saver.Rename("Keep")
	must(t, err)
	holds(t, lib, map[string]int64{"Keep": 20})
	edit(30)
	must(t, saver.Flush())
	holds(t, lib, map[string]int64{"Keep": 30})
}

func TestTwoWindowsOnOneDesignMakeOneCopy(t *testing.T) {
	lib, saver, edit := autosave(t, ignore)
	other, err := lib.Find("Fort")
	must(t, err)
	other.Design = fence("Fort", 99)
	_, err = lib.Save(other, costing.Price(other.Design, lib.Book()))
	must(t, err)
	for _, gp := range []model.Length{20, 30} {
		edit(gp)
		must(t, saver.Flush())
	}
	holds(t, lib, map[string]int64{"Fort": 99, "Fort (2)": 30})
}
