package ground

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// onTheEdge is how far past the edge of a top a point may be, in feet, and still be on it.
const onTheEdge = 0.01

// Feature is one piece of terrain as geometry, in feet.
type Feature struct {
	Source *model.Terrain
	*Plan
	// Base is the height of the ground that a hill or a mound stands on: the lowest under its top.
	Base float64
	// Volume is the cubic feet of earth in a mound, and 0 for anything else.
	Volume float64
}

// Plan is a feature's shape, which does not depend on other features.
type Plan struct {
	// Top is the feature as drawn. For a hill or a mound that is its flat top.
	Top geom.Region
	// Foot is all the ground that it covers, slopes included.
	Foot   geom.Region
	Bounds geom.Box
	// Line is the centre line of a feature drawn as a path, smoothed if it asks for that.
	Line []geom.Pt

	// levelVolume is a mound's volume on level ground.
	levelVolume float64
}

func newPlan(t *model.Terrain) *Plan {
	plan := &Plan{}
	switch {
	case t.Outline == nil:
		plan.Line = shape.Pts(t.Path)
		if t.Smooth {
			plan.Line = geom.Smooth(plan.Line, t.Closed)
		}
		plan.Top = geom.Band(plan.Line, t.Closed, t.Width.Feet())
	case t.Smooth && t.Outline.Circle == nil:
		plan.Top = geom.Union(geom.Region{geom.Smooth(shape.Ring(t.Outline), true)})
	default:
		plan.Top = geom.Region{shape.Ring(t.Outline)}
	}
	plan.Foot = plan.Top.Grow(t.Slope.Feet())
	plan.Bounds = plan.Foot.Bounds()
	if t.Type == model.Mound {
		plan.levelVolume = plan.meanSection(t) * t.Height.Feet()
	}
	return plan
}

// meanSection returns the mean area of a mound's level cross-sections, from its top to its foot.
func (p *Plan) meanSection(t *model.Terrain) float64 {
	slope := t.Slope.Feet()
	if !p.Top.Convex() {
		// Simpson's rule, since the slopes meet one another in the hollows.
		const third = 1.0 / 3
		inner := p.Top.Grow(slope*third).Area() + p.Top.Grow(2*slope*third).Area()
		return (p.Top.Area() + 3*inner + p.Foot.Area()) / 8
	}
	perimeter := p.Top.Perimeter()
	if t.Outline != nil && t.Outline.Circle != nil {
		perimeter = math.Pi * t.Outline.Circle[2].Feet()
	}
	// The top is a prism, each side a wedge, and the corners together one cone.
	return p.Top.Area() + perimeter*slope/2 + math.Pi*slope*slope/3
}

// Summit is the height of a hill's or a mound's top.
func (f *Feature) Summit() float64 { return f.Base + f.Source.Height.Feet() }

// rise is 1 on the feature's top, and falls to 0 at its foot.
func (f *Feature) rise(p geom.Pt) float64 {
	if !f.Bounds.Grow(onTheEdge).Has(p) {
		return 0
	}
	if f.Top.Has(p) {
		return 1
	}
	distance := f.Top.EdgeDist(p)
	switch slope := f.Source.Slope.Feet(); {
	case distance <= onTheEdge:
		return 1
	case distance >= slope:
		return 0
	default:
		return 1 - distance/slope
	}
}

// raise returns the height at a point once the feature is laid on ground of some height.
func (f *Feature) raise(p geom.Pt, below float64) float64 {
	return below + max(f.Summit()-below, 0)*f.rise(p)
}

// slopesIn reports whether any of the feature's slope may lie in a box.
func (f *Feature) slopesIn(box geom.Box) bool {
	centre := box.Centre()
	reach := centre.Dist(box.Min) + onTheEdge
	if !f.Top.Has(centre) {
		reach += f.Source.Slope.Feet()
	}
	return f.Top.EdgeDist(centre) <= reach
}
