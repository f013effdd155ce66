package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestHelpOpensTheManual(t *testing.T) {
	u := newUser(t)
	before := len(u.App.Driver().AllWindows())
	u.pick("Manual")
	windows := u.App.Driver().AllWindows()
	if len(windows) != before+1 {
		t.Fatalf("there are %d windows, where there were %d", len(windows), before)
	}
	u.Screen = windows[before].Canvas()
	u.MustSee("1. Start a design")
}

func TestACrashIsReportedAtTheNextStartOnly(t *testing.T) {
	home := t.TempDir()
	err := os.WriteFile(filepath.Join(home, "unreported-crash.log"), []byte("panic: the tower fell\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	u := newUserAt(t, home)
	u.MustSee("stopped unexpectedly")
	u.closeAll()
	newUserAt(t, home).MustNotSee("stopped unexpectedly")
}
