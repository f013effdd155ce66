// Package geom is plane geometry in floating point, with y pointing down.
package geom

import "math"

// Eps is the distance below which two points are the same.
const Eps = 1e-6

// Pt is a point or a vector.
type Pt struct{ X, Y float64 }

// XY returns a point.
func XY(x, y float64) Pt { return Pt{x, y} }

// Polar returns the vector of length r at an angle in radians, clockwise from +x.
func Polar(r, angle float64) Pt {
	sin, cos := math.Sincos(angle)
	return Pt{r * cos, r * sin}
}

func (p Pt) Add(q Pt) Pt        { return Pt{p.X + q.X, p.Y + q.Y} }
func (p Pt) Sub(q Pt) Pt        { return Pt{p.X - q.X, p.Y - q.Y} }
func (p Pt) Mul(k float64) Pt   { return Pt{p.X * k, p.Y * k} }
func (p Pt) Dot(q Pt) float64   { return p.X*q.X + p.Y*q.Y }
func (p Pt) Cross(q Pt) float64 { return p.X*q.Y - p.Y*q.X }
func (p Pt) Len() float64       { return math.Sqrt(p.Dot(p)) }
func (p Pt) Dist(q Pt) float64  { return p.Sub(q).Len() }
func (p Pt) Angle() float64     { return math.Atan2(p.Y, p.X) }

var compass = [8]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}

// Compass names the nearest of the eight directions, with north up the plan.
func (p Pt) Compass() string { return compass[(int(math.Round(p.Angle()/(math.Pi/4)))+8)%8] }

// Lerp returns the point a fraction t of the way from p to q.
func (p Pt) Lerp(q Pt, t float64) Pt { return p.Add(q.Sub(p).Mul(t)) }

// Perp turns p a quarter clockwise: from an edge of a positive ring, inwards.
func (p Pt) Perp() Pt { return Pt{-p.Y, p.X} }

// Unit returns p with length 1, or +x if p has no length.
func (p Pt) Unit() Pt {
	l := p.Len()
	if l == 0 {
		return Pt{1, 0}
	}
	return Pt{p.X / l, p.Y / l}
}

// Seg is a line segment.
type Seg struct{ A, B Pt }

func (s Seg) Len() float64    { return s.A.Dist(s.B) }
func (s Seg) Dir() Pt         { return s.B.Sub(s.A).Unit() }
func (s Seg) At(t float64) Pt { return s.A.Lerp(s.B, t) }

// Along returns how far along s, as a fraction, p lies; it may be outside 0..1.
func (s Seg) Along(p Pt) float64 {
	d := s.B.Sub(s.A)
	if d == (Pt{}) {
		return 0
	}
	return p.Sub(s.A).Dot(d) / d.Dot(d)
}

// Nearest returns the point of s nearest to p.
func (s Seg) Nearest(p Pt) Pt { return s.At(min(max(s.Along(p), 0), 1)) }

// Dist returns the distance from p to s.
func (s Seg) Dist(p Pt) float64 { return s.Nearest(p).Dist(p) }

// Meet returns where the lines through s and o cross, as a fraction of each.
func (s Seg) Meet(o Seg) (t, u float64, ok bool) {
	d, e, gap := s.B.Sub(s.A), o.B.Sub(o.A), o.A.Sub(s.A)
	det := d.Cross(e)
	if det*det <= 1e-18*d.Dot(d)*e.Dot(e) {
		return 0, 0, false
	}
	return gap.Cross(e) / det, gap.Cross(d) / det, true
}

// Segments returns the segments of a path.
func Segments(path []Pt, closed bool) []Seg {
	segs := make([]Seg, 0, len(path))
	for i := 1; i < len(path); i++ {
		segs = append(segs, Seg{path[i-1], path[i]})
	}
	if closed && len(path) > 2 {
		segs = append(segs, Seg{path[len(path)-1], path[0]})
	}
	return segs
}

// Box is an upright rectangle.
type Box struct{ Min, Max Pt }

// NoBox contains nothing; joining it to a box gives that box.
func NoBox() Box {
	far := math.Inf(1)
	return Box{Pt{far, far}, Pt{-far, -far}}
}

// Rect returns the box with a top left corner and a size.
func Rect(x, y, w, h float64) Box { return Box{Pt{x, y}, Pt{x + w, y + h}} }

// BoxOf returns the smallest box around the points.
func BoxOf(points ...Pt) Box {
	b := NoBox()
	for _, p := range points {
		// Plain comparisons: this is hot, and min and max pay to handle NaN.
		if p.X < b.Min.X {
			b.Min.X = p.X
		}
		if p.X > b.Max.X {
			b.Max.X = p.X
		}
		if p.Y < b.Min.Y {
			b.Min.Y = p.Y
		}
		if p.Y > b.Max.Y {
			b.Max.Y = p.Y
		}
	}
	return b
}

func (b Box) Empty() bool { return b.Min.X > b.Max.X }
func (b Box) W() float64  { return b.Max.X - b.Min.X }
func (b Box) H() float64  { return b.Max.Y - b.Min.Y }
func (b Box) Centre() Pt  { return b.Min.Lerp(b.Max, 0.5) }

// Join returns the smallest box around b and o.
func (b Box) Join(o Box) Box {
	return Box{Pt{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)}, Pt{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)}}
}

// Grow moves every side outwards by d.
func (b Box) Grow(d float64) Box { return Box{b.Min.Sub(Pt{d, d}), b.Max.Add(Pt{d, d})} }

// Touches reports whether b and o share a point.
func (b Box) Touches(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Has reports whether p is in b.
func (b Box) Has(p Pt) bool { return b.Touches(Box{p, p}) }

// Holds reports whether all of o is in b.
func (b Box) Holds(o Box) bool { return b.Has(o.Min) && b.Has(o.Max) }

// Ring returns the corners, clockwise from the top left.
func (b Box) Ring() Ring { return Ring{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}} }
