package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/generate/templates"
)

// showParts offers the user's own parts and the ready-made ones.
func (w *workspace) showParts() {
	own, err := w.library.Parts()
	if w.failed(err) {
		return
	}
	cards := container.NewGridWrap(fyne.NewSize(cardWidth, cardHeight+24))
	add := func(part sample, footer fyne.CanvasObject) {
		cards.Add(w.card(part.Design.Name, part.estimate.Money(part.estimate.Total)+" on its own", w.isometricOf(part.Survey), w.closing(w.do(func() {
			w.current = 0
			w.editor.Insert(part.Design)
		})), footer))
	}
	deleteLink := func(id int64, question string) fyne.CanvasObject {
		return across(0, link(w.palette, "Delete", func() {
			w.confirm("Delete part", question, "Delete", w.closing(func() {
				err := w.library.DeletePart(id)
				if !w.failed(err) {
					w.showParts()
				}
			}))
		}))
	}
	for _, part := range own {
		if part.Problem != nil {
			noPicture := func(geom.Box) draw.List { return nil }
			explain := func() { w.inform("Unreadable part", humanize.Capital(part.Problem.Error())+".") }
			footer := deleteLink(part.ID, "Delete this unreadable part?")
			cards.Add(w.card("Unreadable part", "Click to see why", noPicture, explain, footer))
			continue
		}
		question := "Delete \"" + part.Design.Name + "\"? Designs that use it keep it."
		add(w.sampleOf(part.Design), deleteLink(part.ID, question))
	}
	for _, part := range w.samplesOf(templates.Parts()) {
		add(part, w.cardNote(part.about))
	}
	w.panel("Add a part", sized(3*cardWidth+24, w.tall(), container.NewVScroll(cards)), "Cancel")
}

func (w *workspace) savePart() {
	const usual = "My part"
	if _, err := w.editor.Part(usual); w.failed(err) {
		return
	}
	w.askName("Save as a part", "Save", usual, func(name string) error {
		part, err := w.editor.Part(name)
		if err == nil {
			err = w.library.AddPart(part)
		}
		if err == nil {
			w.do(func() { w.news = "Saved. Design > Add a part puts it in any design." })()
		}
		return err
	})
}
