package editor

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
	// fitMargin is the room, in points, that Fit leaves for dimensions.
	fitMargin = 130
	maxScale  = 40.0
)

// View is the part of the plan on screen. Screen positions are in points.
type View struct {
	// Scale is points per foot, and Origin is where the design's 0, 0 lies on screen.
	Scale  float64
	Origin geom.Pt
	Size   geom.Pt
}

// ToPlan converts a screen position to feet.
func (v View) ToPlan(p geom.Pt) geom.Pt { return p.Sub(v.Origin).Mul(1 / v.Scale) }

// ToScreen converts feet to a screen position.
func (v View) ToScreen(p geom.Pt) geom.Pt { return p.Mul(v.Scale).Add(v.Origin) }

// Window returns what is on screen, in feet.
func (v View) Window() geom.Box { return geom.Box{Min: v.ToPlan(geom.Pt{}), Max: v.ToPlan(v.Size)} }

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
	factor, ok := map[rune]float64{'+': 1.25, '=': 1.25, '-': 0.8}[r]
	if ok {
		v.Zoom(factor, v.Size.Mul(0.5))
	}
	return ok
}

// Fit shows all of a box, or with an empty one a site big enough for a keep.
func (v *View) Fit(box geom.Box) {
	const closest = 2.5 * usualScale
	v.Scale = usualScale
	if box.Empty() {
		v.Origin = geom.XY(80, 80)
		return
	}
	v.Scale = min(max(min((v.Size.X-fitMargin)/box.W(), (v.Size.Y-fitMargin)/box.H()), minScale), closest)
	v.Origin = v.Size.Mul(0.5).Sub(box.Centre().Mul(v.Scale))
}

// FitMain shows the whole design if it can be made out at that size. If not, it
// shows the most valuable structure with its neighbours. It returns how many structures are left out.
func (e *Editor) FitMain() (leftOut int) {
	e.View.Fit(e.state.Survey.Bounds())
	structures := e.state.Survey.Structures
	if len(structures) == 0 {
		return 0
	}
	costs := e.state.Estimate.Structures
	dearest := 0
	for i, cost := range costs {
		if cost.Value > costs[dearest].Value {
			dearest = i
		}
	}
	main := structures[dearest].Bounds
	// A plan can be made out if it is a mile across at most, or not much wider than its main structure.
	widest := max(5280, 10*extent(main))
	if extent(e.state.Survey.Bounds()) <= widest {
		return 0
	}
	var boxes []geom.Box
	for _, m := range structures {
		boxes = append(boxes, m.Bounds)
	}
	centre := main.Centre()
	slices.SortFunc(boxes, func(a, b geom.Box) int {
		return cmp.Compare(a.Centre().Dist(centre), b.Centre().Dist(centre))
	})
	const neighbourly = 500 // feet
	for _, box := range boxes {
		if main.Grow(neighbourly).Touches(box) {
			main = main.Join(box)
		}
	}
	e.View.Fit(main)
	for _, box := range boxes {
		if !e.View.Window().Touches(box) {
			leftOut++
		}
	}
	return leftOut
}

func extent(box geom.Box) float64 { return max(box.W(), box.H()) }

// reach is how near, in feet, the pointer must come to take hold of something.
func (e *Editor) reach() float64 { return 7 / e.View.Scale }
