package shape

import (
	"math"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/model"
)

// reach is how far from a wall's face a point may be and still mean that wall.
// It lets a file put an opening mid-wall and then thin the wall.
const reach = 7.5

// Seat is the place in a wall that an opening takes.
type Seat struct {
	// At is on the wall's centre line; Out points through it, outwards.
	At, Out   geom.Pt
	Thickness float64
	// Radius is that of a round wall's outer face, or 0.
	Radius float64
	// Curve is the radius of a bent wall's centre line, negative if the wall bows inwards, or 0.
	Curve float64
	// Side and Partition say which wall it is; the other is -1.
	Side, Partition int
}

// FindSeat seats an opening of some width in the wall nearest to p, clear of
// the wall's ends. It reports how far p lies outside that wall, and false if
// no wall is near.
func FindSeat(sides []Side, partitions []model.Partition, p geom.Pt, width float64) (Seat, float64, bool) {
	var best Seat
	least := math.Inf(1)
	for i, side := range sides {
		if gap := side.gapTo(p); !side.Open && gap < least {
			least = gap
			best = SeatOn(sides, i, p, width)
		}
	}
	for i, partition := range partitions {
		for _, seg := range geom.Segments(Pts(partition.Path), false) {
			side := Side{Seg: seg, Thickness: model.Foot, centred: true}
			if gap := side.gapTo(p); gap < least {
				least = gap
				best = SeatOn([]Side{side}, 0, p, width)
				best.Side = -1
				best.Partition = i
			}
		}
	}
	return best, least, least <= reach
}

// gapTo returns how far a point lies outside the side's wall. A trace of the distance to the centre line is added, so
// that of two walls which both hold the point, the one with the nearer centre line wins.
func (s Side) gapTo(p geom.Pt) float64 {
	const trace = 1000
	at, _ := s.centre(p)
	return max(at.Dist(p)-s.Thickness.Feet()/2, 0) + at.Dist(p)/trace
}

// SeatOn seats an opening in one of the sides, as near to p as it can while
// clear of the side's ends and of the walls that meet it there.
func SeatOn(sides []Side, i int, p geom.Pt, width float64) Seat {
	side := Run(sides, i)
	if side.Bent() {
		p = alongCurve(sides, i, p, width)
	} else if side.Radius == 0 {
		first, last := runEnds(sides, i)
		before := sides[(first+len(sides)-1)%len(sides)]
		after := sides[(last+1)%len(sides)]
		from := (cornerBlock(before, side, before) + width/2) / side.Len()
		to := 1 - (cornerBlock(side, after, after)+width/2)/side.Len()
		p = side.At(min(max(side.Along(p), from), to))
		if from > to {
			p = side.At(0.5)
		}
	}
	seat := Seat{Thickness: side.Thickness.Feet(), Radius: side.Radius, Curve: side.curve(), Side: i, Partition: -1}
	seat.At, seat.Out = side.centre(p)
	return seat
}

// cornerBlock returns how much of a building's side the other wall takes up,
// at the corner between the sides in and out.
func cornerBlock(in, out, other Side) float64 {
	turn := math.Atan2(in.Dir().Cross(out.Dir()), in.Dir().Dot(out.Dir()))
	if other.centred || other.Open || other.Radius > 0 || turn < 0 {
		return 0
	}
	return other.Thickness.Feet() * math.Tan(turn/2)
}

// centre returns the point of the wall's centre line nearest to p, and the way out.
func (s Side) centre(p geom.Pt) (at, out geom.Pt) {
	at, out = s.Face(p)
	if !s.centred {
		at = at.Sub(out.Mul(s.Thickness.Feet() / 2))
	}
	return at, out
}

// Local maps x along the wall and y outwards, from the seat, to the plan.
func (s Seat) Local(x, y float64) geom.Pt {
	return s.At.Add(s.Out.Perp().Mul(x)).Add(s.Out.Mul(y))
}

// Gap returns a hole right through the wall, of the given widths at its faces.
func (s Seat) Gap(outer, inner float64) geom.Ring {
	const overshoot = 0.02
	out := s.Thickness/2 + overshoot
	in := -s.Thickness/2 - overshoot
	if r := s.Radius - s.Thickness; s.Radius > 0 {
		// A round wall's inner face curves away from the hole's edges.
		in -= r - math.Sqrt(max(r*r-inner*inner/4, 0))
	}
	if r := math.Abs(s.Curve) - s.Thickness/2; s.Curve > 0 {
		in -= r - math.Sqrt(max(r*r-inner*inner/4, 0))
	} else if s.Curve < 0 {
		out += r - math.Sqrt(max(r*r-outer*outer/4, 0))
	}
	hole := geom.Ring{s.Local(-outer/2, out), s.Local(outer/2, out), s.Local(inner/2, in), s.Local(-inner/2, in)}
	return hole.Positive()
}

// Frame returns the function that maps a fixture's own x and y to the plan.
func Frame(f model.Fixture) func(x, y float64) geom.Pt {
	at := Pt(f.At)
	right := geom.Polar(1, f.Angle.Float()*math.Pi/180)
	return func(x, y float64) geom.Pt { return at.Add(right.Mul(x)).Add(right.Perp().Mul(y)) }
}

// Footprint returns the rectangle that a fixture covers.
func Footprint(f model.Fixture) geom.Ring {
	const letterWidth = 0.55 // This is a share of a letter's height.
	at := Frame(f)
	x := f.Width.Feet() / 2
	y := f.Length.Feet() / 2
	if catalogue.FixtureOf(f.Type).Text {
		x = max(x, y*letterWidth*float64(len([]rune(f.Text))))
	}
	return geom.Ring{at(-x, -y), at(x, -y), at(x, y), at(-x, y)}
}

// SeatAt returns the seat some fraction of the way along a side.
func (s Side) SeatAt(t float64) Seat {
	seat := Seat{Thickness: s.Thickness.Feet(), Radius: s.Radius, Curve: s.curve()}
	seat.At, seat.Out = s.centre(s.PointAt(t))
	return seat
}
