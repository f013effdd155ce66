package ui

import (
	"image"
	"image/color"
	"math"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/render/raster"
)

// tileSize is a tile's side in points. Larger ones repaint too much during a drag.
const tileSize = 96

// tiles shows a drawing as a grid of images. Panning only moves them, and a
// tile is painted again only when the items that touch it change.
type tiles struct {
	*fyne.Container
	shown    map[image.Point]*tile
	spare    []*tile
	painters [2]raster.Painter
}

type tile struct {
	*canvas.Raster
	pixels *image.RGBA
	hash   uint64
	// items and corner are what is waiting to be painted.
	items  draw.List
	corner geom.Pt
}

func newTiles() *tiles { return &tiles{Container: container.NewWithoutLayout()} }

func (t *tiles) take(side int) *tile {
	for len(t.spare) > 0 {
		last := t.spare[len(t.spare)-1]
		if t.spare = t.spare[:len(t.spare)-1]; last.pixels.Rect.Dx() == side {
			last.hash = 0
			return last
		}
	}
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	picture := canvas.NewRaster(func(int, int) image.Image { return pixels })
	picture.ScaleMode = canvas.ImageScalePixels
	return &tile{Raster: picture, pixels: pixels}
}

// show covers a size with the drawing whose 0, 0 lies at origin. items returns
// what reaches into a box of it. density is pixels per point.
func (t *tiles) show(size, origin geom.Pt, density float64, paper color.NRGBA, items func(geom.Box) draw.List) {
	side := int(math.Round(tileSize * density))
	span := float64(side) / density
	origin = geom.XY(math.Round(origin.X*density), math.Round(origin.Y*density)).Mul(1 / density)
	index := func(points float64) int { return int(math.Floor(points / span)) }
	wanted := image.Rect(index(-origin.X), index(-origin.Y), index(size.X-origin.X)+1, index(size.Y-origin.Y)+1)
	kept := map[image.Point]*tile{}
	for at, old := range t.shown {
		if at.In(wanted) && old.pixels.Rect.Dx() == side {
			kept[at] = old
		} else {
			t.spare = append(t.spare, old)
		}
	}
	t.shown, t.Objects = kept, nil
	var stale []*tile
	for y := wanted.Min.Y; y < wanted.Max.Y; y++ {
		for x := wanted.Min.X; x < wanted.Max.X; x++ {
			at, box := image.Pt(x, y), geom.Rect(float64(x)*span, float64(y)*span, span, span)
			if kept[at] == nil {
				kept[at] = t.take(side)
			}
			piece, list := kept[at], items(box)
			if hash := list.Hash() | 1; hash != piece.hash {
				piece.hash, piece.items, piece.corner = hash, list, box.Min
				stale = append(stale, piece)
			}
			place(piece.Raster, float32(origin.X+box.Min.X), float32(origin.Y+box.Min.Y), float32(span), float32(span))
			t.Objects = append(t.Objects, piece.Raster)
		}
	}
	t.paint(stale, density, paper)
}

func (t *tiles) paint(stale []*tile, density float64, paper color.NRGBA) {
	var group sync.WaitGroup
	for worker := range min(len(t.painters), len(stale)) {
		group.Go(func() {
			for i := worker; i < len(stale); i += len(t.painters) {
				raster.Clear(stale[i].pixels, paper)
				t.painters[worker].Paint(stale[i].pixels, stale[i].items, stale[i].corner, density)
				stale[i].items = nil
			}
		})
	}
	group.Wait()
	for _, piece := range stale {
		piece.Refresh()
	}
	canvas.Refresh(t.Container) // tiles that were not on screen cannot ask for a repaint themselves
}

// picture shows a small drawing whole. drawing is called when it is first seen, and after each Refresh.
func picture(drawing func(geom.Box) draw.List) *canvas.Raster {
	var p *canvas.Raster
	p = canvas.NewRaster(func(width, _ int) image.Image {
		box := geom.Box{Max: toPt(p.Size())}
		if width == 0 || box.W() == 0 {
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		return raster.Image(drawing(box), box, float64(width)/box.W())
	})
	return p
}

func toPt(v fyne.Vector2) geom.Pt {
	x, y := v.Components()
	return geom.XY(float64(x), float64(y))
}

// density returns the pixels per point of a canvas.
func density(c fyne.Canvas) float64 {
	const far = 1000
	x, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float64(x) / far
}
