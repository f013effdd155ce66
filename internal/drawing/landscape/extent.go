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
	return extent(survey, margins{least: 25, share: 0.2, hillShare: 0.75})
}

// CloseExtent is Extent with less ground, for a plan whose rooms must be large enough to read.
func CloseExtent(survey *takeoff.Survey) geom.Box {
	return extent(survey, margins{least: 10, share: 0.08})
}

// margins say how much ground is shown round what is built.
type margins struct {
	// least is in feet.
	least float64
	// share and hillShare are of the longer side of what is built. The second is for a hill that bears it.
	share, hillShare float64
}

func extent(survey *takeoff.Survey, m margins) geom.Box {
	built := survey.Bounds()
	if built.Empty() {
		return survey.Ground.Bounds()
	}
	size := max(built.W(), built.H())
	margin := max(m.least, m.share*size)
	near := built.Grow(margin)
	for _, f := range survey.Ground.Features {
		if f.Source.Type.Raised() && f.Bounds.Touches(built) {
			near = near.Join(Overlap(f.Bounds.Grow(m.least/2), built.Grow(m.least+m.hillShare*size)))
		}
	}
	shown := built
	for _, f := range survey.Ground.Features {
		if f.Bounds.Touches(near) {
			shown = shown.Join(Overlap(f.Bounds, near))
		}
	}
	return shown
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
