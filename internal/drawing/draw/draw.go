// Package draw is the display list: what to draw, in points with y down, for
// any renderer to translate.
package draw

import (
	"hash/maphash"
	"image/color"

	"keepwright/internal/design/geom"
)

// Style says how a shape is painted. A zero colour paints nothing.
type Style struct {
	Fill, Stroke color.NRGBA
	// Width is the stroke's, in points.
	Width float64
	// Dash is the length of dashes and gaps, or 0 for a solid line.
	Dash float64
}

// Filled returns a style with no outline.
func Filled(c color.NRGBA) Style { return Style{Fill: c} }

// Line returns a style with no fill.
func Line(c color.NRGBA, width float64) Style { return Style{Stroke: c, Width: width} }

// Dashed returns s with a dashed stroke.
func (s Style) Dashed(dash float64) Style {
	s.Dash = dash
	return s
}

// On returns s with a fill.
func (s Style) On(fill color.NRGBA) Style {
	s.Fill = fill
	return s
}

// Align is where a text's anchor lies along it.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Type says how text is set.
type Type struct {
	Font   Font
	Size   float64
	Colour color.NRGBA
	Align  Align
	// Angle is in radians, clockwise.
	Angle float64
}

// Aligned returns t with another alignment.
func (t Type) Aligned(a Align) Type {
	t.Align = a
	return t
}

// Item is one shape, or one line of text if Text is set. It is never changed.
type Item struct {
	// Paths fill by the non-zero rule.
	Paths  geom.Region
	Closed bool
	Style  Style

	Text string
	// At is the start of the text's baseline.
	At   geom.Pt
	Type Type

	// Bounds holds all the ink. Hash is equal for items that look the same.
	Bounds geom.Box
	Hash   uint64
}

// List is items in painting order.
type List []*Item

// Bounds returns the box around all the ink.
func (l List) Bounds() geom.Box {
	box := geom.NoBox()
	for _, item := range l {
		box = box.Join(item.Bounds)
	}
	return box
}

// Touching appends to onto the items that reach into a box.
func (l List) Touching(box geom.Box, onto List) List {
	for _, item := range l {
		if item.Bounds.Touches(box) {
			onto = append(onto, item)
		}
	}
	return onto
}

// Hash is equal for lists that look the same.
func (l List) Hash() uint64 {
	sum := uint64(len(l))
	for _, item := range l {
		sum = mix(sum, item.Hash)
	}
	return sum
}

var seed = maphash.MakeSeed()

func mix(sum, next uint64) uint64 { return maphash.Comparable(seed, [2]uint64{sum, next}) }

// Page is one sheet of paper.
type Page struct {
	Width, Height float64
	Bookmarks     []Bookmark
	Items         List
}

// Bookmark is an entry in a document's outline.
type Bookmark struct {
	Title string
	Y     float64
}

// Cropped returns the items moved by an offset, less what then lies well
// outside a box. Shapes gain edges along the box, for the caller to hide.
func (l List) Cropped(offset geom.Pt, box geom.Box) (cropped List) {
	pen, window := NewPen(&cropped).Scaled(1, offset), geom.Box{Min: box.Min.Sub(offset), Max: box.Max.Sub(offset)}
	for _, item := range l.Touching(window, nil) {
		if item.Text != "" {
			pen.Text(item.At, item.Text, item.Type.Aligned(Left))
			continue
		}
		var paths geom.Region
		for _, path := range item.Paths {
			if item.Closed {
				path = path.Crop(window)
			}
			if geom.BoxOf(path...).Touches(window) {
				paths = append(paths, path)
			}
		}
		pen.add(paths, item.Closed, item.Style)
	}
	return cropped
}
