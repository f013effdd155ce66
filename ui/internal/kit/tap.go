package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/drawing/mapstyle"
)

// Tap makes any content clickable, with a plate behind it when hovered or chosen.
type Tap struct {
	widget.BaseWidget
	content         fyne.CanvasObject
	plate           *canvas.Rectangle
	palette         *mapstyle.Palette
	onTap           func()
	hovered, chosen bool
}

// NewTap makes content clickable.
func NewTap(p *mapstyle.Palette, content fyne.CanvasObject, onTap func()) *Tap {
	t := &Tap{content: content, palette: p, onTap: onTap, plate: &canvas.Rectangle{CornerRadius: 5}}
	t.ExtendBaseWidget(t)
	t.plate.Hide()
	return t
}

func (t *Tap) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(t.plate, t.content))
}

func (t *Tap) Tapped(*fyne.PointEvent) { t.onTap() }

func (t *Tap) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (t *Tap) MouseIn(*desktop.MouseEvent)    { t.set(true, t.chosen) }
func (t *Tap) MouseMoved(*desktop.MouseEvent) {}
func (t *Tap) MouseOut()                      { t.set(false, t.chosen) }

// Choose marks the content as the chosen one of its kind, or not.
func (t *Tap) Choose(chosen bool) *Tap {
	t.set(t.hovered, chosen)
	return t
}

func (t *Tap) set(hovered, chosen bool) {
	if hovered == t.hovered && chosen == t.chosen {
		return
	}
	t.hovered = hovered
	t.chosen = chosen
	t.plate.FillColor = mapstyle.Alpha(t.palette.Ink, 0.07)
	if chosen {
		t.plate.FillColor = mapstyle.Alpha(t.palette.Accent, 0.18)
	}
	SetVisible(t.plate, hovered || chosen)
	t.plate.Resize(t.Size())
	t.plate.Refresh()
}

// Link is a small text that does something.
func Link(p *mapstyle.Palette, label string, onTap func()) *Tap {
	return NewTap(p, Padded(3, 6, Text(label, NoteSize, p.Accent)), onTap)
}

// Removable is a line of text with a link that removes it.
func Removable(p *mapstyle.Palette, label string, remove func()) fyne.CanvasObject {
	return container.NewBorder(nil, nil, nil, Link(p, "Remove", remove), Sized(0, 0, Text(label, NoteSize, p.Ink)))
}

// Button is a push button with room round its label.
func Button(label string, do func()) *widget.Button { return widget.NewButton("  "+label+"  ", do) }

// MainButton is the button that a dialog is there for.
func MainButton(label string, do func()) *widget.Button {
	b := Button(label, do)
	b.Importance = widget.HighImportance
	return b
}
