package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/edit/editor"
)

// planView is the drawing surface.
type planView struct {
	widget.BaseWidget
	w        *workspace
	tiles    *tiles
	scaleBar *canvas.Raster
	barScale float64

	// at is the pointer's last position; moved is set until the editor has heard of it.
	at               fyne.Position
	moved            bool
	pressed, panning bool
	lastPress        time.Time
	lastPressAt      geom.Pt
}

func newPlanView(w *workspace) *planView {
	v := &planView{w: w, tiles: newTiles()}
	v.scaleBar = picture(func(box geom.Box) (list draw.List) {
		plan.ScaleBar(draw.NewPen(&list), geom.XY(2, box.H()/2), w.editor.View.Scale, w.palette.Note(11), w.palette)
		return list
	})
	v.ExtendBaseWidget(v)
	return v
}

func (v *planView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewClip(arrange(200, 200, func(size fyne.Size) {
		v.tiles.Resize(size)
		place(v.scaleBar, 20, size.Height-34, 190, 20)
	}, v.tiles.Container, v.scaleBar)))
}

// Resize tells the editor at once, since the clip inside lays itself out only when first painted.
func (v *planView) Resize(size fyne.Size) {
	v.BaseWidget.Resize(size)
	v.w.resized(toPt(size))
}

func (v *planView) refresh() {
	view, p := v.w.editor.View, v.w.palette
	scene := v.w.editor.Scene(p, tileSize)
	v.tiles.show(view.Size, view.Origin, density(v.w.window.Canvas()), p.Paper, func(box geom.Box) draw.List {
		list := scene.Under.Touching(box, nil)
		pen, near := draw.NewPen(&list).Scaled(view.Scale, geom.Pt{}), box.Grow(1)
		plan.Grid(pen, geom.Box{Min: near.Min.Mul(1 / view.Scale), Max: near.Max.Mul(1 / view.Scale)}, p)
		return scene.Over.Touching(box, list)
	})
	if v.barScale != view.Scale {
		v.barScale = view.Scale
		v.scaleBar.Refresh()
	}
}

func (v *planView) pointer() editor.Pointer {
	held := v.w.modifiers()
	return editor.Pointer{At: v.w.editor.View.ToPlan(toPt(v.at)), Shift: held&fyne.KeyModifierShift != 0, Alt: held&fyne.KeyModifierAlt != 0}
}

// track notes where the pointer is. A mouse reports far more often than the
// screen changes, so the editor hears of it once a frame, through catchUp.
func (v *planView) track(at fyne.Position) {
	if v.panning {
		view := &v.w.editor.View
		view.Origin = view.Origin.Add(toPt(at.Subtract(v.at)))
	}
	v.at, v.moved = at, v.moved || !v.panning
	v.w.changed()
}

func (v *planView) catchUp() {
	if v.moved {
		v.moved = false
		v.w.editor.Move(v.pointer())
	}
}

func (v *planView) MouseDown(ev *desktop.MouseEvent) {
	const doubleClick, sameSpot = 400 * time.Millisecond, 5
	v.w.window.Canvas().Unfocus() // a half-typed field belongs to the old selection
	v.at, v.moved, v.w.news = ev.Position, false, ""
	switch {
	case ev.Button == desktop.MouseButtonTertiary || ev.Button == desktop.MouseButtonPrimary && v.w.spaceHeld:
		v.panning = true
	case ev.Button == desktop.MouseButtonPrimary:
		p := v.pointer()
		p.Double = time.Since(v.lastPress) < doubleClick && toPt(v.at).Dist(v.lastPressAt) < sameSpot
		v.pressed, v.lastPress, v.lastPressAt = true, time.Now(), toPt(v.at)
		v.w.editor.Move(p)
		v.w.editor.Press(p)
	}
	v.w.changed()
}

func (v *planView) MouseUp(ev *desktop.MouseEvent) {
	switch ev.Button {
	case desktop.MouseButtonTertiary:
		v.panning = false
	case desktop.MouseButtonPrimary:
		v.DragEnd()
	}
}

// DragEnd also catches a button that is let go outside the plan.
func (v *planView) DragEnd() {
	if v.pressed && !v.panning {
		v.catchUp()
		v.pressed = false
		v.w.editor.Release(v.pointer())
		v.w.afterPlacing()
	}
	v.panning = false
	v.w.changed()
}

func (v *planView) Dragged(ev *fyne.DragEvent)        { v.track(ev.Position) }
func (v *planView) MouseIn(ev *desktop.MouseEvent)    { v.track(ev.Position) }
func (v *planView) MouseMoved(ev *desktop.MouseEvent) { v.track(ev.Position) }

func (v *planView) MouseOut() {
	v.moved = false
	v.w.editor.Leave()
	v.w.changed()
}

func (v *planView) Scrolled(ev *fyne.ScrollEvent) {
	v.w.scroll(&v.w.editor.View, ev)
	v.track(ev.Position)
}

func (v *planView) Cursor() desktop.Cursor {
	switch {
	case v.panning || v.w.spaceHeld:
		return desktop.PointerCursor
	case v.w.editor.Tool() == editor.Tools[0]:
		return desktop.DefaultCursor
	}
	return desktop.CrosshairCursor
}

func (v *planView) TappedSecondary(ev *fyne.PointEvent) {
	v.at = ev.Position
	if v.w.editor.Busy() {
		v.w.editor.Enter()
	} else {
		widget.ShowPopUpMenuAtPosition(v.w.contextMenu(v.w.editor.ActionsAt(v.pointer())), v.w.window.Canvas(), ev.AbsolutePosition)
	}
	v.w.changed()
}
