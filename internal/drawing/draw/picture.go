package draw

import (
	"hash/maphash"
	"image"

	"keepwright/internal/design/geom"
)

// Picture is pixels laid on a drawing. Only the screen shows one, so only package raster paints it.
type Picture struct {
	// Pixels must not change, and their bounds start at 0, 0.
	Pixels *image.RGBA
	// Corner is where the first pixel's outer corner lies. Across and Down are the steps to the next pixel and row.
	Corner, Across, Down geom.Pt
	// Opacity is from 0 to 1.
	Opacity float64
}

// Picture paints a picture whose places are in the pen's unit.
func (p Pen) Picture(picture Picture) {
	picture.Corner = p.Map(picture.Corner)
	picture.Across = picture.Across.Mul(p.Scale)
	picture.Down = picture.Down.Mul(p.Scale)
	topRight := picture.Corner.Add(picture.Across.Mul(float64(picture.Pixels.Rect.Dx())))
	side := picture.Down.Mul(float64(picture.Pixels.Rect.Dy()))
	*p.list = append(*p.list, &Item{
		Bounds:  geom.BoxOf(picture.Corner, topRight, picture.Corner.Add(side), topRight.Add(side)),
		Hash:    maphash.Comparable(seed, picture),
		Picture: &picture,
	})
}
