package ui

import (
	"testing"

	"keepwright/internal/design/sample"
)

func TestTheSiegeViewNamesItsLimitAndTheBillStillShows(t *testing.T) {
	u := newUser(t)
	u.add(sample.FoldedWall(28, 9000, 10))
	u.Tap("Siege")
	u.MustSee("The design has 252,000 sections") // The wall has 28 legs of 900 sections, in 10 courses.
	u.Tap("Bill")
	u.MustSee("Total")
}

func TestTheSiegeViewDoesNotWaitForASlowStudy(t *testing.T) {
	u := newUser(t)
	u.add(sample.Towers(100, 10))
	u.Hasty = true
	u.Tap("Siege")
	u.MustSee("Surveying the walls")
	u.Settle()
	u.MustSee("The weakest outer wall is Tower 1")
}
