package view3d

import (
	"math"

	"keepwright/internal/design/geom"
)

// camera is a parallel projection.
type camera struct {
	// right and down are the directions in space that run across and down the page.
	right, down vec
	// toward and eye both point at the viewer, but toward is level.
	toward, eye vec
}

// newCamera stands at a bearing, clockwise on the plan from east, and looks down by tilt.
func newCamera(bearing, tilt float64) camera {
	toward := geom.Polar(1, bearing)
	sin, cos := math.Sincos(tilt)
	return camera{
		right:  lift(toward.Perp().Mul(-1), 0),
		down:   lift(toward.Mul(sin), -cos),
		toward: lift(toward, 0),
		eye:    lift(toward.Mul(cos), sin),
	}
}

func (c camera) project(p vec) geom.Pt { return geom.XY(p.dot(c.right), p.dot(c.down)) }

// flatten returns a polygon as it lies on the page.
func (c camera) flatten(corners []corner) geom.Ring {
	ring := make(geom.Ring, len(corners))
	for i, at := range corners {
		ring[i] = c.project(at.vec)
	}
	return ring
}

// onGround returns an area of the ground as it lies on the page.
func (c camera) onGround(region geom.Region) geom.Region {
	flat := make(geom.Region, len(region))
	for i, ring := range region {
		for _, p := range ring {
			flat[i] = append(flat[i], c.project(lift(p, 0)))
		}
	}
	return flat
}
