// Package landscape works out what the plan and the outside views must agree on about the ground: how much of it a
// picture shows, where each tree stands, and where a road crosses water.
package landscape

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
	"keepwright/internal/design/takeoff"
)

// Extent returns the part of the site that a picture shows, in feet. That is everything built and the terrain close to
// it, so that a long river cannot shrink the castle. A design with nothing built shows all its terrain.
func Extent(survey *takeoff.Survey) geom.Box {
	const (
		leastMargin = 25.0 // feet
		// These are shares of the longer side of what is built. A hill that bears it is worth more room.
		marginShare, hillShare = 0.2, 0.75
	)
	built := survey.Bounds()
	if built.Empty() {
		return survey.Ground.Bounds()
	}
	size := max(built.W(), built.H())
	margin := max(leastMargin, marginShare*size)
	near := built.Grow(margin)
	for _, f := range survey.Ground.Features {
		if f.Source.Type.Raised() && f.Bounds.Touches(built) {
			near = near.Join(Overlap(f.Bounds.Grow(leastMargin/2), built.Grow(leastMargin+hillShare*size)))
		}
	}
	extent := built
	for _, f := range survey.Ground.Features {
		if f.Bounds.Touches(near) {
			extent = extent.Join(Overlap(f.Bounds, near))
		}
	}
	return extent
}

// Overlap returns the part that two boxes share, which must touch.
func Overlap(a, b geom.Box) geom.Box {
	return geom.Box{
		Min: geom.XY(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y)),
		Max: geom.XY(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y)),
	}
}

// Craggy reports whether a hill is too steep for turf, and so is drawn as rock.
func Craggy(f *ground.Feature) bool { return 2*f.Source.Slope <= f.Source.Height }

// Covered returns a picture's frame if there is terrain to fill it, and otherwise no box.
func Covered(survey *takeoff.Survey, frame geom.Box) geom.Box {
	if survey.Ground.Bounds().Touches(frame) {
		return frame
	}
	return geom.NoBox()
}
