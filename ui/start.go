package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/generate/templates"
	"keepwright/internal/store"
)

// startScreen offers a blank plan, the generator, the library and the templates.
func (s *shell) startScreen() fyne.CanvasObject {
	p := s.palette
	logo := canvas.NewImageFromResource(s.app.Icon())
	title := column(0, bold(text("Keepwright", 26, p.Ink)), text("Draw a stronghold story by story, and see its price as you go.", 14, p.Faint))
	buttons := across(6, button("Open .keep file…", s.chooseFileToOpen))
	if binned, _ := s.library.Bin(); len(binned) > 0 { // listing the library reports any failure
		buttons.Add(button(fmt.Sprintf("Bin (%d)", len(binned)), s.showBin))
	}
	buttons.Add(button("Backups…", s.showBackups))
	page := column(12, container.NewBorder(nil, nil, across(14, sized(56, 56, logo), title), container.NewCenter(buttons)), padded(2, 0, rule(p)))
	if s.trouble != nil {
		page.Add(s.troubleBanner())
	} else if err := s.library.BackupError(); err != nil {
		page.Add(s.backupBanner(err))
	}
	page.Objects = append(page.Objects, heading("Your library", p), s.libraryCards(), heading("Templates", p), s.templateCards())
	return sized(leastWidth, leastHeight, container.NewVScroll(padded(22, 44, page)))
}

func (s *shell) libraryCards() fyne.CanvasObject {
	cards := container.NewGridWrap(fyne.NewSize(cardWidth, cardHeight),
		s.card("Blank plan", "An empty sheet of graph paper", s.blankPicture, s.newDesign),
		s.card("Generate", "A stronghold to fit a budget", s.diePicture, s.showGenerator))
	entries, err := s.library.List()
	s.failed(err)
	for _, entry := range entries {
		cards.Objects = append(cards.Objects, s.libraryCard(entry))
	}
	return cards
}

func (s *shell) templateCards() fyne.CanvasObject {
	if s.samples == nil {
		s.samples = s.samplesOf(templates.All())
	}
	cards := container.NewGridWrap(fyne.NewSize(cardWidth, cardHeight+66))
	for _, t := range s.samples {
		cards.Objects = append(cards.Objects,
			s.card(t.Design.Name, store.EntryOf(t.estimate).Summary(), s.isometricOf(t.Survey), func() { s.add(t.Design) }, s.cardNote(t.about)))
	}
	return cards
}

func (s *shell) blankPicture(box geom.Box) (list draw.List) {
	pen, arm := draw.NewPen(&list), 16.0
	plan.Grid(pen.Scaled(3, geom.Pt{}), geom.Rect(1, 1, box.W()/3-2, box.H()/3-2), s.palette)
	for _, d := range []geom.Pt{geom.XY(arm, 0), geom.XY(0, arm)} {
		pen.Line(draw.Line(s.palette.Accent, 4), box.Centre().Sub(d), box.Centre().Add(d))
	}
	return list
}

// diePicture is a twenty-sided die.
func (s *shell) diePicture(box geom.Box) (list draw.List) {
	at := func(x, y float64) geom.Pt { return box.Centre().Add(geom.XY(x, y)) }
	top, right, left := at(0, -25), at(22, 13), at(-22, 13)
	n, ne, se, south, sw, nw := at(0, -42), at(36, -21), at(36, 21), at(0, 42), at(-36, 21), at(-36, -21)
	for _, path := range [][]geom.Pt{
		{n, ne, se, south, sw, nw, n, top, right, left, top}, {top, ne, right, south, left, nw, top}, {right, se}, {left, sw},
	} {
		draw.NewPen(&list).Line(draw.Line(s.palette.Accent, 2), path...)
	}
	return list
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
	open := func() {
		if record, err := lib.Load(entry.ID); !s.failed(err) {
			s.open(record)
		}
	}
	return s.card(entry.Name, entry.Summary(), thumbnail, open, across(2,
		link(p, "Duplicate", func() {
			record, err := lib.Load(entry.ID)
			if err == nil {
				_, err = lib.Add(record.Design)
			}
			s.libraryChanged(err)
		}),
		link(p, "Rename", func() {
			s.askName("Rename design", "Rename", entry.Name, func(name string) error {
				_, err := lib.Rename(entry.ID, name)
				s.rebuild()
				return err
			})
		}),
		link(p, "Delete", func() {
			s.confirm("Delete design", "Move \""+entry.Name+"\" to the bin?", "Delete", func() { s.libraryChanged(lib.Delete(entry.ID)) })
		}),
	))
}

func (s *shell) libraryChanged(err error) {
	s.rebuild()
	s.failed(err)
}

// showBin lists the deleted designs.
func (s *shell) showBin() {
	p, rows := s.palette, column(4)
	entries, err := s.library.Bin()
	if s.failed(err) {
		return
	}
	for _, entry := range entries {
		rows.Add(container.NewBorder(nil, nil, nil, container.NewCenter(across(2,
			link(p, "Restore", s.closing(func() { s.libraryChanged(s.library.Undelete(entry.ID)) })),
			link(p, "Delete for good", func() {
				s.confirm("Delete for good", "Delete \""+entry.Name+"\" and its history? This cannot be undone.", "Delete",
					s.closing(func() { s.libraryChanged(s.library.Purge(entry.ID)) }))
			}))), s.twoLines(entry.Name, entry.Summary()+". Last changed "+entry.When(), 380)))
	}
	s.panel("Bin", sized(580, min(s.tall(), rows.MinSize().Height), container.NewVScroll(rows)), "Close")
}

// twoLines is a name over a line about it.
func (s *shell) twoLines(name, about string, width float32) fyne.CanvasObject {
	title := bold(text("", textSize, s.palette.Ink))
	setText(title, shorten(name, title, width), s.palette.Ink)
	return column(0, title, text(about, 12, s.palette.Faint))
}
