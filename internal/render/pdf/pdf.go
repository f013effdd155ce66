// Package pdf translates pages of display lists to PDF. It is the only user of
// gofpdf, which is no longer maintained.
package pdf

import (
	"bytes"
	"context"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"

	"github.com/jung-kurt/gofpdf"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

type writer struct {
	*gofpdf.Fpdf
	height float64
	fonts  map[draw.Font]bool
	face   draw.Type
	alpha  uint8
	pen    draw.Style
}

// Write writes a document, calling done with the fraction finished after each page.
// The same pages give the same bytes, but for the date, which SOURCE_DATE_EPOCH can fix.
func Write(ctx context.Context, out io.Writer, title string, pages []draw.Page, done func(float64)) error {
	date, err := documentDate()
	if err != nil {
		return err
	}
	w := &writer{Fpdf: gofpdf.New("P", "pt", "A4", ""), fonts: map[draw.Font]bool{}, alpha: 255}
	w.SetAutoPageBreak(false, 0)
	w.SetCatalogSort(true)
	w.SetCreationDate(date)
	w.SetModificationDate(date)
	w.SetCreator("Keepwright", true)
	w.SetLineCapStyle("square")
	w.SetLineJoinStyle("round")
	title, _ = draw.Serif.Printable(title)
	w.SetTitle(title, true)
	// Bookmarks are encoded as Unicode only while a Unicode font is chosen.
	w.font(draw.Type{Font: draw.Serif, Size: 10})
	for i, page := range pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		w.page(page)
		done(float64(i+1) / float64(len(pages)))
	}
	var document bytes.Buffer
	err = w.Output(&document)
	if err != nil {
		return err
	}
	return writeUnscaled(out, document.Bytes())
}

func (w *writer) page(page draw.Page) {
	w.height, w.pen = page.Height, draw.Style{}
	w.AddPageFormat("P", gofpdf.SizeType{Wd: page.Width, Ht: page.Height})
	for _, mark := range page.Bookmarks {
		name, _ := draw.Serif.Printable(mark.Title)
		w.Bookmark(name, 0, mark.Y)
	}
	for _, item := range page.Items {
		if item.Text != "" {
			w.text(item)
			continue
		}
		if c := item.Style.Fill; c.A > 0 {
			w.fillWith(c)
			w.RawWriteStr(w.trace(item) + "f")
		}
		if c := item.Style.Stroke; c.A > 0 {
			w.strokeWith(item.Style)
			w.RawWriteStr(w.trace(item) + "S")
		}
	}
	w.colour(color.NRGBA{A: 255})
}

// fillWith and strokeWith write only what has changed: a large castle has tens of thousands of items.
func (w *writer) fillWith(c color.NRGBA) {
	if r, g, b := w.colour(c); c != w.pen.Fill {
		w.pen.Fill = c
		w.SetFillColor(r, g, b)
	}
}

func (w *writer) strokeWith(s draw.Style) {
	if r, g, b := w.colour(s.Stroke); s.Stroke != w.pen.Stroke {
		w.SetDrawColor(r, g, b)
	}
	if s.Width != w.pen.Width || s.Dash != w.pen.Dash {
		dash := "[] 0 d 2 J"
		if s.Dash > 0 {
			dash = fmt.Sprintf("[%.2f] 0 d 0 J", s.Dash)
		}
		w.RawWriteStr(fmt.Sprintf("%s %.2f w", dash, s.Width))
	}
	w.pen = s.On(w.pen.Fill)
}

// colour sets a colour's opacity and returns the rest of it.
func (w *writer) colour(c color.NRGBA) (r, g, b int) {
	if c.A != w.alpha {
		w.alpha = c.A
		w.SetAlpha(float64(c.A)/255, "Normal")
	}
	return int(c.R), int(c.G), int(c.B)
}

// trace returns an item's path operators. gofpdf's own take a Sprintf for each
// point. A twentieth of a point is finer than any printer.
func (w *writer) trace(item *draw.Item) string {
	var ops []byte
	number := func(f float64) { ops = append(strconv.AppendFloat(ops, math.Round(f*20)/20, 'f', -1, 64), ' ') }
	point := func(p geom.Pt, op string) {
		number(p.X)
		number(w.height - p.Y)
		ops = append(ops, op...)
	}
	for _, path := range item.Paths {
		point(path[0], "m ")
		for _, p := range path[1:] {
			point(p, "l ")
		}
		if item.Closed {
			ops = append(ops, "h "...)
		}
	}
	return string(ops)
}

func (w *writer) font(t draw.Type) {
	family := "f" + strconv.Itoa(int(t.Font))
	if !w.fonts[t.Font] {
		w.fonts[t.Font] = true
		w.AddUTF8FontFromBytes(family, "", t.Font.TTF())
	}
	if t.Font != w.face.Font || t.Size != w.face.Size {
		w.face = t
		w.SetFont(family, "", t.Size)
	}
}

func (w *writer) text(item *draw.Item) {
	// gofpdf panics on characters that Printable replaces.
	text, _ := item.Type.Font.Printable(item.Text)
	w.font(item.Type)
	w.fillWith(item.Type.Colour)
	w.SetTextColor(w.colour(item.Type.Colour))
	if item.Type.Angle != 0 {
		w.TransformBegin()
		w.TransformRotate(-item.Type.Angle*180/math.Pi, item.At.X, item.At.Y)
		defer w.TransformEnd()
	}
	w.Text(item.At.X, item.At.Y, text)
}
