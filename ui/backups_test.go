package ui

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"keepwright/model/keepfile"
	"keepwright/ui/internal/host"
)

func TestAMissingLibraryOffersItsBackupEvenAfterStartingEmpty(t *testing.T) {
	home := t.TempDir()
	u := newUserAt(t, home)
	u.drawHall()
	u.showStart()
	u.closeAll()
	err := os.Remove(filepath.Join(home, "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	u = newUserAt(t, home)
	u.MustSee("Missing library")
	u.Tap("Start empty")
	u.MustSee("The library starts empty")
	u.Dismiss()
	u.Tap("Backups…")
	u.MustSee("1 design")
	u.Tap("Restore")
	u.Tap("Restore")
	u.MustSee("has taken its place")
	u.Dismiss()
	u.Tap("New keep")
	u.wantTotal(2233)
}

func TestAFailedBackupIsShown(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "backups"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUserAt(t, home)
	u.drawHall()
	u.MustSee("could not be backed up")
	u.showStart()
	u.MustSee("could not be backed up")
}

func TestAPlayersCopyIsNotSavedOverTheWholeDesign(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	whole := *u.work.Editor.State().Design
	whole.Budget = 5000
	data, err := keepfile.Encode(&whole)
	path := filepath.Join(t.TempDir(), "own.keep")
	if err := errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	u.pick("Save as .keep file…")
	field := u.Window.Canvas().Focused().(*host.Entry)
	u.Tap("For players: leave out secrets, notes and the budget")
	if filepath.Base(field.Text) != "New keep for players.keep" {
		t.Errorf("the name offered is %q", field.Text)
	}
	field.SetText(path)
	u.Tap("Save")
	u.MustSee("Choose another name")
}
