package bitmap

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// stripes returns a page of 100 stripes, each a point wide and as red as its number.
func stripes() draw.Page {
	page := draw.Page{Width: 100, Height: 5}
	for x := range uint8(100) {
		draw.NewPen(&page.Items).Box(geom.Rect(float64(x), 0, 1, 5), draw.Filled(color.NRGBA{R: x, A: 255}))
	}
	return page
}

func TestEveryItemIsPaintedAtTheDensityAskedFor(t *testing.T) {
	data, err := PNG(t.Context(), stripes(), 2, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil || picture.Bounds() != image.Rect(0, 0, 200, 10) {
		t.Fatalf("the picture is the wrong size, or unreadable: %v", err)
	}
	for x := range 200 {
		if got := color.NRGBAModel.Convert(picture.At(x, 9)); got != (color.NRGBA{R: uint8(x / 2), A: 255}) {
			t.Errorf("pixel %d is %v", x, got)
		}
	}
}

func TestItStopsWhilePaintingOrCompressing(t *testing.T) {
	for _, cancelAt := range []float64{0.1, paintingShare} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := PNG(ctx, stripes(), 1, func(fraction float64) {
			if ctx.Err() != nil {
				t.Errorf("cancelled at %v, it went on to %v", cancelAt, fraction)
			}
			if fraction >= cancelAt {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at %v, it returned %v", cancelAt, err)
		}
	}
}
