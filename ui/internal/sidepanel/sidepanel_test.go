package sidepanel

import (
	"testing"

	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
	"keepwright/ui/internal/uitest"
)

func TestTheRarerFieldsStayFoldedOrUnfolded(t *testing.T) {
	u, s := uitest.Hall(t)
	showNew := func() {
		inspector := NewInspector(s)
		refresh := func() { inspector.Refresh() }
		uitest.Show(s, &host.View{Content: kit.Column(0), Panel: inspector.Content, Refresh: refresh})
	}
	showNew()
	u.MustNotSee("To be built")
	u.Tap("More")
	showNew()
	u.MustSee("To be built")
	u.Tap("Show the arithmetic")
	u.MustSee("1,620 gp")
}
