package draw

import "image/color"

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
