package advice_test

import (
	"testing"

	"keepwright/internal/edit/edittest"
)

func TestMendsCureTheirFindingAtTheStatedPrice(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 30, 30)
	h.Set("Stories", "8")
	// Two stories go from 10 x 90 + 40 to 8 x 260 + 10, + 80%.
	if got, want := h.TakeMend("wall-too-thin"), "Make the lowest 20' 10' thick: +4,140 gp"; got != want {
		t.Errorf("the mend is %q, want %q", got, want)
	}
	for _, code := range []string{"needs-bedrock", "unreachable", "unreachable"} {
		h.TakeMend(code)
	}
	if left := h.Concerns(); len(left) > 0 {
		t.Errorf("still found: %v", left)
	}
}

func TestMendAllOpensUpAWalledYardWithCornerTowers(t *testing.T) {
	h := edittest.New(t)
	h.Keys("w")
	h.Drag(0, 0, 120, 100)
	h.TowersOnCorners()
	h.MendAll()
	if left := h.Concerns(); len(left) > 0 {
		t.Errorf("still found: %v", left)
	}
	if stairs := len(h.State().Design.Fixtures); stairs != 4 {
		t.Errorf("the four sides of the wall have %d stairs", stairs)
	}
}
