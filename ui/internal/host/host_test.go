package host_test

import (
	"errors"
	"testing"

	"keepwright/ui/internal/uitest"
)

func TestDialogsCloseFromTheTopAndARefusedNameKeepsItsOwnOpen(t *testing.T) {
	u, s := uitest.Hall(t)
	s.Inform("Under", "The first dialog.")
	s.AskName("Over", "Rename", "", func(string) error { return errors.New("that name is taken") })
	u.Enter("Zenda")
	u.MustSee("That name is taken.")
	s.Dismiss()
	u.MustSee("The first dialog.")
	s.Dismiss()
	if s.InDialog() {
		t.Error("a dialog is still counted as open")
	}
}
