// Package raster translates a display list to pixels.
package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"golang.org/x/image/vector"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// Painter holds the buffers that painting reuses. The zero value is ready.
type Painter struct {
	z    vector.Rasterizer
	mask image.Alpha
	// frame is the part of the image that the current item touches.
	frame image.Rectangle
	ring  geom.Ring
}

// Image paints the part of a list inside a box, at some pixels per point.
func Image(list draw.List, box geom.Box, density float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(math.Round(box.W()*density)), int(math.Round(box.H()*density))))
	new(Painter).Paint(img, list, box.Min, density)
	return img
}

// Clear fills an image with an opaque colour.
func Clear(img *image.RGBA, c color.NRGBA) {
	for n := copy(img.Pix, []byte{c.R, c.G, c.B, c.A}); n < len(img.Pix); n *= 2 {
		copy(img.Pix[n:], img.Pix[:n])
	}
}

// Paint paints a list over an image whose top left corner is at origin.
func (p *Painter) Paint(img *image.RGBA, list draw.List, origin geom.Pt, density float64) {
	for _, item := range list {
		lo, hi := item.Bounds.Min.Sub(origin).Mul(density), item.Bounds.Max.Sub(origin).Mul(density)
		// Resetting the rasterizer costs by area, so it covers only the item.
		p.frame = image.Rect(int(math.Floor(lo.X)), int(math.Floor(lo.Y)), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))).Intersect(img.Rect)
		if p.frame.Empty() {
			continue
		}
		corner := origin.Mul(density).Add(geom.XY(float64(p.frame.Min.X), float64(p.frame.Min.Y)))
		place := func(at geom.Pt) geom.Pt { return at.Mul(density).Sub(corner) }
		if item.Text != "" {
			p.paint(img, item.Type.Colour, func() { p.text(item, place) })
			continue
		}
		p.paint(img, item.Style.Fill, func() {
			for _, path := range item.Paths {
				p.add(path, place)
			}
		})
		p.paint(img, item.Style.Stroke, func() { p.stroke(item, place, density) })
	}
}

func (p *Painter) paint(img *image.RGBA, c color.NRGBA, trace func()) {
	if c.A == 0 {
		return
	}
	w, h := p.frame.Dx(), p.frame.Dy()
	p.z.Reset(w, h)
	trace()
	if cap(p.mask.Pix) < w*h {
		p.mask.Pix = make([]byte, w*h)
	}
	p.mask = image.Alpha{Pix: p.mask.Pix[:w*h], Stride: w, Rect: image.Rect(0, 0, w, h)}
	p.z.DrawOp = imagedraw.Src
	p.z.Draw(&p.mask, p.mask.Rect, image.Opaque, image.Point{})
	for y := range h {
		blend(img.Pix[img.PixOffset(p.frame.Min.X, p.frame.Min.Y+y):], p.mask.Pix[y*w:(y+1)*w], c)
	}
}

// blend paints one row. Most of a plan's coverage is none or full, which the
// rasterizer's own compositing does not skip.
func blend(row, coverage []byte, c color.NRGBA) {
	solid := binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 255})
	for x := 0; x < len(coverage); x++ {
		if coverage[x] == 0 {
			for x+9 <= len(coverage) && binary.LittleEndian.Uint64(coverage[x+1:]) == 0 {
				x += 8
			}
			continue
		}
		px := row[4*x : 4*x+4]
		if coverage[x]&c.A == 255 {
			binary.LittleEndian.PutUint32(px, solid)
			continue
		}
		a := uint32(coverage[x]) * uint32(c.A) / 255
		px[0] = byte((uint32(c.R)*a + uint32(px[0])*(255-a)) / 255)
		px[1] = byte((uint32(c.G)*a + uint32(px[1])*(255-a)) / 255)
		px[2] = byte((uint32(c.B)*a + uint32(px[2])*(255-a)) / 255)
		px[3] = byte(a + uint32(px[3])*(255-a)/255)
	}
}

// add traces a ring, cropped because the rasterizer walks every row and column
// that an edge crosses, seen or not.
func (p *Painter) add(path []geom.Pt, place func(geom.Pt) geom.Pt) {
	p.ring = p.ring[:0]
	for _, at := range path {
		p.ring = append(p.ring, place(at))
	}
	ring, box := p.ring, geom.BoxOf(p.ring...)
	frame := geom.Rect(0, 0, float64(p.frame.Dx()), float64(p.frame.Dy()))
	if !box.Touches(frame) {
		return
	}
	if !frame.Holds(box) {
		ring = ring.Crop(frame)
	}
	if len(ring) < 3 {
		return
	}
	p.z.MoveTo(float32(ring[0].X), float32(ring[0].Y))
	for _, at := range ring[1:] {
		p.z.LineTo(float32(at.X), float32(at.Y))
	}
	p.z.ClosePath()
}

func (p *Painter) stroke(item *draw.Item, place func(geom.Pt) geom.Pt, density float64) {
	half, dash := item.Style.Width/2, item.Style.Dash
	frame := geom.Rect(0, 0, float64(p.frame.Dx()), float64(p.frame.Dy())).Grow(item.Style.Width * density)
	bar := func(a, b, side geom.Pt) {
		p.add([]geom.Pt{a.Sub(side), b.Sub(side), b.Add(side), a.Add(side)}, place)
	}
	for _, path := range item.Paths {
		travelled := 0.0
		var previous geom.Pt
		for i := range path {
			if i == len(path)-1 && !item.Closed {
				break
			}
			s := geom.Seg{A: path[i], B: path[(i+1)%len(path)]}
			dir, length := s.Dir(), s.Len()
			side := dir.Perp().Mul(half)
			switch {
			case !geom.BoxOf(place(s.A), place(s.B)).Touches(frame):
			case dash > 0:
				for at := -math.Mod(travelled, 2*dash); at < length; at += 2 * dash {
					if at+dash > 0 {
						bar(s.A.Add(dir.Mul(max(at, 0))), s.A.Add(dir.Mul(min(at+dash, length))), side)
					}
				}
			case dir.Dot(previous) > 0.9:
				// On a curve, overlapping ends would darken every joint.
				bar(s.A, s.B, side)
			default:
				bar(s.A.Sub(dir.Mul(half)), s.B.Add(dir.Mul(half)), side)
			}
			travelled, previous = travelled+length, dir
		}
	}
}

func (p *Painter) text(item *draw.Item, place func(geom.Pt) geom.Pt) {
	text, _ := item.Type.Font.Printable(item.Text)
	at, along := item.At, geom.Polar(item.Type.Size, item.Type.Angle)
	for _, r := range text {
		glyph := item.Type.Font.Glyph(r)
		for _, ring := range glyph.Outline {
			p.add(ring, func(g geom.Pt) geom.Pt { return place(at.Add(along.Mul(g.X)).Add(along.Perp().Mul(g.Y))) })
		}
		at = at.Add(along.Mul(glyph.Advance))
	}
}
