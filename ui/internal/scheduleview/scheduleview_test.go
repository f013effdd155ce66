package scheduleview

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"keepwright/ui/internal/uitest"
)

func TestTheSiteOfAnotherDayIsTakenAwayWhileTheNextIsDrawn(t *testing.T) {
	u, s := uitest.Hall(t)
	view := Build(s)
	uitest.Show(s, view)
	u.Tap("Site on the day")
	u.MustNotSee("Drawing…")
	sites := func() (count int) {
		for _, picture := range uitest.Find[*canvas.Image](u) {
			if picture.Image != nil && picture.Resource == nil {
				count++
			}
		}
		return count
	}
	u.Hasty = true
	s.Do(func() { view.Key(fyne.KeyRight) })()
	u.MustSee("Drawing…")
	meanwhile := sites()
	u.Settle()
	u.MustSee("Day 1 of")
	if meanwhile != 0 || sites() != 1 {
		t.Errorf("%d sites show meanwhile, and %d afterwards", meanwhile, sites())
	}
}
