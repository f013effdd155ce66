// Package viewport converts between the screen and the plan, and pans and zooms.
package viewport

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
)

const (
	// usualScale is 100%, in points per foot.
	usualScale = 4.0
	// minScale fits the widest design allowed into the smallest window.
	minScale = 0.002
	maxScale = 40.0
	// closestFit keeps a small thing from filling the window.
	closestFit = 2.5 * usualScale
	// fitMargin is the room, in points, that Fit leaves for dimensions.
	fitMargin = 130
	// emptyOrigin is where 0, 0 lies in an empty design, in points from the top left corner.
	emptyOrigin = 80
	// pointerReach is how near, in points, the pointer must come to take hold of something.
	pointerReach = 7
	keyZoom      = 1.25
)

// View is the part of the plan on screen. Screen positions are in points.
type View struct {
	// Scale is points per foot, and Origin is where the design's 0, 0 lies on screen.
	Scale  float64
	Origin geom.Pt
	Size   geom.Pt
}

// New returns a view at 100%.
func New() View { return View{Scale: usualScale} }

// ToPlan converts a screen position to feet.
func (v View) ToPlan(p geom.Pt) geom.Pt { return p.Sub(v.Origin).Mul(1 / v.Scale) }

// ToScreen converts feet to a screen position.
func (v View) ToScreen(p geom.Pt) geom.Pt { return p.Mul(v.Scale).Add(v.Origin) }

// Window returns what is on screen, in feet.
func (v View) Window() geom.Box { return geom.Box{Min: v.ToPlan(geom.Pt{}), Max: v.ToPlan(v.Size)} }

// Reach returns how near, in feet, the pointer must come to take hold of something.
func (v View) Reach() float64 { return pointerReach / v.Scale }

// Percent returns the zoom.
func (v View) Percent() float64 { return 100 * v.Scale / usualScale }

// ZoomText gives the zoom in words, to two figures at least.
func (v View) ZoomText() string {
	decimals := max(1-int(math.Floor(math.Log10(v.Percent()))), 0)
	return humanize.Rounded(v.Percent(), decimals) + "%"
}

// Zoom scales the view about a screen position.
func (v *View) Zoom(factor float64, about geom.Pt) {
	fixed := v.ToPlan(about)
	v.Scale = min(max(v.Scale*factor, minScale), maxScale)
	v.Origin = about.Sub(fixed.Mul(v.Scale))
}

// ZoomKey zooms about the middle if a character is + or -, and reports whether it was.
func (v *View) ZoomKey(r rune) bool {
	switch r {
	case '+', '=':
		v.Zoom(keyZoom, v.Size.Mul(0.5))
	case '-':
		v.Zoom(1/keyZoom, v.Size.Mul(0.5))
	default:
		return false
	}
	return true
}

// Fit shows all of a box, or with an empty one a site big enough for a keep.
func (v *View) Fit(box geom.Box) {
	if box.Empty() {
		v.Scale = usualScale
		v.Origin = geom.XY(emptyOrigin, emptyOrigin)
		return
	}
	fitting := min((v.Size.X-fitMargin)/box.W(), (v.Size.Y-fitMargin)/box.H())
	v.Scale = min(max(fitting, minScale), closestFit)
	v.Origin = v.Size.Mul(0.5).Sub(box.Centre().Mul(v.Scale))
}

// Include zooms out, if it must, to show a box as well as what is on screen.
func (v *View) Include(box geom.Box) {
	if window := v.Window(); !box.Empty() && !window.Holds(box) {
		v.Fit(box.Join(window.Grow(-fitMargin / 2 / v.Scale)))
	}
}

// FitAround shows all of a plan if it can be made out at that size. If not, it shows the main one of the plan's
// boxes with its neighbours. It returns how many boxes are left out.
func (v *View) FitAround(all, main geom.Box, boxes []geom.Box) (leftOut int) {
	const (
		mile        = 5280 // feet
		neighbourly = 500  // feet
		timesMain   = 10
	)
	// A plan can be made out if it is a mile across at most, or not much wider than its main structure.
	if max(all.W(), all.H()) <= max(mile, timesMain*max(main.W(), main.H())) {
		v.Fit(all)
		return 0
	}
	centre := main.Centre()
	nearestFirst := slices.Clone(boxes)
	slices.SortFunc(nearestFirst, func(a, b geom.Box) int {
		return cmp.Compare(a.Centre().Dist(centre), b.Centre().Dist(centre))
	})
	for _, box := range nearestFirst {
		if main.Grow(neighbourly).Touches(box) {
			main = main.Join(box)
		}
	}
	v.Fit(main)
	for _, box := range boxes {
		if !v.Window().Touches(box) {
			leftOut++
		}
	}
	return leftOut
}
