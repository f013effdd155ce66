package generatordialog

import (
	"testing"

	"keepwright/model"
	"keepwright/ui/internal/cards"
	"keepwright/ui/internal/uitest"
)

func TestOpenWaitsForTheLatestRequestUnlessCancelled(t *testing.T) {
	for _, cancel := range []bool{false, true} {
		u, s := uitest.Open(t, model.New("Blank"))
		u.Hasty = true
		var totals []int64
		open := func(d *model.Design) { totals = append(totals, cards.SampleOf(s.Library, d).Estimate.Total) }
		Show(s.Host, open, open)
		u.Runner.Wait() // A design for 45,000 gp is on its way to the window.
		u.Fill("Budget", "30,000")
		u.MustSee("Laying out a stronghold")
		u.Tap("Open")
		if cancel {
			u.Tap("Cancel")
		}
		u.Settle()
		if cancel && len(totals) > 0 || !cancel && (len(totals) != 1 || totals[0] > 30_000) {
			t.Errorf("with cancel %v, the designs opened cost %v", cancel, totals)
		}
	}
}
