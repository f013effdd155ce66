package raster

import (
	"encoding/binary"
	"image"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// Dragging a tracing repaints every pixel of the plan in each frame. This file therefore works in whole numbers, on
// the four channels of a pixel at once, which is several times quicker than x/image/draw with a mask.
const (
	// placeBits is how many bits of a place in the picture are its fraction of a pixel.
	placeBits = 32
	// A weight runs from 0 to fullWeight.
	weightBits = 8
	fullWeight = 1 << weightBits
	// channelMask picks out four channels that each have a spare byte above them.
	channelMask = 0x00ff00ff00ff00ff
	alphaShift  = 48
)

// paintPicture blends a picture over the frame, interpolating between its pixels.
func (p *Painter) paintPicture(img *image.RGBA, picture *draw.Picture) {
	const halfPixel = 1 << (placeBits - 1)
	area := picture.Across.Cross(picture.Down) * p.density
	toPicture := func(pixels geom.Pt) (x, y int64) {
		return int64(pixels.Cross(picture.Down) / area * (1 << placeBits)),
			int64(picture.Across.Cross(pixels) / area * (1 << placeBits))
	}
	source := picture.Pixels
	width := int64(source.Rect.Dx()) << placeBits
	height := int64(source.Rect.Dy()) << placeBits
	opacity := uint64(picture.Opacity * fullWeight)
	stepX, stepY := toPicture(geom.XY(1, 0))
	start := p.corner.Sub(picture.Corner.Mul(p.density))
	for row := range p.frame.Dy() {
		x, y := toPicture(start.Add(geom.XY(0.5, float64(row)+0.5)))
		line := img.Pix[img.PixOffset(p.frame.Min.X, p.frame.Min.Y+row):][:4*p.frame.Dx()]
		for ; len(line) >= 4; line = line[4:] {
			if x >= 0 && x < width && y >= 0 && y < height {
				over := interpolate(0, sample(source, max(x-halfPixel, 0), max(y-halfPixel, 0)), opacity)
				under := interpolate(spread(line), 0, over>>alphaShift+over>>(alphaShift+weightBits-1))
				gather(line, over+under)
			}
			x += stepX
			y += stepY
		}
	}
}

// sample returns the colour at a place that is counted from the centre of the first pixel.
func sample(source *image.RGBA, x, y int64) uint64 {
	column := int(x >> placeBits)
	row := int(y >> placeBits)
	left := 4 * column
	right := 4 * min(column+1, source.Rect.Max.X-1)
	top := source.Pix[row*source.Stride:]
	bottom := source.Pix[min(row+1, source.Rect.Max.Y-1)*source.Stride:]
	across := uint64(x>>(placeBits-weightBits)) % fullWeight
	down := uint64(y>>(placeBits-weightBits)) % fullWeight
	return interpolate(
		interpolate(spread(top[left:]), spread(top[right:]), across),
		interpolate(spread(bottom[left:]), spread(bottom[right:]), across),
		down)
}

// interpolate goes a weight's share of the way from one spread colour to another.
func interpolate(from, to, weight uint64) uint64 {
	return (from*(fullWeight-weight) + to*weight) >> weightBits & channelMask
}

// spread gives each channel of a pixel 16 bits, in the order red, blue, green, alpha.
func spread(pixel []byte) uint64 {
	packed := uint64(binary.LittleEndian.Uint32(pixel))
	return (packed | packed<<24) & channelMask
}

// gather stores a spread colour as a pixel.
func gather(pixel []byte, colour uint64) {
	binary.LittleEndian.PutUint32(pixel, uint32(colour|colour>>24))
}
