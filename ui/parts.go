package ui

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

const (
	textSize  = 13
	smallSize = 11.5
)

func text(s string, size float32, c color.Color) *canvas.Text {
	return &canvas.Text{Text: humanize.OneLine(s), TextSize: size, Color: c}
}

func bold(t *canvas.Text) *canvas.Text {
	t.TextStyle.Bold = true
	return t
}

func trailing(t *canvas.Text) *canvas.Text {
	t.Alignment = fyne.TextAlignTrailing
	return t
}

// setText changes a text only if it differs, since each change makes a new texture.
func setText(t *canvas.Text, s string, c color.Color) {
	if s = humanize.OneLine(s); t.Text != s || t.Color != c {
		t.Text, t.Color = s, c
		t.Refresh()
	}
}

// measure sets type as the toolkit does, in the same face, for wrapping and shortening.
func measure(size float32) draw.Type { return draw.Type{Font: draw.Sans, Size: float64(size) * 1.02} }

// shorten cuts a text to a width.
func shorten(s string, t *canvas.Text, width float32) string {
	if t.TextStyle.Bold {
		width *= 0.92
	}
	return measure(t.TextSize).Shorten(s, float64(width))
}

// paragraph wraps text to a width.
func paragraph(s string, size, width float32, c color.Color) *fyne.Container {
	lines := column(0)
	for _, line := range measure(size).Wrap(s, float64(width)) {
		lines.Add(text(line, size, c))
	}
	return lines
}

func heading(s string, p *mapstyle.Palette) *canvas.Text {
	return bold(text(strings.ToUpper(s), 10.5, p.Faint))
}

func column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

func across(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

func padded(vertical, horizontal float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), o)
}

func rule(p *mapstyle.Palette) *canvas.Rectangle {
	line := canvas.NewRectangle(p.Rule)
	line.SetMinSize(fyne.NewSize(1, 1))
	return line
}

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// arranged is a layout given as a function. Its least size is fixed, so that
// changing text inside it never lays the whole window out again.
type arranged struct {
	least   fyne.Size
	arrange func(fyne.Size)
}

func (a *arranged) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.arrange(size) }
func (a *arranged) MinSize([]fyne.CanvasObject) fyne.Size        { return a.least }

func arrange(width, height float32, do func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&arranged{fyne.NewSize(width, height), do}, objects...)
}

// sized stacks objects in a box of some least size.
func sized(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return arrange(width, height, func(size fyne.Size) {
		for _, o := range objects {
			place(o, 0, 0, size.Width, size.Height)
		}
	}, objects...)
}

func setVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
		canvas.Refresh(o)
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

// refill replaces a container's contents when what they show has changed.
type refill struct {
	*fyne.Container
	shown string
}

// fill calls build only if signature differs from last time, and reports whether it did.
func (r *refill) fill(signature string, build func() []fyne.CanvasObject) bool {
	if signature == r.shown && r.Objects != nil {
		return false
	}
	r.shown, r.Objects = signature, append([]fyne.CanvasObject{}, build()...)
	r.Refresh()
	return true
}

func enable(o fyne.Disableable, enabled bool) {
	if enabled {
		o.Enable()
	} else {
		o.Disable()
	}
}
