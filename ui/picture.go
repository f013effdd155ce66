package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/edit/editor"
)

// drawing is something that a pictureView can show at any scale.
type drawing struct {
	bounds geom.Box
	draw   func(draw.Pen)
}

// pictureView shows a drawing that can be panned and zoomed but not edited.
type pictureView struct {
	widget.BaseWidget
	w       *workspace
	tiles   *tiles
	drawing drawing
	// view follows the window's size until the user moves it.
	view  editor.View
	moved bool
	// list is the drawing at listScale.
	list      draw.List
	listScale float64
}

func newPictureView(w *workspace) *pictureView {
	v := &pictureView{w: w, tiles: newTiles(), drawing: drawing{geom.NoBox(), func(draw.Pen) {}}}
	v.ExtendBaseWidget(v)
	return v
}

func (v *pictureView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewClip(arrange(100, 100, func(size fyne.Size) {
		v.tiles.Resize(size)
		v.w.changed()
	}, v.tiles.Container)))
}

func (v *pictureView) set(d drawing) { v.drawing, v.listScale = d, 0 }

func (v *pictureView) refresh() {
	if v.view.Size = toPt(v.Size()); !v.moved {
		v.view.Fit(v.drawing.bounds)
	}
	if v.listScale != v.view.Scale {
		v.list, v.listScale = nil, v.view.Scale
		v.drawing.draw(draw.NewPen(&v.list).Scaled(v.view.Scale, geom.Pt{}))
	}
	v.tiles.show(v.view.Size, v.view.Origin, density(v.w.window.Canvas()), v.w.palette.Paper,
		func(box geom.Box) draw.List { return v.list.Touching(box, nil) })
}

func (v *pictureView) Dragged(ev *fyne.DragEvent) {
	v.view.Origin, v.moved = v.view.Origin.Add(toPt(ev.Dragged)), true
	v.w.changed()
}

func (v *pictureView) DragEnd() {}

func (v *pictureView) Scrolled(ev *fyne.ScrollEvent) {
	v.w.scroll(&v.view, ev)
	v.moved = true
	v.w.changed()
}

// typed takes the zoom keys; 0 fits.
func (v *pictureView) typed(r rune) { v.moved = r != '0' && (v.view.ZoomKey(r) || v.moved) }
