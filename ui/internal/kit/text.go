// Package kit holds the theme, and the small widgets and layouts that every view and dialog is made of.
package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// The sizes of type, in points.
const (
	NoteSize  = 12
	TextSize  = 13
	SmallSize = 11.5
)

// Text makes one line of text.
func Text(s string, size float32, c color.Color) *canvas.Text {
	return &canvas.Text{Text: humanize.OneLine(s), TextSize: size, Color: c}
}

// Bold makes a text bold.
func Bold(t *canvas.Text) *canvas.Text {
	t.TextStyle.Bold = true
	return t
}

// Trailing sets a text against its right edge.
func Trailing(t *canvas.Text) *canvas.Text {
	t.Alignment = fyne.TextAlignTrailing
	return t
}

// SetText changes a text only if it differs, since each change makes a new texture.
func SetText(t *canvas.Text, s string, c color.Color) {
	s = humanize.OneLine(s)
	if t.Text != s || t.Color != c {
		t.Text = s
		t.Color = c
		t.Refresh()
	}
}

// Measure sets type as the toolkit does, in the same face, for wrapping and shortening.
func Measure(size float32) draw.Type { return draw.Type{Font: draw.Sans, Size: float64(size) * 1.02} }

// Shorten cuts a text to a width.
func Shorten(s string, t *canvas.Text, width float32) string {
	if t.TextStyle.Bold {
		width *= 0.92
	}
	return Measure(t.TextSize).Shorten(s, float64(width))
}

// Paragraph wraps text to a width.
func Paragraph(s string, size, width float32, c color.Color) *fyne.Container {
	lines := Column(0)
	for _, line := range Measure(size).Wrap(s, float64(width)) {
		lines.Add(Text(line, size, c))
	}
	return lines
}

// Heading is the small title of a group of things.
func Heading(s string, p *mapstyle.Palette) *canvas.Text {
	return Bold(Text(strings.ToUpper(s), 10.5, p.Faint))
}

// Problem sets an error as a sentence, wrapped to a width.
func Problem(err error, width float32, p *mapstyle.Palette) *fyne.Container {
	return Paragraph(Sentence(err), NoteSize, width, p.Accent)
}

// Sentence gives an error a capital and a full stop.
func Sentence(err error) string { return humanize.Capital(err.Error()) + "." }

// SetShortened changes a text, cutting it to a width.
func SetShortened(t *canvas.Text, s string, width float32, c color.Color) {
	SetText(t, Shorten(humanize.OneLine(s), t, width), c)
}

// Cut makes a text that is no wider than width.
func Cut(s string, size, width float32, c color.Color) *canvas.Text {
	return Text(Measure(size).Shorten(s, float64(width)), size, c)
}

// TwoLines is a name over a line about it.
func TwoLines(p *mapstyle.Palette, name, about string, width float32) fyne.CanvasObject {
	title := Bold(Text("", TextSize, p.Ink))
	SetShortened(title, name, width, p.Ink)
	return Column(0, title, Text(about, NoteSize, p.Faint))
}

// Title turns a keyword into the words that a list shows.
func Title[S ~string](keyword S) string { return humanize.Title(string(keyword)) }
