package startscreen

import (
	"testing"

	"keepwright/model"
	"keepwright/ui/internal/uitest"
)

func TestALibraryCardDuplicatesItsDesign(t *testing.T) {
	u, s := uitest.Open(t, model.New("Zenda"))
	screen := &Screen{Host: s.Host}
	screen.Rebuild = func() { s.Window.SetContent(screen.Build(nil)) }
	screen.Rebuild()
	u.Tap("Duplicate")
	u.MustSee("Zenda (2)")
}
