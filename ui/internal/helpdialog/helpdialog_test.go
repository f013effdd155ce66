package helpdialog

import (
	"testing"

	"keepwright/ui/internal/uitest"
)

func TestTheKeysFollowTheWheelSetting(t *testing.T) {
	u, s := uitest.Hall(t)
	s.WheelZooms = true
	Keys(s.Host)
	u.MustSee("Scroll, Ctrl+scroll Zoom, pan")
	u.MustSee("R Building")
}
