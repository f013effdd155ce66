package ui

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/internal/design/geom"
	"keepwright/ui/internal/display"
	"keepwright/ui/internal/kit"
)

// The least size of the window's contents, in points, and the room that the menu bar takes above them.
const (
	leastWidth    = 980
	leastHeight   = 520
	menuBarHeight = 30
)

// onDesktop reports whether an app has real windows, which one under the toolkit's test driver has not.
func onDesktop(app fyne.App) bool {
	_, ok := app.Driver().(desktop.Driver)
	return ok
}

// openingSize returns the size that the window had last, as far as the screen has room for it. If the screen is too
// small even for the least size, it lowers the toolkit's scale.
func (s *shell) openingSize() (fyne.Size, error) {
	const scaleVariable = "FYNE_SCALE"
	size := fyne.NewSize(1280, 800)
	_, _ = fmt.Sscanf(s.Library.Setting(sizeSetting), "%fx%f", &size.Width, &size.Height) // else the default stands
	if !onDesktop(s.App) {
		return size, nil
	}
	screen, err := display.Probe()
	if err != nil {
		return size, err
	}
	asked, err := strconv.ParseFloat(os.Getenv(scaleVariable), 64)
	if err != nil || asked <= 0 {
		asked = float64(cmp.Or(s.App.Settings().Scale(), 1))
	}
	fitted, scale := screen.Fit(kit.ToPt(size), geom.XY(leastWidth, leastHeight+menuBarHeight), asked)
	size = fyne.NewSize(float32(fitted.X), float32(fitted.Y))
	if scale == asked {
		return size, nil
	}
	// The variable is the only way to set the scale of this program alone.
	return size, os.Setenv(scaleVariable, fmt.Sprint(scale))
}
