package host

import (
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/viewport"
	"keepwright/ui/internal/kit"
)

// Modifiers returns the keys that are held. The toolkit's pointer events do not all carry them.
func (h *Host) Modifiers() fyne.KeyModifier {
	driver, ok := h.App.Driver().(desktop.Driver)
	if !ok {
		return 0
	}
	held := driver.CurrentKeyModifiers()
	if held&fyne.KeyModifierAlt != 0 && !h.altUsed {
		h.altUsed = true
		h.keepMenuShut(driver)
	}
	return held
}

// keepMenuShut undoes the toolkit's opening of the menu bar when Alt is let go, if Alt was held to suspend snapping.
func (h *Host) keepMenuShut(driver desktop.Driver) {
	time.AfterFunc(15*time.Millisecond, func() {
		h.Background.Post(func() {
			if driver.CurrentKeyModifiers()&fyne.KeyModifierAlt != 0 {
				h.keepMenuShut(driver)
				return
			}
			h.altUsed = false
			if c, ok := h.Window.Canvas().(interface{ DismissMenu() bool }); ok {
				c.DismissMenu()
			}
		})
	})
}

// Scroll moves a view. The toolkit reports a trackpad and a wheel alike, so scrolling pans and Ctrl makes it zoom.
// Someone with a wheel can have it the other way round.
func (h *Host) Scroll(view *viewport.View, ev *fyne.ScrollEvent) {
	const (
		notch        = 25
		zoomPerNotch = 1.15
		mostNotches  = 3
		longest      = 400 // The toolkit multiplies a fast turn many times over.
	)
	step := geom.XY(
		min(max(float64(ev.Scrolled.DX), -longest), longest),
		min(max(float64(ev.Scrolled.DY), -longest), longest),
	)
	ctrlHeld := h.Modifiers()&(fyne.KeyModifierControl|fyne.KeyModifierShortcutDefault) != 0
	if ctrlHeld != h.WheelZooms {
		notches := min(max(step.Y/notch, -mostNotches), mostNotches)
		view.Zoom(math.Pow(zoomPerNotch, notches), kit.ToPt(ev.Position))
		step.Y = 0
	}
	view.Origin = view.Origin.Add(step)
}

// ToggleWheel swaps what scrolling does with and without Ctrl, and remembers the choice.
func (h *Host) ToggleWheel() {
	h.WheelZooms = !h.WheelZooms
	h.Library.SetSetting(WheelSetting, strconv.FormatBool(h.WheelZooms))
}
