package shape

import (
	"math"

	"keepwright/internal/design/geom"
)

// leastBend is the bend, in feet, below which a stretch is straight.
const leastBend = 0.01

// Stretch is a centre line from one corner to the next: a straight line, or an arc of a circle.
type Stretch struct {
	// Seg is the stretch itself, or the chord of a curved one.
	geom.Seg
	// Bend is how far its middle stands to the left of the chord, in feet. A negative bend is to the right.
	Bend float64
}

// Curved reports whether the stretch is an arc.
func (s Stretch) Curved() bool { return math.Abs(s.Bend) >= leastBend }

// Left is the direction in which a positive bend carries the middle.
func (s Stretch) Left() geom.Pt { return s.Dir().Perp().Mul(-1) }

// Sweep is the angle through which the stretch turns clockwise, in radians.
func (s Stretch) Sweep() float64 { return 4 * math.Atan2(2*s.Bend, s.Len()) }

// Swept returns the stretch on a chord that turns clockwise through an angle.
func Swept(chord geom.Seg, sweep float64) Stretch {
	return Stretch{Seg: chord, Bend: chord.Len() / 2 * math.Tan(sweep/4)}
}

// Radius is that of a curved stretch, with the sign of its bend.
func (s Stretch) Radius() float64 { return (s.Len()*s.Len()/4 + s.Bend*s.Bend) / (2 * s.Bend) }

func (s Stretch) centre() geom.Pt { return s.At(0.5).Add(s.Left().Mul(s.Bend - s.Radius())) }

// Length is the stretch's true length.
func (s Stretch) Length() float64 {
	if !s.Curved() {
		return s.Len()
	}
	return s.Radius() * s.Sweep()
}

// Heading returns the direction of travel some fraction of the way along.
func (s Stretch) Heading(t float64) geom.Pt {
	if !s.Curved() {
		return s.Dir()
	}
	return geom.Polar(1, s.Dir().Angle()+s.Sweep()*(t-0.5))
}

// PointAt returns the point some fraction of the way along.
func (s Stretch) PointAt(t float64) geom.Pt {
	if !s.Curved() {
		return s.At(t)
	}
	return s.centre().Sub(s.Heading(t).Perp().Mul(s.Radius()))
}

// Fraction returns how far along the stretch its nearest point to p is, from 0 to 1.
func (s Stretch) Fraction(p geom.Pt) float64 {
	t := s.Along(p)
	if s.Curved() {
		middle := s.Left().Mul(s.Radius())
		towards := p.Sub(s.centre())
		t = 0.5 + math.Atan2(middle.Cross(towards), middle.Dot(towards))/s.Sweep()
	}
	return min(max(t, 0), 1)
}

// Gap returns the distance from a point to the stretch.
func (s Stretch) Gap(p geom.Pt) float64 { return s.PointAt(s.Fraction(p)).Dist(p) }

// Part returns the stretch between two fractions of this one.
func (s Stretch) Part(from, to float64) Stretch {
	return Swept(geom.Seg{A: s.PointAt(from), B: s.PointAt(to)}, s.Sweep()*(to-from))
}

// Trace returns points from end to end that keep some distance to the left of the stretch.
func (s Stretch) Trace(left float64) []geom.Pt {
	const (
		widestFacet = math.Pi / 120 // radians
		greatestSag = 0.02          // feet between a facet and its arc
	)
	facets := 1
	if s.Curved() {
		facet := min(widestFacet, math.Sqrt(8*greatestSag/math.Abs(s.Radius())))
		// An even number puts a point on the very middle.
		facets = 2 * int(math.Ceil(math.Abs(s.Sweep())/facet/2))
	}
	points := make([]geom.Pt, facets+1)
	for i := range points {
		t := float64(i) / float64(facets)
		points[i] = s.PointAt(t).Sub(s.Heading(t).Perp().Mul(left))
	}
	return points
}

// band returns the ground that a wall of some thickness covers along the stretch.
func (s Stretch) band(thickness float64) geom.Ring {
	return append(geom.Ring(s.Trace(thickness/2)), geom.Ring(s.Trace(-thickness/2)).Reversed()...)
}

// RunsInto reports whether the next stretch carries on along the same line or circle.
func (s Stretch) RunsInto(next Stretch) bool {
	const tolerance = 0.01 // feet
	whole := Swept(geom.Seg{A: s.A, B: next.B}, s.Sweep()+next.Sweep())
	return whole.Len() > tolerance && whole.Gap(s.B) < tolerance && whole.Gap(s.PointAt(0.5)) < tolerance &&
		whole.Gap(next.PointAt(0.5)) < tolerance
}
