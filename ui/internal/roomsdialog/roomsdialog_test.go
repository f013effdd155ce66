package roomsdialog_test

import (
	"testing"

	"fyne.io/fyne/v2/widget"

	"keepwright/ui/internal/roomsdialog"
	"keepwright/ui/internal/uitest"
)

func TestTheTableAdvisesAndFindsARoom(t *testing.T) {
	u, s := uitest.Hall(t)
	roomsdialog.Show(s)
	u.MustSee("There is no kitchen.")
	uitest.Find[*widget.List](u)[0].Select(0)
	if s.InDialog() || s.Editor.Inspector().Title != "Room" {
		t.Errorf("the dialog is still open, or the inspector shows %q", s.Editor.Inspector().Title)
	}
}
