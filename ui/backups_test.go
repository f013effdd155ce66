package ui

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"keepwright/model/keepfile"
)

func TestAMissingLibraryOffersItsBackupEvenAfterStartingEmpty(t *testing.T) {
	home := t.TempDir()
	u := newUserAt(t, home)
	u.drawHall()
	u.showStart()
	err := errors.Join(u.stop(), u.library.BackUp(), u.library.Close(), os.Remove(filepath.Join(home, "library.db")))
	if err != nil {
		t.Fatal(err)
	}
	u = newUserAt(t, home)
	u.mustSee("Missing library")
	u.tap("Start empty")
	u.mustSee("The library starts empty")
	u.dismiss()
	u.tap("Backups…")
	u.mustSee("1 design")
	u.tap("Restore")
	u.tap("Restore")
	u.mustSee("has taken its place")
	u.dismiss()
	u.tap("New keep")
	u.wantTotal(2233)
}

func TestAFailedBackupIsShown(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "backups"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUserAt(t, home)
	u.drawHall()
	u.mustSee("could not be backed up")
	u.showStart()
	u.mustSee("could not be backed up")
}

func TestAPlayersCopyIsNotSavedOverTheWholeDesign(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	whole := *u.work.editor.State().Design
	whole.Budget = 5000
	data, err := keepfile.Encode(&whole)
	path := filepath.Join(t.TempDir(), "own.keep")
	if err = errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	u.work.exportKeep()
	field := u.window.Canvas().Focused().(*dialogEntry)
	u.tap("For players: leave out secrets, notes and the budget")
	if filepath.Base(field.Text) != "New keep for players.keep" {
		t.Errorf("the name offered is %q", field.Text)
	}
	field.SetText(path)
	u.tap("Save")
	u.mustSee("Choose another name")
}
