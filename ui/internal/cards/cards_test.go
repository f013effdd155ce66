package cards

import (
	"testing"

	"keepwright/ui/internal/uitest"
)

func TestACardShowsItsPriceAndOpens(t *testing.T) {
	u, s := uitest.Hall(t)
	hall := SampleOf(s.Library, s.Design())
	opened := false
	s.Window.SetContent(Card{
		Name:    "Hall",
		Summary: hall.Estimate.Money(hall.Estimate.Total),
		Sketch:  Isometric(s.Palette, hall.Survey),
		Open:    func() { opened = true },
	}.Build(s.Palette))
	u.Tap("2,233 gp")
	if !opened {
		t.Error("the card did not open")
	}
}
