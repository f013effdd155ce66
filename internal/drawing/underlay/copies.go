package underlay

import (
	"bytes"
	"context"
	"fmt"
	"image"
	imagedraw "image/draw"

	"keepwright/model"
)

// Copies is a decoded picture at several sizes, each half as wide as the last. Painting from the one nearest to the
// size on screen keeps thin lines whole, and takes no longer for a large picture than for a small one.
type Copies struct {
	sizes []*image.RGBA
	// reduction is how many of the file's pixels lie along one pixel of the largest copy.
	reduction int
}

// Decode decodes a picture, and keeps no copy of more than mostPixels. It is too slow for the window's thread.
func Decode(ctx context.Context, picture *model.Picture, mostPixels int) (*Copies, error) {
	const smallestSide = 16
	decoded, _, err := image.Decode(bytes.NewReader(picture.Bytes()))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	c := &Copies{reduction: 1}
	for picture.Size().X*picture.Size().Y > mostPixels*c.reduction*c.reduction {
		c.reduction *= 2
	}
	last := reduce(decoded, c.reduction)
	c.sizes = append(c.sizes, last)
	for max(last.Rect.Dx(), last.Rect.Dy()) > smallestSide && ctx.Err() == nil {
		last = reduce(last, 2)
		c.sizes = append(c.sizes, last)
	}
	return c, ctx.Err()
}

// Pixels returns the number of pixels in the largest copy.
func (c *Copies) Pixels() int { return c.sizes[0].Rect.Dx() * c.sizes[0].Rect.Dy() }

// nearest returns the smallest copy that is sharp where one of the file's pixels covers some width of screen pixels,
// and how many of the file's pixels lie along one of its own.
func (c *Copies) nearest(screenPixels float64) (*image.RGBA, int) {
	at := 0
	for at+1 < len(c.sizes) && screenPixels*float64(c.reduction<<(at+1)) <= 1 {
		at++
	}
	return c.sizes[at], c.reduction << at
}

// reduce averages each square of pixels. It converts one strip at a time, so a huge picture is never held twice.
func reduce(source image.Image, side int) *image.RGBA {
	const channels = 4
	size := source.Bounds().Size()
	small := image.NewRGBA(image.Rect(0, 0, (size.X+side-1)/side, (size.Y+side-1)/side))
	if side == 1 {
		imagedraw.Draw(small, small.Rect, source, source.Bounds().Min, imagedraw.Src)
		return small
	}
	strip := image.NewRGBA(image.Rect(0, 0, size.X, side))
	for y := range small.Rect.Dy() {
		imagedraw.Draw(strip, strip.Rect, source, source.Bounds().Min.Add(image.Pt(0, y*side)), imagedraw.Src)
		rows := min(side, size.Y-y*side)
		for x := range small.Rect.Dx() {
			columns := min(side, size.X-x*side)
			var sums [channels]uint32
			for row := range rows {
				for i, value := range strip.Pix[strip.PixOffset(x*side, row):][:channels*columns] {
					sums[i%channels] += uint32(value)
				}
			}
			pixel := small.Pix[small.PixOffset(x, y):]
			for i, sum := range sums {
				pixel[i] = uint8(sum / uint32(rows*columns))
			}
		}
	}
	return small
}
