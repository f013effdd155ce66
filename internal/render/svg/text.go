package svg

import (
	"bytes"
	"fmt"
	"math"

	"keepwright/internal/drawing/draw"
)

// unitsPerEm is the size at which letters are defined, so that their outlines can be whole numbers.
const unitsPerEm = 1000

// lettering writes text as outlines, because many viewers and editors ignore a font that an SVG file embeds.
// It holds the letters that the file has defined so far, by their ids.
type lettering map[string]bool

// write draws a line of text, under an invisible copy that can be searched, selected and read aloud. A line with a
// character that the built-in font lacks is left to the viewer's own fonts, which may have it.
func (defined lettering) write(b *bytes.Buffer, item *draw.Item) {
	t := item.Type
	fmt.Fprintf(b, `<g transform="translate(%.2f %.2f) rotate(%.2f)" %s>`,
		item.At.X, item.At.Y, t.Angle*180/math.Pi, paint("fill", t.Colour))
	visibility := ""
	if len(t.Font.Missing(item.Text)) == 0 {
		defined.writeOutlines(b, t.Font.Printable(item.Text), t)
		visibility = ` fill-opacity="0"`
	}
	width := t.Width(item.Text)
	fmt.Fprintf(b, `<text x="%.2f" text-anchor="middle" textLength="%.2f" %s font-size="%.2f"%s>%s</text></g>`+"\n",
		width/2, width, genericFamilies[t.Font], t.Size, visibility, escaped(item.Text))
}

var genericFamilies = map[draw.Font]string{
	draw.Serif:     `font-family="serif"`,
	draw.SerifBold: `font-family="serif" font-weight="bold"`,
	draw.Sans:      `font-family="sans-serif"`,
}

func (defined lettering) writeOutlines(b *bytes.Buffer, text string, t draw.Type) {
	fmt.Fprintf(b, `<g transform="scale(%.6f)">`, t.Size/unitsPerEm)
	x := 0.0
	for _, r := range text {
		glyph := t.Font.Glyph(r)
		if len(glyph.Outline) > 0 {
			id := fmt.Sprintf("f%d-%x", t.Font, r)
			if !defined[id] {
				defined[id] = true
				defineGlyph(b, id, glyph)
			}
			fmt.Fprintf(b, `<use xlink:href="#%s" x="%.0f"/>`, id, x*unitsPerEm)
		}
		x += glyph.Advance
	}
	b.WriteString("</g>")
}

func defineGlyph(b *bytes.Buffer, id string, glyph *draw.Glyph) {
	fmt.Fprintf(b, `<defs><path id="%s" d="`, id)
	for _, ring := range glyph.Outline {
		command := 'M'
		for _, p := range ring {
			fmt.Fprintf(b, "%c%.0f %.0f", command, p.X*unitsPerEm, p.Y*unitsPerEm)
			command = 'L'
		}
		b.WriteByte('Z')
	}
	b.WriteString(`"/></defs>`)
}
