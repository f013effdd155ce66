// Package svg translates a display list to SVG.
package svg

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"math"

	"keepwright/internal/draw"
)

var families = map[draw.Font]string{
	draw.Serif:     `font-family="Noto Serif, serif"`,
	draw.SerifBold: `font-family="Noto Serif, serif" font-weight="bold"`,
	draw.Sans:      `font-family="Noto Sans, sans-serif"`,
}

// Encode returns a page as a document measured in points.
func Encode(title string, page draw.Page) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%.2fpt" height="%.2fpt" viewBox="0 0 %.2[1]f %.2[2]f" stroke-linejoin="round">`, page.Width, page.Height)
	fmt.Fprintf(&b, "\n<title>%s</title>\n", escaped(title))
	for _, item := range page.Items {
		if item.Text != "" {
			writeText(&b, item)
		} else {
			writePath(&b, item)
		}
	}
	b.WriteString("</svg>\n")
	return b.Bytes()
}

func escaped(text string) []byte {
	var b bytes.Buffer
	_ = xml.EscapeText(&b, []byte(text)) // a Buffer takes everything
	return b.Bytes()
}

func paint(attribute string, c color.NRGBA) string {
	if c.A == 0 {
		return attribute + `="none"`
	}
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 255 {
		text += fmt.Sprintf(` %s-opacity="%.2f"`, attribute, float64(c.A)/255)
	}
	return text
}

func writePath(b *bytes.Buffer, item *draw.Item) {
	b.WriteString(`<path d="`)
	for _, path := range item.Paths {
		command := 'M'
		for _, p := range path {
			fmt.Fprintf(b, "%c%.2f %.2f", command, p.X, p.Y)
			command = 'L'
		}
		if item.Closed {
			b.WriteByte('Z')
		}
	}
	b.WriteString(`" ` + paint("fill", item.Style.Fill))
	if s := item.Style; s.Stroke.A > 0 {
		ends := `stroke-linecap="square"`
		if s.Dash > 0 {
			ends = fmt.Sprintf(`stroke-dasharray="%.2f"`, s.Dash)
		}
		fmt.Fprintf(b, ` %s stroke-width="%.2f" %s`, paint("stroke", s.Stroke), s.Width, ends)
	}
	b.WriteString("/>\n")
}

// writeText anchors text at its middle, so that it stays in place in a viewer that lacks the font.
func writeText(b *bytes.Buffer, item *draw.Item) {
	t := item.Type
	fmt.Fprintf(b, `<text transform="translate(%.2f %.2f) rotate(%.2f)" x="%.2f" text-anchor="middle" %s font-size="%.2f" %s>%s</text>`+"\n",
		item.At.X, item.At.Y, t.Angle*180/math.Pi, t.Width(item.Text)/2, families[t.Font], t.Size, paint("fill", t.Colour), escaped(item.Text))
}
