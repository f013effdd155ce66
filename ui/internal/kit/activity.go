package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/drawing/mapstyle"
)

// Activity says what is being worked on in the background, over a moving bar. It is hidden while nothing is.
type Activity struct {
	*fyne.Container
	slot *fyne.Container
	bar  *widget.ProgressBarInfinite
}

// NewActivity returns a hidden activity with a caption such as "Drawing…".
func NewActivity(p *mapstyle.Palette, caption string) *Activity {
	a := &Activity{slot: container.NewStack()}
	a.Container = container.NewCenter(Column(6, Text(caption, TextSize, p.Faint), Sized(180, 8, a.slot)))
	a.Hide()
	return a
}

// SetBusy shows or hides the activity. The bar exists only while it shows, because it repaints the window without end.
func (a *Activity) SetBusy(busy bool) {
	switch {
	case busy && a.bar == nil:
		a.bar = widget.NewProgressBarInfinite()
		Replace(a.slot, a.bar)
	case !busy && a.bar != nil:
		a.bar.Stop()
		a.bar = nil
		Replace(a.slot)
	}
	SetVisible(a.Container, busy)
}
