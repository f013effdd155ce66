// Package bitmap turns a display list into a PNG file, and stops part of the way if it is cancelled.
package bitmap

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/render/raster"
)

const (
	// itemsAtOnce is how many items are painted between one look at the context and the next.
	itemsAtOnce = 32
	// paintingShare is roughly how much of the time goes on painting. Compressing takes the rest.
	paintingShare = 0.5
)

// PNG paints a page at some pixels to the point. It tells progress the fraction done.
func PNG(ctx context.Context, page draw.Page, density float64, progress func(float64)) ([]byte, error) {
	width := int(math.Round(page.Width * density))
	height := int(math.Round(page.Height * density))
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	var painter raster.Painter
	painted := 0
	for items := range slices.Chunk(page.Items, itemsAtOnce) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		painter.Paint(picture, items, geom.Pt{}, density)
		painted += len(items)
		progress(paintingShare * float64(painted) / float64(len(page.Items)))
	}
	out := &cancellableBuffer{ctx: ctx}
	if err := png.Encode(out, picture); err != nil {
		return nil, err
	}
	progress(1)
	return out.buffer.Bytes(), nil
}

// cancellableBuffer refuses writes once its context is cancelled, which is the only way to stop png.Encode.
type cancellableBuffer struct {
	ctx    context.Context
	buffer bytes.Buffer
}

func (b *cancellableBuffer) Write(data []byte) (int, error) {
	if err := b.ctx.Err(); err != nil {
		return 0, err
	}
	return b.buffer.Write(data)
}
