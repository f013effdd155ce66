package raster

import (
	"image"
	"image/color"
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

var black = color.NRGBA{A: 255}

func drawn(paint func(draw.Pen)) draw.List {
	var list draw.List
	paint(draw.NewPen(&list))
	return list
}

// inked returns the number of pixels that are covered, counting a part of one as a fraction.
func inked(img *image.RGBA) float64 {
	sum := 0.0
	for alpha := 3; alpha < len(img.Pix); alpha += 4 {
		sum += float64(img.Pix[alpha]) / 255
	}
	return sum
}

func TestShapesCoverTheirAreas(t *testing.T) {
	const density = 2
	west, east := geom.XY(10, 20), geom.XY(30, 20)
	holed := geom.Region{geom.Rect(5, 5, 30, 30).Ring(), geom.Rect(10, 10, 10, 10).Ring().Reversed()}
	for _, c := range []struct {
		name  string
		paint func(draw.Pen)
		area  float64
	}{
		{name: "a box with a hole", area: 800, paint: func(p draw.Pen) { p.Region(holed, draw.Filled(black)) }},
		{name: "a box far larger than the image", area: 1600, paint: func(p draw.Pen) {
			p.Box(geom.Rect(-1e6, -1e6, 2e6, 2e6), draw.Filled(black))
		}},
		{name: "an outline around the image", area: 0, paint: func(p draw.Pen) {
			p.Box(geom.Rect(-10, -10, 60, 60), draw.Line(black, 2))
		}},
		{name: "a line with square ends", area: 44, paint: func(p draw.Pen) {
			p.Line(draw.Line(black, 2), west, east)
		}},
		{name: "a dashed line", area: 20, paint: func(p draw.Pen) {
			p.Line(draw.Line(black, 2).Dashed(5), west, east)
		}},
	} {
		got := inked(Image(drawn(c.paint), geom.Rect(0, 0, 40, 40), density)) / (density * density)
		if math.Abs(got-c.area) > 0.5 {
			t.Errorf("%s covers %.1f square points, want %v", c.name, got, c.area)
		}
	}
}

func TestATranslucentColourBlendsWithWhatIsUnderIt(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 5, 3))
	Clear(img, color.NRGBA{B: 255, A: 255})
	list := drawn(func(p draw.Pen) { p.Box(geom.Rect(0, 0, 2, 3), draw.Filled(color.NRGBA{R: 255, A: 51})) })
	new(Painter).Paint(img, list, geom.Pt{}, 1)
	if got, want := img.RGBAAt(1, 1), (color.RGBA{R: 51, B: 204, A: 255}); got != want {
		t.Errorf("under a fifth of red, blue is %v, want %v", got, want)
	}
	if got, want := img.RGBAAt(4, 2), (color.RGBA{B: 255, A: 255}); got != want {
		t.Errorf("the last pixel is %v, want %v", got, want)
	}
}

func TestTilesJoinIntoTheWholePicture(t *testing.T) {
	const side, tileSide = 60, 20
	list := drawn(func(p draw.Pen) {
		p.Circle(geom.XY(30, 30), 25, draw.Line(black, 2).Dashed(4))
		p.Text(geom.XY(8, 44), "Keep", draw.Type{Size: 18, Colour: black, Angle: -0.4})
	})
	whole := Image(list, geom.Rect(0, 0, side, side), 1)
	if inked(whole) < 200 {
		t.Fatalf("only %.0f pixels are inked", inked(whole))
	}
	var painter Painter
	for top := 0; top < side; top += tileSide {
		for left := 0; left < side; left += tileSide {
			tile := image.NewRGBA(image.Rect(0, 0, tileSide, tileSide))
			painter.Paint(tile, list, geom.XY(float64(left), float64(top)), 1)
			for i := range tileSide * tileSide {
				x, y := i%tileSide, i/tileSide
				got, want := int(tile.RGBAAt(x, y).A), int(whole.RGBAAt(left+x, top+y).A)
				if max(got-want, want-got) > 8 {
					t.Fatalf("the pixel at %d, %d is %d in its tile and %d in the whole", left+x, top+y, got, want)
				}
			}
		}
	}
}
