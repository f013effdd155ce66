package siegeview

import (
	"testing"

	"keepwright/ui/internal/uitest"
)

func TestAStudyOfAnEarlierDesignIsNeverShown(t *testing.T) {
	u, s := uitest.Hall(t)
	u.Hasty = true
	view := Build(s)
	uitest.Show(s, view)
	u.Runner.Wait() // The study of the hall is on its way to the window.
	s.Do(s.Editor.Undo)()
	u.MustSee("Surveying the walls")
	s.Changed = func() {
		view.Refresh()
		u.MustNotSee("Building 1")
	}
	u.Settle()
	u.MustSee("Draw a building or a wall")
	u.MustNotSee("worker")
}
