package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/costing"
	"keepwright/internal/draw"
	"keepwright/internal/geom"
	"keepwright/internal/sheet/plan"
	"keepwright/internal/store"
	"keepwright/internal/takeoff"
	"keepwright/internal/templates"
	"keepwright/internal/words"
	"keepwright/model"
)

const cardWidth, cardHeight = 228, 232

// startScreen offers a blank plan, the templates and the library.
func (s *shell) startScreen() fyne.CanvasObject {
	p := s.palette
	logo := canvas.NewImageFromResource(s.app.Icon())
	title := column(0, bold(text("Keepwright", 26, p.Ink)), text("Draw a stronghold story by story, and see its price as you go.", 14, p.Faint))
	open := container.NewCenter(widget.NewButton("  Open .keep file…  ", s.chooseFileToOpen))
	head := container.NewBorder(nil, nil, across(14, sized(56, 56, logo), title), open)

	fresh := container.NewGridWrap(fyne.NewSize(cardWidth, cardHeight),
		s.card("Blank plan", "An empty sheet of graph paper", s.blankPicture, s.newDesign, text("", 12, p.Faint)))
	var featured []fyne.CanvasObject
	for _, t := range templates.All() {
		if d, err := t.Design(s.library.Book()); !s.failed(err) {
			featured = append(featured, s.templateCard(t, d))
		}
	}
	page := column(12, head, padded(6, 0, rule(p)), heading("New design", p), across(4, append([]fyne.CanvasObject{fresh}, featured...)...))

	entries, err := s.library.List()
	if !s.failed(err) && len(entries) > 0 {
		library := container.NewGridWrap(fyne.NewSize(cardWidth, cardHeight))
		for _, entry := range entries {
			library.Objects = append(library.Objects, s.libraryCard(entry))
		}
		page.Add(heading("Your library", p))
		page.Add(library)
	}
	return sized(980, 600, container.NewVScroll(padded(26, 44, page)))
}

func (s *shell) card(name, summary string, drawing func(geom.Box) draw.List, open func(), footer fyne.CanvasObject) fyne.CanvasObject {
	const pictureHeight = 146
	p := s.palette
	frame := &canvas.Rectangle{FillColor: p.Paper, StrokeColor: p.Rule, StrokeWidth: 1, CornerRadius: 6}
	title := bold(text("", 14, p.Ink))
	title.Text = shorten(words.OneLine(name), title, cardWidth-16)
	face := newTap(p, padded(6, 6, column(1, sized(0, pictureHeight, frame, picture(drawing)), title, text(summary, 12, p.Faint))), open)
	return sized(cardWidth, cardHeight, column(0, face, footer))
}

func (s *shell) blankPicture(box geom.Box) (list draw.List) {
	pen, arm := draw.NewPen(&list), 16.0
	plan.Grid(pen.Scaled(3, geom.Pt{}), geom.Rect(1, 1, box.W()/3-2, box.H()/3-2), s.palette)
	for _, d := range []geom.Pt{geom.XY(arm, 0), geom.XY(0, arm)} {
		pen.Line(draw.Line(s.palette.Accent, 4), box.Centre().Sub(d), box.Centre().Add(d))
	}
	return list
}

func (s *shell) templateCard(t templates.Template, d *model.Design) fyne.CanvasObject {
	survey := takeoff.Measure(d)
	e := costing.PriceSurvey(survey, s.library.Book(), nil)
	summary := store.Entry{Total: e.Total, WorkingDays: e.WorkingDays, Complete: e.Complete}.Summary()
	card := s.card(d.Name, summary, func(box geom.Box) draw.List { return plan.Thumbnail(survey, box, s.palette) },
		func() { s.openRecord(s.library.Add(d)) }, text("", 12, s.palette.Faint))
	return across(6, card, padded(6, 0, paragraph(t.About, textSize, 220, s.palette.Faint)))
}

func (s *shell) libraryCard(entry store.Entry) fyne.CanvasObject {
	p, lib := s.palette, s.library
	thumbnail := func(box geom.Box) draw.List {
		record, err := lib.Load(entry.ID)
		if err != nil {
			return nil // opening it says why
		}
		return plan.Thumbnail(takeoff.Measure(record.Design), box, p)
	}
	done := func(err error) {
		s.rebuild()
		s.failed(err)
	}
	return s.card(entry.Name, entry.Summary(), thumbnail, func() { s.openRecord(lib.Load(entry.ID)) }, across(2,
		link(p, "Duplicate", func() {
			record, err := lib.Load(entry.ID)
			if err == nil {
				_, err = lib.Add(record.Design)
			}
			done(err)
		}),
		link(p, "Rename", func() {
			s.askName(entry.Name, func(name string) error {
				_, err := lib.Rename(entry.ID, name)
				s.rebuild()
				return err
			})
		}),
		link(p, "Delete", func() {
			s.confirm("Delete design", "Delete \""+entry.Name+"\" from the library? This cannot be undone.", "Delete", func() { done(lib.Delete(entry.ID)) })
		}),
	))
}
