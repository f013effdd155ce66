package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/drawing/mapstyle"
)

// tap makes any content clickable, with a plate behind it when hovered or chosen.
type tap struct {
	widget.BaseWidget
	content         fyne.CanvasObject
	plate           *canvas.Rectangle
	palette         *mapstyle.Palette
	onTap           func()
	hovered, chosen bool
}

func newTap(p *mapstyle.Palette, content fyne.CanvasObject, onTap func()) *tap {
	t := &tap{content: content, palette: p, onTap: onTap, plate: &canvas.Rectangle{CornerRadius: 5}}
	t.ExtendBaseWidget(t)
	t.plate.Hide()
	return t
}

func (t *tap) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(t.plate, t.content))
}

func (t *tap) Tapped(*fyne.PointEvent) { t.onTap() }

func (t *tap) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (t *tap) MouseIn(*desktop.MouseEvent)    { t.set(true, t.chosen) }
func (t *tap) MouseMoved(*desktop.MouseEvent) {}
func (t *tap) MouseOut()                      { t.set(false, t.chosen) }

func (t *tap) choose(chosen bool) *tap {
	t.set(t.hovered, chosen)
	return t
}

func (t *tap) set(hovered, chosen bool) {
	if hovered == t.hovered && chosen == t.chosen {
		return
	}
	t.hovered, t.chosen, t.plate.FillColor = hovered, chosen, mapstyle.Alpha(t.palette.Ink, 0.07)
	if chosen {
		t.plate.FillColor = mapstyle.Alpha(t.palette.Accent, 0.18)
	}
	setVisible(t.plate, hovered || chosen)
	t.plate.Resize(t.Size())
	t.plate.Refresh()
}

// link is a small text that does something.
func link(p *mapstyle.Palette, label string, onTap func()) *tap {
	return newTap(p, padded(3, 6, text(label, 12, p.Accent)), onTap)
}

// removable is a line of text with a link that removes it.
func removable(p *mapstyle.Palette, label string, remove func()) fyne.CanvasObject {
	return container.NewBorder(nil, nil, nil, link(p, "Remove", remove), sized(0, 0, text(label, 12, p.Ink)))
}

// showChips fills a floating strip with choices; a single choice shows nothing.
func (w *workspace) showChips(strip *refill, names []string, chosen int, choose func(int)) {
	p := w.palette
	if strip.fill(fmt.Sprint(names, chosen), func() []fyne.CanvasObject {
		if len(names) < 2 {
			return nil
		}
		chips := across(1)
		for i, name := range names {
			chips.Add(newTap(p, padded(4, 7, text(name, 12, p.Ink)), w.do(func() { choose(i) })).choose(i == chosen))
		}
		return []fyne.CanvasObject{&canvas.Rectangle{FillColor: p.Panel, StrokeColor: p.Rule, StrokeWidth: 1, CornerRadius: 7}, padded(3, 3, chips)}
	}) {
		strip.Resize(strip.MinSize())
	}
}
