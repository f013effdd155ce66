package ui

import (
	"testing"

	"keepwright/internal/design/sample"
	"keepwright/model"
)

func TestEveryViewFollowsTheUnitsAndSoDoesTheNextDesign(t *testing.T) {
	u := newUser(t)
	u.Tap("Sir Percy's Keep")
	u.Choose("Feet", "Metres")
	u.MustSee("Snap 1.5 m")
	u.pick("Snap to 3 m")
	for _, view := range []string{"Elevation", "Bill", "Schedule", "Siege", "Plan"} {
		u.Tap(view)
		if stray := sample.StrayFeet(u.Text()); len(stray) > 0 {
			t.Errorf("the %s view shows %q", view, stray)
		}
	}
	u.wantTotal(39_296)
	u.pick("New design")
	if got := u.work.Design().Units; got != model.InMetres {
		t.Errorf("a new design is in %q", got)
	}
}
