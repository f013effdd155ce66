package planview

import (
	"testing"

	"keepwright/ui/internal/uitest"
)

func TestThePaletteFindsAPieceAndPutsItInHand(t *testing.T) {
	u, s := uitest.Hall(t)
	uitest.Show(s, New(s, nil).Build())
	u.MustNotSee("Bunk beds")
	s.Do(func() { s.Editor.Type('f') })()
	u.Settle()
	u.MustSee("Bunk beds")
	uitest.Find[*searchEntry](u)[0].SetText("smithy")
	u.MustNotSee("Bunk beds")
	u.Tap("Anvil")
	if got := s.Editor.Variant().Name; got != "Anvil" {
		t.Errorf("%q is in hand, want the anvil", got)
	}
}
