// Package figure is the geometry of editing: the shape of a thing, its handles, and how it is resized and moved.
package figure

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Tolerance is how near, in feet, two things must be to count as meeting.
const Tolerance = 0.01

// Same reports whether two points are in one place.
func Same(a, b geom.Pt) bool { return a.Dist(b) < Tolerance }

// Figure is the editable shape of something: an outline, or else a path.
type Figure struct {
	Outline *model.Outline
	Path    []geom.Pt
	// Bends curve the stretches of a wall's path.
	Bends  []model.Length
	Closed bool
}

// Outlined returns the figure of an outline.
func Outlined(o *model.Outline) Figure { return Figure{Outline: o, Closed: true} }

// Corners returns a copy of the figure's corners.
func (f Figure) Corners() []geom.Pt {
	if f.Outline != nil {
		return shape.Corners(f.Outline)
	}
	return slices.Clone(f.Path)
}

// WithCorners returns the figure through other corners. A rectangle becomes a polygon.
func (f Figure) WithCorners(corners []geom.Pt) Figure {
	if f.Outline != nil {
		return Outlined(&model.Outline{Polygon: shape.Points(corners)})
	}
	if len(f.Bends) > 0 && len(corners) == len(f.Path) {
		return f.curvedThrough(corners)
	}
	return Figure{Path: corners, Closed: f.Closed}
}

// IsRect reports whether the figure is an upright rectangle.
func (f Figure) IsRect() bool { return f.Outline != nil && f.Outline.Rect != nil }

// IsRound reports whether the figure is a circle or a D shape.
func (f Figure) IsRound() bool {
	_, _, round := shape.Round(f.Outline)
	return round
}

// IsTilted reports whether the figure is a rectangle that has been turned off the grid.
func (f Figure) IsTilted() bool {
	if f.Outline == nil || len(f.Outline.Polygon) != 4 {
		return false
	}
	c := f.Corners()
	// A rectangle's diagonals are equally long and cut each other in half.
	halved := Same(c[0].Lerp(c[2], 0.5), c[1].Lerp(c[3], 0.5))
	equal := math.Abs(c[0].Dist(c[2])-c[1].Dist(c[3])) < Tolerance
	return halved && equal && c[0].X != c[1].X && c[0].Y != c[1].Y
}

// Bounds returns the box around the figure.
func (f Figure) Bounds() geom.Box {
	if len(f.Bends) > 0 {
		return geom.BoxOf(f.Line().Trace(f.Closed)...)
	}
	box := geom.BoxOf(f.Corners()...)
	if centre, radius, round := shape.Round(f.Outline); round {
		return geom.BoxOf(centre).Grow(radius).Join(box)
	}
	return box
}

// Size returns the figure's width and depth, along its own sides if it is tilted.
func (f Figure) Size() geom.Pt {
	if f.IsTilted() {
		c := f.Corners()
		return geom.XY(c[0].Dist(c[1]), c[1].Dist(c[2]))
	}
	box := f.Bounds()
	return geom.XY(box.W(), box.H())
}

// Resized returns the figure at a width and depth. A single size is a diameter, the length of a single stretch, the
// side of a square, or a polygon's width with the depth in proportion.
func (f Figure) Resized(sizes ...float64) Figure {
	centre, _, round := shape.Round(f.Outline)
	box := f.Bounds()
	corners := f.Corners()
	width, depth := sizes[0], sizes[len(sizes)-1]
	switch {
	case round && f.Outline.Circle != nil:
		return Outlined(shape.Circle(centre, width))
	case round:
		return Outlined(shape.DShape(centre, shape.Back(f.Outline), width))
	case f.IsRect():
		return Outlined(shape.Rect(geom.Rect(box.Min.X, box.Min.Y, width, depth)))
	case f.IsTilted():
		at := corners[0]
		across := corners[1].Sub(at).Unit().Mul(width)
		down := corners[3].Sub(at).Unit().Mul(depth)
		return f.WithCorners([]geom.Pt{at, at.Add(across), at.Add(across).Add(down), at.Add(down)})
	case len(corners) == 2:
		along := corners[1].Sub(corners[0]).Unit().Mul(width)
		return f.WithCorners([]geom.Pt{corners[0], corners[0].Add(along)})
	}
	scale := geom.XY(1, 1).Mul(width / cmp.Or(box.W(), box.H()))
	if len(sizes) == 2 {
		scale.Y = depth / max(box.H(), geom.Eps)
	}
	for i, p := range corners {
		p = p.Sub(box.Centre())
		corners[i] = box.Centre().Add(geom.XY(p.X*scale.X, p.Y*scale.Y))
	}
	return f.WithCorners(corners)
}

// Describe gives an outline's size in words.
func Describe(o *model.Outline, units humanize.Units) string {
	if _, radius, round := shape.Round(o); round {
		return "Ø " + units.Distance(2*radius)
	}
	size := Outlined(o).Size()
	return units.Rounded(size.X, 1) + " x " + units.Rounded(size.Y, 1)
}

// DescribeStretch gives the distance between two points, with its angle unless it runs along the grid.
func DescribeStretch(a, b geom.Pt, units humanize.Units) string {
	const leastTilt = 0.05 // degrees
	text := units.Distance(a.Dist(b))
	degrees := math.Mod(360-b.Sub(a).Angle()*180/math.Pi, 180)
	if math.Abs(math.Remainder(degrees, 90)) > leastTilt {
		text += " at " + humanize.Rounded(degrees, 1) + "°"
	}
	return text
}

// ParseSize reads a length that is more than 0, and returns it in feet.
func ParseSize(text string, units humanize.Units) (float64, error) {
	length, err := units.Parse(text)
	if err != nil {
		return 0, err
	}
	if length <= 0 {
		return 0, errors.New("a size must be more than 0")
	}
	return length.Feet(), nil
}

// ParseSizes reads one size, or two such as 50x30. An empty text has none. A bare first size is in the
// system of the second, so that 12x9 m is all metres.
func ParseSizes(text string, units humanize.Units) ([]float64, error) {
	var sizes []float64
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("xX×*;", r) })
	if len(parts) == 2 {
		units = units.MarkedIn(parts[1])
	}
	for _, part := range parts {
		size, err := ParseSize(part, units)
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, size)
	}
	if len(sizes) > 2 {
		return nil, errors.New("type one size, or two such as " + ExampleSize(units))
	}
	return sizes, nil
}

// ExampleSize returns the size of a hall, as it would be typed.
func ExampleSize(units humanize.Units) string { return units.Figure(50) + "x" + units.Figure(30) }
