// Package geom is plane geometry in floating point, with y pointing down.
package geom

import "math"

// Eps is the distance below which two points are the same.
const Eps = 1e-6

// Pt is a point or a vector.
type Pt struct{ X, Y float64 }

// XY returns a point.
func XY(x, y float64) Pt { return Pt{X: x, Y: y} }

// Polar returns the vector of length r at an angle in radians, clockwise from +x.
func Polar(r, angle float64) Pt {
	sin, cos := math.Sincos(angle)
	return Pt{X: r * cos, Y: r * sin}
}

func (p Pt) Add(q Pt) Pt        { return Pt{X: p.X + q.X, Y: p.Y + q.Y} }
func (p Pt) Sub(q Pt) Pt        { return Pt{X: p.X - q.X, Y: p.Y - q.Y} }
func (p Pt) Mul(k float64) Pt   { return Pt{X: p.X * k, Y: p.Y * k} }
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

// Perp turns p a quarter turn clockwise. For the direction of a positive ring's edge, the result points inwards.
func (p Pt) Perp() Pt { return Pt{X: -p.Y, Y: p.X} }

// Unit returns p with length 1, or +x if p has no length.
func (p Pt) Unit() Pt {
	l := p.Len()
	if l == 0 {
		return Pt{X: 1, Y: 0}
	}
	return Pt{X: p.X / l, Y: p.Y / l}
}
