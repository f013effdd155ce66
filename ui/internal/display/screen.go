package display

import (
	"math"
	"os"
	"runtime"
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"keepwright/internal/design/geom"
)

// Screen is the room for a window on the main monitor. The zero Screen is one of unknown size.
type Screen struct {
	// Room is in pixels, and leaves out the desktop's panels and the window's own frame.
	Room geom.Pt
	// Scale is the pixels to a point that the toolkit gives this monitor, before the user's own scale.
	Scale float64
}

func measure(window *glfw.Window) Screen {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return Screen{}
	}
	_, _, width, height := monitor.GetWorkarea()
	left, top, right, bottom := window.GetFrameSize()
	return Screen{
		Room:  geom.XY(float64(width-left-right), float64(height-top-bottom)),
		Scale: monitorScale(monitor),
	}
}

// monitorScale follows the toolkit's rule, because the toolkit tells its scale only once the window is on show.
func monitorScale(monitor *glfw.Monitor) float64 {
	const usualDPI, mostDPI, millimetresPerInch = 120, 1000, 25.4
	switch runtime.GOOS {
	case "darwin":
		return 1 // macOS measures windows in points.
	case "windows":
		scale, _ := monitor.GetContentScale()
		return float64(scale)
	}
	undetected, _ := strconv.ParseBool(os.Getenv("FYNE_DISABLE_DPI_DETECTION")) // Anything else leaves detection on.
	millimetres, high := monitor.GetPhysicalSize()
	steamDeck := millimetres == 60 && high == 60 // It reports a size that it does not have.
	dpi := float64(monitor.GetVideoMode().Width) * millimetresPerInch / float64(millimetres)
	if undetected || steamDeck || dpi > mostDPI {
		return 1
	}
	return max(dpi/usualDPI, 1)
}

// creep is the points by which a window may grow as it opens at a fractional scale, because the toolkit rounds up
// each time that it converts between points and pixels.
const creep = 5

// Fit returns the size in points nearest to the wanted one that lies inside the screen, and the user's scale to show it
// at. That is the scale asked for, unless a window of the least size would then be too large.
func (s Screen) Fit(wanted, least geom.Pt, userScale float64) (size geom.Pt, scale float64) {
	if s.Room.X <= 0 || s.Room.Y <= 0 {
		return wanted, userScale
	}
	// The toolkit rounds the whole scale to tenths.
	tenths := math.Round(10 * s.Scale * userScale)
	most := max(math.Floor(10*min(s.Room.X/(least.X+creep), s.Room.Y/(least.Y+creep))), 1)
	if tenths > most {
		tenths = most
		userScale = tenths / 10 / s.Scale
	}
	room := geom.XY(math.Floor(10*s.Room.X/tenths), math.Floor(10*s.Room.Y/tenths))
	if math.Mod(tenths, 10) != 0 {
		room = room.Sub(geom.XY(creep, creep))
	}
	size.X = min(max(wanted.X, least.X), room.X)
	size.Y = min(max(wanted.Y, least.Y), room.Y)
	return size, userScale
}
