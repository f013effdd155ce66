package draw

import (
	"hash/maphash"
	"math"

	"keepwright/internal/design/geom"
)

// Pen adds items to a list. It takes positions in its own unit, such as feet,
// and stroke widths and type sizes in points.
type Pen struct {
	list *List
	// Scale is points per unit, and Origin is where the pen's 0, 0 lies.
	Scale  float64
	Origin geom.Pt
}

// NewPen returns a pen that works in points.
func NewPen(list *List) Pen { return Pen{list: list, Scale: 1} }

// Scaled returns a pen on the same list with another unit and origin.
func (p Pen) Scaled(scale float64, origin geom.Pt) Pen { return Pen{p.list, scale, origin} }

// Onto returns the same pen on another list.
func (p Pen) Onto(list *List) Pen { return Pen{list, p.Scale, p.Origin} }

// Points returns a pen on the same list that works in points.
func (p Pen) Points() Pen { return NewPen(p.list) }

// Map converts a position to points.
func (p Pen) Map(at geom.Pt) geom.Pt { return at.Mul(p.Scale).Add(p.Origin) }

// Units converts a distance in points to the pen's unit.
func (p Pen) Units(points float64) float64 { return points / p.Scale }

// Region paints an area.
func (p Pen) Region(g geom.Region, style Style) { p.add(g, true, style) }

// Polygon paints one closed shape.
func (p Pen) Polygon(style Style, points ...geom.Pt) { p.add(geom.Region{points}, true, style) }

// Box paints a rectangle.
func (p Pen) Box(b geom.Box, style Style) { p.Polygon(style, b.Ring()...) }

// Line strokes an open path.
func (p Pen) Line(style Style, points ...geom.Pt) { p.add(geom.Region{points}, false, style) }

// Lines strokes separate segments as one item.
func (p Pen) Lines(style Style, segs []geom.Seg) {
	paths := make(geom.Region, len(segs))
	for i, s := range segs {
		paths[i] = geom.Ring{s.A, s.B}
	}
	p.add(paths, false, style)
}

// Circle paints a circle.
func (p Pen) Circle(centre geom.Pt, radius float64, style Style) {
	steps := min(8+int(6*math.Sqrt(radius*p.Scale)), 180)
	p.Polygon(style, geom.Arc(centre, radius, 0, 2*math.Pi, steps)[1:]...)
}

// RoundedBox paints a rectangle with round corners.
func (p Pen) RoundedBox(b geom.Box, radius float64, style Style) {
	var ring geom.Ring
	for i, corner := range b.Grow(-radius).Ring() {
		from := math.Pi * (1 + float64(i)/2)
		ring = append(ring, geom.Arc(corner, radius, from, from+math.Pi/2, 4)...)
	}
	p.Polygon(style, ring...)
}

func (p Pen) add(paths geom.Region, closed bool, style Style) {
	const unseen = 0.04 // points; finer detail than this is dropped
	if len(paths) == 0 || len(paths[0]) == 0 {
		return
	}
	item := &Item{Paths: make(geom.Region, len(paths)), Closed: closed, Style: style, Hash: maphash.Comparable(seed, style)}
	for i, path := range paths {
		path = geom.Thin(path, p.Units(unseen))
		mapped := make(geom.Ring, len(path))
		for j, at := range path {
			mapped[j] = p.Map(at)
			item.Hash = (item.Hash^math.Float64bits(mapped[j].X))*0x9E3779B97F4A7C15 + math.Float64bits(mapped[j].Y)
			item.Hash ^= item.Hash >> 29
		}
		item.Paths[i] = mapped
	}
	item.Bounds = item.Paths.Bounds().Grow(style.Width/2 + 1)
	*p.list = append(*p.list, item)
}

// Text sets one line, with at on its baseline.
func (p Pen) Text(at geom.Pt, text string, t Type) {
	if text == "" {
		return
	}
	width, along := t.Width(text), geom.Polar(1, t.Angle)
	start := p.Map(at).Sub(along.Mul(width * float64(t.Align)))
	ink := geom.Strip{Seg: geom.Seg{A: start, B: start.Add(along.Mul(width))}, Left: 1.1 * t.Size, Right: 0.35 * t.Size}
	*p.list = append(*p.list, &Item{
		Text: text, At: start, Type: t, Bounds: geom.BoxOf(ink.Ring()...).Grow(t.Size / 4),
		Hash: mix(mix(maphash.String(seed, text), maphash.Comparable(seed, t)), maphash.Comparable(seed, start)),
	})
}

// Label sets one line, with at half way up its capitals.
func (p Pen) Label(at geom.Pt, text string, t Type) {
	p.Text(at.Add(geom.Polar(p.Units(0.36*t.Size), t.Angle+math.Pi/2)), text, t)
}
