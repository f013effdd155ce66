package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/drawing/view3d"
	"keepwright/internal/generate/templates"
	"keepwright/model"
)

const cardWidth, cardHeight = 228, 232

// sample is a design that is shown but not edited.
type sample struct {
	*takeoff.Survey
	estimate *costing.Estimate
	about    string
}

func (s *shell) sampleOf(d *model.Design) sample {
	survey := takeoff.Measure(d)
	return sample{Survey: survey, estimate: costing.PriceSurvey(survey, s.library.Book(), nil)}
}

func (s *shell) samplesOf(all []templates.Template) (samples []sample) {
	for _, t := range all {
		if d, err := t.Design(s.library.Book()); !s.failed(err) {
			samples = append(samples, s.sampleOf(d))
			samples[len(samples)-1].about = t.About
		}
	}
	return samples
}

type sketcher func(geom.Box) draw.List

func (s *shell) planOf(survey *takeoff.Survey) sketcher {
	return func(box geom.Box) draw.List { return plan.Thumbnail(survey, box, s.palette) }
}

func (s *shell) isometricOf(survey *takeoff.Survey) sketcher {
	return func(box geom.Box) (list draw.List) {
		view := view3d.Isometric(survey, 0, s.palette)
		view.Draw(draw.NewPen(&list).Scaled(view.Fit(box.Grow(-10))), 0)
		return list
	}
}

// framed puts a picture on a piece of paper.
func (s *shell) framed(height float32, drawing sketcher) fyne.CanvasObject {
	p := s.palette
	return sized(0, height, &canvas.Rectangle{FillColor: p.Paper, StrokeColor: p.Rule, StrokeWidth: 1, CornerRadius: 6}, picture(drawing))
}

// portrait sets a design's plan beside its isometric view.
func (s *shell) portrait(height float32, survey *takeoff.Survey) fyne.CanvasObject {
	return container.NewGridWithColumns(2, s.framed(height, s.planOf(survey)), s.framed(height, s.isometricOf(survey)))
}

func (s *shell) card(name, summary string, drawing sketcher, open func(), footer ...fyne.CanvasObject) fyne.CanvasObject {
	p := s.palette
	title := bold(text("", 14, p.Ink))
	title.Text = shorten(humanize.OneLine(name), title, cardWidth-16)
	face := newTap(p, padded(6, 6, column(1, s.framed(146, drawing), title, text(summary, 12, p.Faint))), open)
	return column(0, append([]fyne.CanvasObject{face}, footer...)...)
}

func (s *shell) cardNote(note string) fyne.CanvasObject {
	return padded(0, 6, paragraph(note, smallSize, cardWidth-14, s.palette.Faint))
}
