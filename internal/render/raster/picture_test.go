package raster

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// turnedPicture returns two ways of painting the same faded, turned and partly clear picture, at 2 pixels a point.
func turnedPicture() (ours, libraries func(*image.RGBA)) {
	random := rand.New(rand.NewPCG(1, 2))
	pixels := image.NewRGBA(image.Rect(0, 0, 60, 40))
	for i := range 60 * 40 {
		n := random.Uint32()
		pixels.Set(i%60, i/60, color.NRGBA{R: uint8(n), G: uint8(n >> 8), B: uint8(n >> 16), A: uint8(n >> 24)})
	}
	var list draw.List
	draw.NewPen(&list).Picture(draw.Picture{
		Pixels:  pixels,
		Corner:  geom.XY(15.01, -5.02),
		Across:  geom.XY(0.8, 0.6),
		Down:    geom.XY(-0.6, 0.8),
		Opacity: 0.75,
	})
	fade := &xdraw.Options{SrcMask: image.NewUniform(color.Alpha{A: 191})}
	place := f64.Aff3{1.6, -1.2, 30.02, 1.2, 1.6, -10.04}
	return func(img *image.RGBA) { new(Painter).Paint(img, list, geom.Pt{}, 2) },
		func(img *image.RGBA) {
			xdraw.ApproxBiLinear.Transform(img, place, pixels, pixels.Rect, xdraw.Over, fade)
		}
}

func paper() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 96, 96))
	Clear(img, color.NRGBA{R: 255, G: 240, B: 20, A: 255})
	return img
}

func TestAPictureIsPaintedAsTheImageLibraryPaintsIt(t *testing.T) {
	ours, libraries := turnedPicture()
	got := paper()
	want := paper()
	ours(got)
	libraries(want)
	for i := range got.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); max(difference, -difference) > 4 {
			t.Fatalf("channel %d of pixel %d, %d is %d, want %d", i%4, i/4%96, i/4/96, got.Pix[i], want.Pix[i])
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	ours, libraries := turnedPicture()
	for name, paint := range map[string]func(*image.RGBA){"ours": ours, "library": libraries} {
		b.Run(name, func(b *testing.B) {
			img := paper()
			for b.Loop() {
				paint(img)
			}
		})
	}
}
