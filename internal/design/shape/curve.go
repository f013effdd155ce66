package shape

import (
	"math"

	"keepwright/internal/design/geom"
)

// Stretch returns the centre line of a free-standing wall's side.
func (s Side) Stretch() Stretch { return Stretch{Seg: s.Seg, Bend: s.Bend} }

// Bent reports whether the side is a curved stretch of a free-standing wall.
func (s Side) Bent() bool { return s.Stretch().Curved() }

// startStrip and endStrip return straight wall that leaves and arrives as the side does, for its corners.
func (s Side) startStrip() geom.Strip {
	strip := s.strip()
	if s.Bent() {
		strip.B = s.A.Add(s.Stretch().Heading(0))
	}
	return strip
}

func (s Side) endStrip() geom.Strip {
	strip := s.strip()
	if s.Bent() {
		strip.A = s.B.Sub(s.Stretch().Heading(1))
	}
	return strip
}

// ring returns the ground under a side that is not round, without its corners.
func (s Side) ring() geom.Ring {
	if s.Bent() {
		return s.Stretch().band(s.Thickness.Feet())
	}
	return s.strip().Ring()
}

// curvesInto reports whether the next side carries on the same wall along the same circle.
func (s Side) curvesInto(next Side) bool {
	const tolerance = 0.1 // feet
	return s.B == next.A && s.Bent() && next.Bent() && s.sameWall(next) &&
		s.Stretch().centre().Dist(next.Stretch().centre()) < tolerance && s.Bend*next.Bend > 0
}

// alongCurve returns the point of a bent side nearest to p at which an opening of some width is clear of the ends.
// An opening may lie across a corner at which the same curve goes on.
func alongCurve(sides []Side, i int, p geom.Pt, width float64) geom.Pt {
	side := sides[i]
	curve := side.Stretch()
	margin := min(width/2/curve.Length(), 0.5)
	t := curve.Fraction(p)
	if !sides[(i+len(sides)-1)%len(sides)].curvesInto(side) {
		t = max(t, margin)
	}
	if !side.curvesInto(sides[(i+1)%len(sides)]) {
		t = min(t, 1-margin)
	}
	return curve.PointAt(t)
}

// curve returns the radius of a bent side's centre line, as Seat.Curve has it.
func (s Side) curve() float64 {
	if !s.Bent() {
		return 0
	}
	return s.Stretch().Radius()
}

// wedge returns the masonry between two radii of a bent wall, of some width along the centre line. It reaches a
// little past both faces, so that it takes their facets whole.
func (s Seat) wedge(width float64) geom.Ring {
	const overshoot = 0.05
	half := width / s.Curve / 2
	reach := s.Curve * math.Sin(half)
	drop := s.Curve * (math.Cos(half) - 1)
	arc := Stretch{Seg: geom.Seg{A: s.Local(-reach, drop), B: s.Local(reach, drop)}, Bend: -drop}
	return arc.band(s.Thickness + 2*overshoot).Positive()
}

// Chords returns a wall's side as a few straight legs, which stray less than half a foot from its centre line.
func (s Side) Chords() []geom.Seg {
	count := 1.0
	if s.Bent() {
		count = math.Ceil(math.Abs(s.Stretch().Sweep()) * math.Sqrt(math.Abs(s.curve())) / 2)
	}
	var legs []geom.Seg
	for i := 0.0; i < count; i++ {
		legs = append(legs, geom.Seg{A: s.SeatAt(i / count).At, B: s.SeatAt((i + 1) / count).At})
	}
	return legs
}
