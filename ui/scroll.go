package ui

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/editor"
)

// scroll moves a view. The toolkit reports a trackpad and a wheel alike, so scrolling pans and Ctrl makes it zoom.
// Someone with a wheel can have it the other way round.
func (w *workspace) scroll(view *editor.View, ev *fyne.ScrollEvent) {
	const (
		notch   = 25
		longest = 400 // The toolkit multiplies a fast turn many times over.
	)
	step := geom.XY(
		min(max(float64(ev.Scrolled.DX), -longest), longest),
		min(max(float64(ev.Scrolled.DY), -longest), longest),
	)
	ctrlHeld := w.modifiers()&(fyne.KeyModifierControl|fyne.KeyModifierShortcutDefault) != 0
	if ctrlHeld != w.wheelZooms {
		view.Zoom(math.Pow(1.15, min(max(step.Y/notch, -3), 3)), toPt(ev.Position))
		step.Y = 0
	}
	view.Origin = view.Origin.Add(step)
}

func (s *shell) toggleWheel() {
	s.wheelZooms = !s.wheelZooms
	s.library.SetSetting(wheelSetting, strconv.FormatBool(s.wheelZooms))
}
