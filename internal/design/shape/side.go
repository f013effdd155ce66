package shape

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Side is one face of a building or one stretch of a wall's centre line.
type Side struct {
	// Seg is the side itself, or the chord of a round one.
	geom.Seg
	// Radius is 0 for a straight side.
	Radius float64
	Centre geom.Pt
	// Turns is how much of a circle a round side covers: 1 or 0.5.
	Turns float64
	// Bend curves a stretch of a free-standing wall, as in Stretch.
	Bend      float64
	Material  string
	Thickness model.Length
	// Open means that the side has no wall.
	Open bool
	// centred means that the wall straddles the side instead of growing inward.
	centred bool
}

// Length is the side's true length.
func (s Side) Length() float64 {
	if s.Radius > 0 {
		return 2 * math.Pi * s.Radius * s.Turns
	}
	return s.Stretch().Length()
}

// Face returns the point of the side nearest to p, and the way out from there.
func (s Side) Face(p geom.Pt) (at, out geom.Pt) {
	if s.Bent() {
		t := s.Stretch().Fraction(p)
		return s.PointAt(t), s.Stretch().Heading(t).Perp().Mul(-1)
	}
	if s.Radius == 0 {
		return s.Nearest(p), s.Dir().Perp().Mul(-1)
	}
	out = p.Sub(s.Centre).Unit()
	if s.Turns < 1 && out.Dot(s.Dir().Perp()) > 0 {
		out = s.Dir().Mul(math.Copysign(1, out.Dot(s.Dir())))
	}
	return s.Centre.Add(out.Mul(s.Radius)), out
}

// Middle returns a point half way along the side.
func (s Side) Middle() geom.Pt {
	return s.At(0.5).Sub(s.Dir().Perp().Mul(s.Radius + s.Bend))
}

// PointAt returns the point some fraction of the way along the side.
func (s Side) PointAt(t float64) geom.Pt {
	if s.Radius == 0 {
		return s.Stretch().PointAt(t)
	}
	return s.Centre.Add(geom.Polar(s.Radius, s.A.Sub(s.Centre).Angle()+2*math.Pi*s.Turns*t))
}

func (s Side) strip() geom.Strip {
	switch t := s.Thickness.Feet(); {
	case s.Open:
		return geom.Strip{Seg: s.Seg}
	case s.centred:
		return geom.Strip{Seg: s.Seg, Left: t / 2, Right: t / 2}
	default:
		return geom.Strip{Seg: s.Seg, Right: t}
	}
}

func outlineSides(o *model.Outline) []Side {
	centre, radius, round := Round(o)
	if o.Circle != nil {
		across := geom.XY(radius, 0)
		diameter := geom.Seg{A: centre.Sub(across), B: centre.Add(across)}
		return []Side{{Seg: diameter, Centre: centre, Radius: radius, Turns: 1}}
	}
	var sides []Side
	for _, seg := range geom.Segments(geom.Ring(Corners(o)).Positive(), true) {
		sides = append(sides, Side{Seg: seg})
	}
	if round {
		// The last side of a D shape is the chord of its round end.
		end := &sides[len(sides)-1]
		end.Centre = centre
		end.Radius = radius
		end.Turns = 0.5
	}
	return sides
}

// NearestSide returns the index of the side nearest to p.
func NearestSide(sides []Side, p geom.Pt) int {
	best := 0
	least := math.Inf(1)
	for i, side := range sides {
		if at, _ := side.Face(p); at.Dist(p) < least {
			best = i
			least = at.Dist(p)
		}
	}
	return best
}
