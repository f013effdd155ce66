package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"keepwright/internal/drawing/mapstyle"
)

// Column stacks objects downward.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Across sets objects side by side.
func Across(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

// Padded leaves a margin round an object.
func Padded(vertical, horizontal float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), o)
}

// Rule is a dividing line.
func Rule(p *mapstyle.Palette) *canvas.Rectangle {
	line := canvas.NewRectangle(p.Rule)
	line.SetMinSize(fyne.NewSize(1, 1))
	return line
}

// Place moves and sizes an object.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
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

// Arrange makes a container of a least size, which do lays out.
func Arrange(width, height float32, do func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&arranged{least: fyne.NewSize(width, height), arrange: do}, objects...)
}

// Sized stacks objects in a box of some least size.
func Sized(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Arrange(width, height, func(size fyne.Size) {
		for _, o := range objects {
			Place(o, 0, 0, size.Width, size.Height)
		}
	}, objects...)
}

// SetVisible shows or hides an object, if that is a change.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
		canvas.Refresh(o)
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

// SizedToFit gives an object a least width, and leaves it its own height.
func SizedToFit(width float32, o fyne.CanvasObject) fyne.CanvasObject {
	return Column(0, Sized(width, 0), o)
}

// Relayout runs a container's layout again without repainting what is in it.
func Relayout(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

// Replace gives a container new contents.
func Replace(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = objects
	c.Refresh()
}

// Refill replaces a container's contents when what they show has changed.
type Refill struct {
	*fyne.Container
	shown string
}

// Fill calls build only if signature differs from last time, and reports whether it did.
func (r *Refill) Fill(signature string, build func() []fyne.CanvasObject) bool {
	if signature == r.shown && r.Objects != nil {
		return false
	}
	r.shown = signature
	r.Objects = append([]fyne.CanvasObject{}, build()...)
	r.Refresh()
	return true
}

// Enable enables or disables a control.
func Enable(o fyne.Disableable, enabled bool) {
	if enabled {
		o.Enable()
	} else {
		o.Disable()
	}
}
