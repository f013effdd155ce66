// Package snap takes the pointer to the grid, to round angles, and to the corners, centres and faces of what is drawn.
package snap

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
)

const (
	angleStep       = math.Pi / 12 // 15 degrees
	stepsPerQuarter = 6
	inch            = 1.0 / 12 // feet
	// largestHalfStep lets a 5' stair lie within a square or across two, whatever the grid.
	largestHalfStep = 2.5
)

// Grids are the steps that the grid can snap to, in feet.
var Grids = []float64{1, 5, 10}

// Settings are the user's choices about snapping.
type Settings struct {
	// Snap turns snapping on, and Grid is its step in feet.
	Snap bool
	Grid float64
}

// Usual returns the settings that a design opens with.
func Usual() Settings { return Settings{Snap: true, Grid: 5} }

// Snapper snaps for one moment: one zoom, and one state of the keys.
type Snapper struct {
	Settings
	// Reach is how near, in feet, the pointer must come to something.
	Reach float64
	// Suspended turns snapping off while a key is held.
	Suspended bool
	// ForceAngle holds a stretch to a round angle, however far off the pointer is.
	ForceAngle bool
}

// Result is where the pointer was taken to.
type Result struct {
	At geom.Pt
	// Guided means that a corner, a centre, a face or an angle decided it, and not the grid.
	Guided bool
}

// Round returns the multiple of step that is nearest to x.
func Round(x, step float64) float64 { return math.Round(x/step) * step }

// RoundPoint rounds both of a point's coordinates.
func RoundPoint(p geom.Pt, step float64) geom.Pt { return geom.XY(Round(p.X, step), Round(p.Y, step)) }

func (s Snapper) active() bool { return s.Snap && !s.Suspended }

// Step returns the size that lengths are rounded to: the grid, or an inch.
func (s Snapper) Step() float64 {
	if s.active() {
		return s.Grid
	}
	return inch
}

// OnGrid rounds a point to whole steps.
func (s Snapper) OnGrid(p geom.Pt) geom.Pt { return RoundPoint(p, s.Step()) }

// OnHalfGrid rounds a point to the half steps that fixtures and openings keep to.
func (s Snapper) OnHalfGrid(p geom.Pt) geom.Pt { return RoundPoint(p, s.halfStep()) }

func (s Snapper) halfStep() float64 { return min(s.Step()/2, largestHalfStep) }

// Heading returns the direction from one point to another, in radians.
func (s Snapper) Heading(from, to geom.Pt) float64 {
	angle := to.Sub(from).Angle()
	if s.active() {
		return Round(angle, angleStep)
	}
	return angle
}

// AlongWall snaps a seat to half grid steps, or on a round wall to 15 degrees.
func (s Snapper) AlongWall(seat shape.Seat) geom.Pt {
	if !s.active() {
		return seat.At
	}
	if seat.Radius > 0 {
		radius := seat.Radius - seat.Thickness/2
		centre := seat.At.Sub(seat.Out.Mul(radius))
		return centre.Add(geom.Polar(radius, Round(seat.Out.Angle(), angleStep)))
	}
	along := seat.Out.Perp()
	position := seat.At.Dot(along)
	return seat.At.Add(along.Mul(Round(position, s.halfStep()) - position))
}

// Point takes a point to the nearest guide, or else to the grid. With an anchor it also prefers round angles from
// there.
func (s Snapper) Point(p geom.Pt, anchor *geom.Pt, scenery Scenery) Result {
	result := Result{At: s.OnGrid(p)}
	if !s.active() {
		return result
	}
	near := scenery.guides(geom.BoxOf(p).Grow(s.Reach))
	var ray *geom.Seg
	if anchor != nil {
		result, ray = s.toAngle(p, *anchor)
	}
	if at, ok := s.toFace(p, result.At, near.faces, ray); ok {
		result = Result{At: at, Guided: true}
	}
	least := s.Reach
	for _, q := range slices.Concat(near.corners, near.centres) {
		// A grid point right under the pointer is not passed over for a corner beside it.
		if distance := q.Dist(p); distance < least && distance <= 2*result.At.Dist(p)+geom.Eps {
			least = distance
			result = Result{At: q, Guided: true}
		}
	}
	return result
}

// toAngle takes a point to a round angle from an anchor, and returns that ray. If no angle is near, it returns the
// nearest grid point and no ray.
func (s Snapper) toAngle(p, anchor geom.Pt) (Result, *geom.Seg) {
	steps := math.Round(p.Sub(anchor).Angle() / angleStep)
	direction := geom.Polar(1, steps*angleStep)
	miss := math.Abs(p.Sub(anchor).Cross(direction))
	upright := math.Mod(steps, stepsPerQuarter) == 0
	grid := s.OnGrid(p)
	result := Result{At: grid}
	switch {
	case upright && (miss <= max(s.Reach, s.Grid/2) || s.ForceAngle):
		direction = geom.XY(math.Round(direction.X), math.Round(direction.Y))
		result.At = anchor.Add(direction.Mul(grid.Sub(anchor).Dot(direction)))
	case math.Abs(grid.Sub(anchor).Cross(direction)) < geom.Eps:
		// The grid point is on a diagonal already.
	case s.ForceAngle || miss <= s.Reach/2 && grid.Dist(p) > s.Reach:
		result = Result{At: anchor.Add(direction.Mul(Round(p.Dist(anchor), s.Grid))), Guided: true}
	default:
		return result, nil
	}
	return result, &geom.Seg{A: anchor, B: anchor.Add(direction)}
}

// toFace moves a point that is snapped so far onto a face that is nearer to the pointer p, along the ray if any.
func (s Snapper) toFace(p, soFar geom.Pt, faces []geom.Seg, ray *geom.Seg) (at geom.Pt, found bool) {
	least := min(s.Reach, soFar.Dist(p))
	for _, face := range faces {
		distance := face.Dist(p)
		if distance >= least {
			continue
		}
		onFace := face.Nearest(soFar)
		if ray != nil {
			alongRay, alongFace, ok := ray.Meet(face)
			if !ok || alongFace < 0 || alongFace > 1 {
				continue
			}
			onFace = ray.At(alongRay)
		}
		least = distance
		at, found = onFace, true
	}
	return at, found
}
