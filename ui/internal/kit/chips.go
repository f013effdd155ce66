package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/drawing/mapstyle"
)

// Chips is a floating strip of choices.
type Chips struct {
	Refill
	palette *mapstyle.Palette
	choose  func(index int)
}

// NewChips returns an empty strip, which calls choose with the index of a chip that is clicked.
func NewChips(p *mapstyle.Palette, choose func(index int)) *Chips {
	return &Chips{Refill: Refill{Container: container.NewStack()}, palette: p, choose: choose}
}

// Offer shows the choices. A single choice shows nothing.
func (c *Chips) Offer(names []string, chosen int) {
	p := c.palette
	changed := c.Fill(fmt.Sprint(names, chosen), func() []fyne.CanvasObject {
		if len(names) < 2 {
			return nil
		}
		chips := Across(1)
		for i, name := range names {
			chip := NewTap(p, Padded(4, 7, Text(name, NoteSize, p.Ink)), func() { c.choose(i) })
			chips.Add(chip.Choose(i == chosen))
		}
		plate := &canvas.Rectangle{FillColor: p.Panel, StrokeColor: p.Rule, StrokeWidth: 1, CornerRadius: 7}
		return []fyne.CanvasObject{plate, Padded(3, 3, chips)}
	})
	if changed {
		c.Resize(c.MinSize())
	}
}
