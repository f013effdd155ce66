package draw

import (
	"image/color"
	"strings"
)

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

// Width returns the width of one line, in points.
func (t Type) Width(text string) float64 {
	width := 0.0
	for _, r := range t.Font.Printable(text) {
		width += t.Font.Glyph(r).Advance
	}
	return width * t.Size
}

// fitting returns how many of the runes fit in a width.
func (t Type) fitting(runes []rune, width float64) int {
	for i, r := range runes {
		width -= t.Font.Glyph(r).Advance * t.Size
		if width < 0 {
			return i
		}
	}
	return len(runes)
}

// Shorten cuts text to a width, ending it with an ellipsis.
func (t Type) Shorten(text string, width float64) string {
	const ellipsis = "…"
	if t.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	kept := runes[:t.fitting(runes, width-t.Width(ellipsis))]
	return strings.TrimSpace(string(kept)) + ellipsis
}

// Wrap breaks text into lines no wider than width, inside a word if it must.
func (t Type) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && t.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			line = word
			for line != "" && t.Width(line) > width {
				runes := []rune(line)
				count := max(t.fitting(runes, width), 1)
				lines = append(lines, string(runes[:count]))
				line = string(runes[count:])
			}
		}
		lines = append(lines, line)
	}
	return lines
}
