package ui

import (
	"context"
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/export"
	"keepwright/internal/render/raster"
)

// preview shows an export page by page. The pages are laid out in the background.
type preview struct {
	s       *shell
	content *fyne.Container
	sheet   *canvas.Raster
	caption *canvas.Text
	pages   []draw.Page
	at      int
	cancel  func()
}

func newPreview(s *shell) *preview {
	p := &preview{s: s, caption: text("", 12, s.palette.Faint), cancel: func() {}}
	p.caption.Alignment = fyne.TextAlignCenter
	p.sheet = canvas.NewRaster(p.paint)
	turn := func(icon fyne.Resource, by int) fyne.CanvasObject {
		return widget.NewButtonWithIcon("", icon, func() {
			p.show(p.at + by)
			s.window.Canvas().Unfocus()
		})
	}
	bar := container.NewBorder(nil, nil, turn(theme.NavigateBackIcon(), -1), turn(theme.NavigateNextIcon(), 1), sized(0, 0, p.caption))
	backdrop := canvas.NewRectangle(s.palette.Rule)
	p.content = arrange(0, 0, func(size fyne.Size) {
		const barHeight, border = 30, 8
		place(bar, 0, size.Height-barHeight, size.Width, barHeight)
		place(backdrop, 0, 0, size.Width, size.Height-barHeight-4)
		if len(p.pages) > 0 {
			page, room := p.pages[p.at], backdrop.Size()
			scale := min((room.Width-2*border)/float32(page.Width), (room.Height-2*border)/float32(page.Height))
			width, height := scale*float32(page.Width), scale*float32(page.Height)
			place(p.sheet, (room.Width-width)/2, (room.Height-height)/2, width, height)
		}
	}, backdrop, p.sheet, bar)
	return p
}

func (p *preview) paint(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	if len(p.pages) > 0 {
		raster.Clear(img, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
		new(raster.Painter).Paint(img, p.pages[p.at].Items, geom.Pt{}, float64(width)/p.pages[p.at].Width)
	}
	return img
}

func (p *preview) load(job export.Job, extension string) {
	p.cancel()
	var ctx context.Context
	ctx, p.cancel = context.WithCancel(context.Background())
	setText(p.caption, "Laying out…", p.s.palette.Faint)
	go func() {
		pages, err := job.Pages(ctx, extension)
		p.s.onMain(func() {
			if ctx.Err() != nil {
				return // the options have changed since
			}
			if p.pages = pages; err != nil {
				p.pages = nil
				setText(p.caption, humanize.Capital(err.Error())+".", p.s.palette.Accent)
			}
			p.show(0)
		})
	}()
}

func (p *preview) show(at int) {
	if len(p.pages) > 0 {
		p.at = (at + len(p.pages)) % len(p.pages)
		setText(p.caption, fmt.Sprintf("Page %d of %d", p.at+1, len(p.pages)), p.s.palette.Faint)
	}
	p.content.Refresh()
}
