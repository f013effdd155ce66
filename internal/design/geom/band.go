package geom

import "math"

// mitreLimit cuts off a corner whose point would lie more wall widths away.
const mitreLimit = 10

// Strip is a segment thickened to its left and right, as seen going from A to B.
// The right of a positive ring's edge is its inside.
type Strip struct {
	Seg
	Left, Right float64
}

// Ring returns the strip's rectangle.
func (s Strip) Ring() Ring {
	right := s.Dir().Perp()
	l, r := right.Mul(-s.Left), right.Mul(s.Right)
	return Ring{s.A.Add(l), s.B.Add(l), s.B.Add(r), s.A.Add(r)}
}

// Mitre returns the wedge that closes the outside of the corner where s ends
// and next begins, or nil if there is no gap.
func (s Strip) Mitre(next Strip) Ring {
	turn := s.Dir().Cross(next.Dir())
	wa, wb := s.Right, next.Right
	if turn > 0 {
		wa, wb = -s.Left, -next.Left
	}
	if math.Abs(turn) < Eps || wa == 0 || wb == 0 {
		return nil
	}
	a, b := s.B.Add(s.Dir().Perp().Mul(wa)), s.B.Add(next.Dir().Perp().Mul(wb))
	t, u, ok := Seg{a, a.Add(s.Dir())}.Meet(Seg{b, b.Sub(next.Dir())})
	if !ok || t < 0 || u < 0 || max(t, u) > mitreLimit*max(math.Abs(wa), math.Abs(wb)) {
		return Ring{s.B, a, b}.Positive()
	}
	return Ring{s.B, a, a.Add(s.Dir().Mul(t)), b}.Positive()
}

// Band returns the area of a path drawn at a width, with mitred corners and square ends.
func Band(path []Pt, closed bool, width float64) Region {
	segs := Segments(path, closed)
	var rings Region
	for i, seg := range segs {
		strip := Strip{seg, width / 2, width / 2}
		rings = append(rings, strip.Ring())
		if i+1 < len(segs) || closed {
			if wedge := strip.Mitre(Strip{segs[(i+1)%len(segs)], width / 2, width / 2}); wedge != nil {
				rings = append(rings, wedge)
			}
		}
	}
	return Union(rings)
}

// Circle returns a polygon with exactly the circle's area, within 0.004' of
// its edge up to a radius of 400', and the same when mirrored or quarter-turned.
func Circle(centre Pt, radius float64) Ring {
	n := min(max(8*int(math.Ceil(4.4*math.Sqrt(radius))), 64), 720)
	step := 2 * math.Pi / float64(n)
	r := radius * math.Sqrt(step/math.Sin(step))
	ring := make(Ring, n)
	for i := range ring {
		ring[i] = centre.Add(Polar(r, step*(float64(i)+0.5)))
	}
	return ring
}

// Arc returns steps+1 points on a circle, from one angle to another.
func Arc(centre Pt, radius, from, to float64, steps int) []Pt {
	points := make([]Pt, steps+1)
	for i := range points {
		points[i] = centre.Add(Polar(radius, from+(to-from)*float64(i)/float64(steps)))
	}
	return points
}
