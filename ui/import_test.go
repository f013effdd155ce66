package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAMapOpensPricedAndExplained(t *testing.T) {
	const fence = `{"resolution": {}, "line_of_sight": [[{"x": 0, "y": 0}, {"x": 4, "y": 0}]]}`
	u := newUser(t)
	path := filepath.Join(t.TempDir(), "Fence.uvtt")
	if err := os.WriteFile(path, []byte(fence), 0o600); err != nil {
		t.Fatal(err)
	}
	u.openFile(path)
	u.MustSee("Made 1 free-standing wall.")
	u.Dismiss()
	u.MustSee("88 gp") // 2 sections x 40 gp + 10%
	u.openFile(path)
	if got := u.names(); !slices.Equal(got, []string{"Fence"}) || u.InDialog() {
		t.Errorf("after a second opening the library has %q, and a dialog shows: %v", got, u.InDialog())
	}
}
