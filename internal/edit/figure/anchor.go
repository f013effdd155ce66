package figure

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
)

// Anchor is the part of a figure that stays still when a size is typed. The zero value leaves that to Resized.
type Anchor struct {
	Name string
	// towards points from the figure's middle to the side or corner, and is zero for the middle itself.
	towards geom.Pt
}

// Anchors lists the choices, the zero value first.
var Anchors = []Anchor{
	{},
	{Name: "Centre"},
	{Name: "North side", towards: geom.XY(0, -1)},
	{Name: "East side", towards: geom.XY(1, 0)},
	{Name: "South side", towards: geom.XY(0, 1)},
	{Name: "West side", towards: geom.XY(-1, 0)},
	{Name: "North-west", towards: geom.XY(-1, -1)},
	{Name: "North-east", towards: geom.XY(1, -1)},
	{Name: "South-east", towards: geom.XY(1, 1)},
	{Name: "South-west", towards: geom.XY(-1, 1)},
}

// Opposite returns the anchor across the figure from one of its handles.
func (f Figure) Opposite(h Handle) Anchor {
	box := f.Bounds()
	away := box.Centre().Sub(h.At)
	away = geom.XY(away.X/max(box.W(), geom.Eps), away.Y/max(box.H(), geom.Eps))
	for _, a := range Anchors {
		if a.towards != (geom.Pt{}) && a.towards.Compass() == away.Compass() {
			return a
		}
	}
	return Anchor{}
}

// Hold returns a resized figure, moved so that the anchor is where it was before.
func (a Anchor) Hold(before, resized Figure) Figure {
	if a == (Anchor{}) {
		return resized
	}
	// A side is not held along an axis that runs more across its direction than with it.
	const leastLean = 0.7
	across := geom.XY(1, 0)
	if corners := before.Corners(); before.IsTilted() || len(before.Path) == 2 {
		across = corners[1].Sub(corners[0]).Unit()
	}
	var shift geom.Pt
	for _, axis := range []geom.Pt{across, across.Perp()} {
		back := axis.Mul(-1)
		ahead := before.reach(axis) - resized.reach(axis)
		behind := resized.reach(back) - before.reach(back)
		switch lean := a.towards.Dot(axis); {
		case a.towards == geom.Pt{}:
			shift = shift.Add(axis.Mul((ahead + behind) / 2))
		case lean > leastLean:
			shift = shift.Add(axis.Mul(ahead))
		case lean < -leastLean:
			shift = shift.Add(axis.Mul(behind))
		}
	}
	resized.Outline = Moving(shift).Outline(resized.Outline)
	if resized.Outline == nil {
		resized.Path = shape.Pts(Moving(shift).Path(shape.Points(resized.Path)))
	}
	return resized
}

// reach returns how far the figure extends in a direction. A single stretch is measured by its ends.
func (f Figure) reach(direction geom.Pt) float64 {
	farthest := math.Inf(-1)
	points := f.Corners()
	if len(f.Bends) > 0 && len(points) > 2 {
		points = f.Line().Trace(f.Closed)
	}
	for _, p := range points {
		farthest = max(farthest, p.Dot(direction))
	}
	if centre, radius, round := shape.Round(f.Outline); round {
		farthest = max(farthest, centre.Dot(direction)+radius)
	}
	return farthest
}
