package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/model/keepfile"
)

func TestWorkIsKeptAndCanBeExportedWithoutALibrary(t *testing.T) {
	folder := t.TempDir()
	home := filepath.Join(folder, "home")
	out := filepath.Join(folder, "rescued.keep")
	if err := os.WriteFile(home, nil, 0o600); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	u := newUserAt(t, home)
	u.MustSee("Cannot open the library")
	u.drawHall()
	u.showStart()
	u.MustSee("The latest changes are not in the library")
	u.Tap("Save as .keep file…")
	u.Enter(out)
	u.Settle()
	if d, err := keepfile.Load(out); err != nil || costing.Price(d, u.Library.Book()).Total != 2233 {
		t.Fatalf("the file holds %+v, %v", d, err)
	}
	if err := os.Remove(home); err != nil {
		t.Fatal(err)
	}
	u.reopenLibrary()
	u.wantTotal(2233)
	if !slices.Equal(u.names(), []string{"New keep"}) {
		t.Errorf("the mended library has %q", u.names())
	}
}

func TestADamagedLibraryOffersItsBackup(t *testing.T) {
	home := t.TempDir()
	u := newUserAt(t, home)
	u.drawHall()
	u.showStart()
	u.closeAll()
	if err := os.WriteFile(filepath.Join(home, "library.db"), []byte("junk"), 0o600); err != nil {
		t.Fatal(err)
	}
	u = newUserAt(t, home)
	u.Tap("Restore the backup")
	u.MustSee("has taken its place")
	u.Dismiss()
	u.Tap("New keep")
	u.wantTotal(2233)
}

func TestTheStartAfterACrashSaysWhereTheLogIs(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "unreported-crash.log"), []byte("panic: test"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUserAt(t, home)
	u.MustSee("Keepwright stopped unexpectedly")
	u.closeAll()
	newUserAt(t, home).MustNotSee("stopped unexpectedly")
}
