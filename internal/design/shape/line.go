package shape

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Line is a centre line, as stretches that follow one another. A closed one ends where it starts.
type Line []Stretch

// NewLine returns the line through some corners. Stretches beyond the last of the bends are straight.
func NewLine(corners []geom.Pt, bends []model.Length, closed bool) Line {
	line := make(Line, 0, len(corners))
	for i, seg := range geom.Segments(corners, closed) {
		line = append(line, Stretch{Seg: seg})
		if i < len(bends) {
			line[i].Bend = bends[i].Feet()
		}
	}
	return line
}

// LineOf returns a structure's path with its bends.
func LineOf(s *model.Structure) Line { return NewLine(Pts(s.Path), s.Bends, s.Closed) }

// WallLine returns a wall's line running clockwise, so that the outside is on its left.
func WallLine(s *model.Structure) Line {
	line := LineOf(s)
	if geom.Ring(line.Trace(s.Closed)).Area() >= 0 {
		return line
	}
	return NewLine(geom.Ring(Pts(s.Path)).Reversed(), negated(ReversedBends(s)), s.Closed)
}

// ReversedBends returns a structure's bends in the order that its stretches have once its path is reversed.
func ReversedBends(s *model.Structure) []model.Length {
	if len(s.Bends) == 0 {
		return nil
	}
	bends := make([]model.Length, len(s.Path))
	copy(bends, s.Bends)
	slices.Reverse(bends[:len(s.Path)-1]) // The stretch that closes a ring is still the last.
	return trimmed(bends)
}

func negated(bends []model.Length) []model.Length {
	for i := range bends {
		bends[i] = -bends[i]
	}
	return bends
}

// trimmed drops the bends of the straight stretches at the end.
func trimmed(bends []model.Length) []model.Length {
	for i, bend := range slices.Backward(bends) {
		if bend != 0 {
			return bends[:i+1]
		}
	}
	return nil
}

// Corners returns the points at which the stretches start and end.
func (l Line) Corners(closed bool) []geom.Pt {
	var corners []geom.Pt
	for _, s := range l {
		corners = append(corners, s.A)
	}
	if !closed && len(l) > 0 {
		corners = append(corners, l[len(l)-1].B)
	}
	return corners
}

// Bends returns the bends as a structure stores them.
func (l Line) Bends() []model.Length {
	bends := make([]model.Length, len(l))
	for i, s := range l {
		if s.Curved() {
			bends[i] = model.Feet(s.Bend)
		}
	}
	return trimmed(bends)
}

// Trace returns the corners, with enough points between them to follow the curves.
func (l Line) Trace(closed bool) []geom.Pt {
	var points []geom.Pt
	for _, s := range l {
		points = append(points, s.A)
		if s.Curved() {
			arc := s.Trace(0)
			points = append(points, arc[1:len(arc)-1]...)
		}
	}
	if !closed && len(l) > 0 {
		points = append(points, l[len(l)-1].B)
	}
	return points
}

// Reversed returns the same line, travelled the other way.
func (l Line) Reversed() Line {
	back := make(Line, 0, len(l))
	for _, s := range slices.Backward(l) {
		back = append(back, Stretch{Seg: geom.Seg{A: s.B, B: s.A}, Bend: -s.Bend})
	}
	return back
}

// Nearest returns the index of the stretch nearest to a point.
func (l Line) Nearest(p geom.Pt) int {
	return slices.Index(l, slices.MinFunc(l, func(a, b Stretch) int { return cmp.Compare(a.Gap(p), b.Gap(p)) }))
}

// Divided returns the line with a corner some fraction of the way along one stretch.
func (l Line) Divided(i int, t float64) Line {
	return slices.Concat(l[:i], Line{l[i].Part(0, t), l[i].Part(t, 1)}, l[i+1:])
}

// Merged returns the line with one stretch in place of a stretch and the next. It turns as far as the two did.
func (l Line) Merged(i int) Line {
	next := (i + 1) % len(l)
	merged := slices.Clone(l)
	merged[i] = Swept(geom.Seg{A: l[i].A, B: l[next].B}, l[i].Sweep()+l[next].Sweep())
	return slices.Delete(merged, next, next+1)
}

// Smooth returns a line that curves through some corners. Each stretch lies between the circles that it shares with
// the corner before and the corner after, so corners that are on a circle give that circle. A single stretch is a
// quarter of a circle.
func Smooth(corners []geom.Pt, closed bool) Line {
	line := NewLine(corners, nil, closed)
	for i, s := range line {
		var thirds []geom.Pt
		if closed || i > 0 {
			thirds = append(thirds, corners[(i+len(corners)-1)%len(corners)])
		}
		if closed || i+2 < len(corners) {
			thirds = append(thirds, corners[(i+2)%len(corners)])
		}
		sweep := 0.0
		if len(thirds) == 0 {
			sweep = math.Pi / 2
		}
		for _, third := range thirds {
			// An arc turns through twice the angle that it subtends at any other point of its circle.
			toStart := s.A.Sub(third)
			toEnd := s.B.Sub(third)
			sweep += 2 * math.Atan2(toStart.Cross(toEnd), toStart.Dot(toEnd)) / float64(len(thirds))
		}
		line[i] = Swept(s.Seg, min(max(sweep, -math.Pi), math.Pi))
	}
	return line
}
