package shape

import (
	"math"

	"keepwright/internal/geom"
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
	// Side and Partition say which wall it is; the other is -1.
	Side, Partition int
}

// FindSeat seats an opening of some width in the wall nearest to p, clear of
// the wall's ends. It reports how far p lies outside that wall, and false if
// no wall is near.
func FindSeat(sides []Side, partitions []model.Partition, p geom.Pt, width float64) (Seat, float64, bool) {
	var best Seat
	least := math.Inf(1)
	try := func(side Side, index, partition int) {
		t := side.Thickness.Feet()
		centre := func(p geom.Pt) (geom.Pt, geom.Pt) {
			at, out := side.Face(p)
			if !side.centred {
				at = at.Sub(out.Mul(t / 2))
			}
			return at, out
		}
		at, _ := centre(p)
		// Distance is counted from the wall's face; inside two walls, the
		// nearer centre line wins.
		gap := max(at.Dist(p)-t/2, 0) + at.Dist(p)/1000
		if side.Open || gap >= least {
			return
		}
		if side.Radius == 0 {
			margin := min(width/2/side.Len(), 0.5)
			at = side.At(min(max(side.Along(p), margin), 1-margin))
		} else {
			at = p
		}
		least = gap
		best = Seat{Thickness: t, Radius: side.Radius, Side: index, Partition: partition}
		best.At, best.Out = centre(at)
	}
	for i, side := range sides {
		try(side, i, -1)
	}
	for i, partition := range partitions {
		for _, seg := range geom.Segments(Pts(partition.Path), false) {
			try(Side{Seg: seg, Thickness: model.Foot, centred: true}, -1, i)
		}
	}
	return best, least, least <= reach
}

// Local maps x along the wall and y outwards, from the seat, to the plan.
func (s Seat) Local(x, y float64) geom.Pt {
	return s.At.Add(s.Out.Perp().Mul(x)).Add(s.Out.Mul(y))
}

// Gap returns a hole right through the wall, of the given widths at its faces.
func (s Seat) Gap(outer, inner float64) geom.Ring {
	const overshoot = 0.02
	out, in := s.Thickness/2+overshoot, -s.Thickness/2-overshoot
	if r := s.Radius - s.Thickness; s.Radius > 0 {
		// A round wall's inner face curves away from the hole's edges.
		in -= r - math.Sqrt(max(r*r-inner*inner/4, 0))
	}
	return geom.Ring{s.Local(-outer/2, out), s.Local(outer/2, out), s.Local(inner/2, in), s.Local(-inner/2, in)}.Positive()
}

// Frame returns the function that maps a fixture's own x and y to the plan.
func Frame(f model.Fixture) func(x, y float64) geom.Pt {
	at, right := Pt(f.At), geom.Polar(1, f.Angle.Float()*math.Pi/180)
	return func(x, y float64) geom.Pt { return at.Add(right.Mul(x)).Add(right.Perp().Mul(y)) }
}

// Footprint returns the rectangle that a fixture covers.
func Footprint(f model.Fixture) geom.Ring {
	at, w, l := Frame(f), f.Width.Feet()/2, f.Length.Feet()/2
	if f.Type == model.Label {
		w = max(w, l*0.55*float64(len([]rune(f.Text))))
	}
	return geom.Ring{at(-w, -l), at(w, -l), at(w, l), at(-w, l)}
}
