package ui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/model/keepfile"
)

func TestWorkIsKeptAndCanBeExportedWithoutALibrary(t *testing.T) {
	folder := t.TempDir()
	home, out := filepath.Join(folder, "home"), filepath.Join(folder, "rescued.keep")
	if err := os.WriteFile(home, nil, 0o600); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	u := newUserAt(t, home)
	u.mustSee("Cannot open the library")
	u.drawHall()
	u.showStart()
	u.mustSee("The latest changes are not in the library")
	u.tap("Save as .keep file…")
	finished := make(chan struct{}, 16)
	u.onMain = func(func()) { finished <- struct{}{} }
	u.enter(out)
	<-finished
	u.dismiss()
	if d, err := keepfile.Load(out); err != nil || costing.Price(d, u.library.Book()).Total != 2233 {
		t.Fatalf("the file holds %+v, %v", d, err)
	}
	if err := os.Remove(home); err != nil {
		t.Fatal(err)
	}
	u.reopenLibrary()
	if u.wantTotal(2233); !slices.Equal(u.names(), []string{"New keep"}) {
		t.Errorf("the mended library has %q", u.names())
	}
}

func TestADamagedLibraryOffersItsBackup(t *testing.T) {
	home := t.TempDir()
	u := newUserAt(t, home)
	u.drawHall()
	u.showStart()
	if err := errors.Join(u.stop(), u.library.BackUp(), u.library.Close(), os.WriteFile(filepath.Join(home, "library.db"), []byte("junk"), 0o600)); err != nil {
		t.Fatal(err)
	}
	u = newUserAt(t, home)
	u.tap("Restore the backup")
	u.mustSee("has taken its place")
	u.dismiss()
	u.tap("New keep")
	u.wantTotal(2233)
}
