package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	imagedraw "image/draw"
	"slices"
)

// fill paints what has been traced. A tile inside a curtain wall has nothing traced, and so costs nothing.
func (p *Painter) fill(img *image.RGBA, c color.NRGBA) {
	if !p.traced {
		return
	}
	p.traced = false
	width, height := p.frame.Dx(), p.frame.Dy()
	p.coverage = image.Alpha{
		Pix:    slices.Grow(p.coverage.Pix[:0], width*height)[:width*height],
		Stride: width,
		Rect:   image.Rect(0, 0, width, height),
	}
	p.rasterizer.DrawOp = imagedraw.Src
	p.rasterizer.Draw(&p.coverage, p.coverage.Rect, image.Opaque, image.Point{})
	for y := range height {
		blend(img.Pix[img.PixOffset(p.frame.Min.X, p.frame.Min.Y+y):], p.coverage.Pix[y*width:(y+1)*width], c)
	}
}

// blend paints one row. Most of a plan's coverage is none or full, which the rasterizer's own compositing does not
// skip.
func blend(row, coverage []byte, c color.NRGBA) {
	const (
		full = 255
		// run is how many pixels of coverage are tested for none at once.
		run = 8
	)
	solid := binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, full})
	for x := 0; x < len(coverage); x++ {
		if coverage[x] == 0 {
			for x+run < len(coverage) && binary.LittleEndian.Uint64(coverage[x+1:]) == 0 {
				x += run
			}
			continue
		}
		pixel := row[4*x : 4*x+4]
		if coverage[x]&c.A == full {
			binary.LittleEndian.PutUint32(pixel, solid)
			continue
		}
		over := uint32(coverage[x]) * uint32(c.A) / full
		under := full - over
		pixel[0] = byte((uint32(c.R)*over + uint32(pixel[0])*under) / full)
		pixel[1] = byte((uint32(c.G)*over + uint32(pixel[1])*under) / full)
		pixel[2] = byte((uint32(c.B)*over + uint32(pixel[2])*under) / full)
		pixel[3] = byte(over + uint32(pixel[3])*under/full)
	}
}
