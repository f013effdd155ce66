package geom

import "math"

// mitreLimit is how many wall widths a corner's point may stick out. A sharper corner is cut off.
const mitreLimit = 10

// Strip is a segment thickened to its left and right, as seen going from A to B.
// The right of a positive ring's edge is its inside.
type Strip struct {
	Seg
	Left, Right float64
}

// Ring returns the strip's rectangle.
func (s Strip) Ring() Ring {
	across := s.Dir().Perp()
	left := across.Mul(-s.Left)
	right := across.Mul(s.Right)
	return Ring{s.A.Add(left), s.B.Add(left), s.B.Add(right), s.A.Add(right)}
}

// Mitre returns the wedge that closes the outside of the corner where s ends
// and next begins, or nil if there is no gap.
func (s Strip) Mitre(next Strip) Ring {
	// The offsets lead from the two centre lines to the faces on the outside of the corner.
	turn := s.Dir().Cross(next.Dir())
	offset := s.Right
	nextOffset := next.Right
	if turn > 0 {
		offset = -s.Left
		nextOffset = -next.Left
	}
	if math.Abs(turn) < Eps || offset == 0 || nextOffset == 0 {
		return nil
	}
	end := s.B.Add(s.Dir().Perp().Mul(offset))
	start := s.B.Add(next.Dir().Perp().Mul(nextOffset))
	ahead, behind, meet := Seg{A: end, B: end.Add(s.Dir())}.Meet(Seg{A: start, B: start.Sub(next.Dir())})
	longest := mitreLimit * max(math.Abs(offset), math.Abs(nextOffset))
	if !meet || ahead < 0 || behind < 0 || max(ahead, behind) > longest {
		return Ring{s.B, end, start}.Positive()
	}
	return Ring{s.B, end, end.Add(s.Dir().Mul(ahead)), start}.Positive()
}

// Band returns the area of a path drawn at a width, with mitred corners and square ends.
func Band(path []Pt, closed bool, width float64) Region {
	segs := Segments(path, closed)
	var rings Region
	for i, seg := range segs {
		strip := Strip{Seg: seg, Left: width / 2, Right: width / 2}
		rings = append(rings, strip.Ring())
		if i+1 < len(segs) || closed {
			next := Strip{Seg: segs[(i+1)%len(segs)], Left: width / 2, Right: width / 2}
			if wedge := strip.Mitre(next); wedge != nil {
				rings = append(rings, wedge)
			}
		}
	}
	return Union(rings)
}

// Circle returns a polygon with exactly the circle's area, within 0.004' of
// its edge up to a radius of 400', and the same when mirrored or quarter-turned.
func Circle(centre Pt, radius float64) Ring {
	const (
		fewestCorners = 64
		mostCorners   = 720
		// fineness keeps the error within its bound. The number of corners is a multiple of 8, for symmetry.
		fineness = 4.4
	)
	n := min(max(8*int(math.Ceil(fineness*math.Sqrt(radius))), fewestCorners), mostCorners)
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
