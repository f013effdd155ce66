package ui

import (
	"testing"

	large "keepwright/internal/design/sample"
)

func TestTheSiegeViewNamesItsLimitAndTheBillStillShows(t *testing.T) {
	u := newUser(t)
	u.add(large.FoldedWall(28, 9000, 10))
	u.tap("Siege")
	u.mustSee("The design has 252,000 sections") // The wall has 28 legs of 900 sections, in 10 courses.
	u.tap("Bill")
	u.mustSee("Total")
}

func TestTheSiegeViewDoesNotWaitForASlowStudy(t *testing.T) {
	u := newUser(t)
	u.add(large.Towers(100, 10))
	finished := make(chan func(), 8)
	u.onMain = func(show func()) { finished <- show }
	u.patience = 0
	u.tap("Siege")
	u.mustSee("Surveying the walls")
	for u.sees("Surveying the walls") {
		(<-finished)()
		u.work.refresh()
	}
	u.mustSee("The weakest outer wall is Tower 1")
}
