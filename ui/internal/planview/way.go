package planview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/edit/directions"
	"keepwright/ui/internal/kit"
)

// wayRows lists the way that the plan shows, above the findings. A click on a step shows its floor.
func (f *findings) wayRows(way *directions.Directions) []fyne.CanvasObject {
	if way == nil {
		return nil
	}
	s := f.session
	p := s.Palette
	colour := p.Ink
	if !way.Found {
		colour = p.Accent
	}
	head := kit.Padded(0, 6, kit.Heading("The way", p))
	steps := kit.Column(0)
	for _, step := range way.Steps {
		steps.Add(f.line(step.Text, p.Selection, func() { s.Editor.SetLevel(step.Level) }))
	}
	return []fyne.CanvasObject{
		container.NewBorder(nil, nil, head, s.Link("Hide", s.Editor.HideWay)),
		f.line(way.Summary, colour, func() { s.Editor.SetLevel(way.Level()) }),
		kit.Padded(4, 0, steps),
	}
}
