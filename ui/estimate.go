package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/editor"
)

const inset = 18

// estimatePanel keeps the total and the headline figures in sight.
type estimatePanel struct {
	p                 *mapstyle.Palette
	content           *fyne.Container
	total, note, book *canvas.Text
	track, spent      *canvas.Rectangle
	names, values     [7]*canvas.Text
}

func newEstimatePanel(w *workspace) *estimatePanel {
	const top, row = 94, 21
	p := w.palette
	s := &estimatePanel{
		p: p, total: bold(text("", 29, p.Ink)), note: text("", 12, p.Faint), book: trailing(text("", 10.5, p.Faint)),
		track: &canvas.Rectangle{FillColor: p.Rule, CornerRadius: 3}, spent: &canvas.Rectangle{CornerRadius: 3},
	}
	title, game, savings := heading("Estimate", p), newTap(p, s.book, w.do(w.showBooks)), link(p, "Savings…", w.do(w.showAdvice))
	objects := []fyne.CanvasObject{title, game, savings, s.total, s.track, s.spent, s.note}
	for i := range s.names {
		s.names[i], s.values[i] = text("", textSize, p.Faint), trailing(text("", textSize, p.Ink))
		objects = append(objects, s.names[i], s.values[i])
	}
	s.content = arrange(0, top+row*float32(len(s.names))+8, func(size fyne.Size) {
		width := size.Width - 2*inset
		place(title, inset, 10, width, 16)
		place(game, inset+width-160, 10, 160, 16)
		place(savings, inset+width+6-savings.MinSize().Width, 72, savings.MinSize().Width, 22)
		place(s.total, inset, 24, width, 40)
		place(s.track, inset, 66, width, 6)
		s.spent.Move(s.track.Position())
		place(s.note, inset, 74, width, 18)
		for i := range s.names {
			place(s.names[i], inset, top+row*float32(i), width, row)
			place(s.values[i], inset, top+row*float32(i), width, row)
		}
	}, objects...)
	return s
}

func (s *estimatePanel) refresh(state editor.State) {
	e, budget := state.Estimate, state.Design.Budget
	setText(s.total, e.Money(e.Total), s.p.Ink)
	setText(s.book, shorten(e.Book().Name, s.book, 156), s.p.Faint)
	note, colour, bar := "No budget set", s.p.Faint, s.p.Good
	switch {
	case !e.Complete:
		note, colour = "Incomplete: some work has no price", s.p.Accent
	case budget > 0 && e.Total > budget:
		note, colour, bar = e.Money(e.Total-budget)+" over "+humanize.Int(budget), s.p.Accent, s.p.Accent
	case budget > 0:
		note = e.Money(budget-e.Total) + " left of " + humanize.Int(budget)
	}
	setText(s.note, note, colour)
	setVisible(s.spent, budget > 0)
	s.spent.FillColor = bar
	s.spent.Resize(fyne.NewSize((panelWidth-2*inset)*min(float32(e.Total)/float32(max(budget, 1)), 1), 6))

	for i, row := range [][2]string{
		{"Worker-days", humanize.Int(e.WorkerDays)},
		{"With " + humanize.Count(e.Crew, "worker"), humanize.Count(e.WorkingDays, "working day")},
		{"Wall sections", humanize.Rounded(e.WallSections.Float(), 1)},
		{"Height surcharge", humanize.Rounded(e.Surcharge.Float(), 0) + " " + e.Coin},
		{"Residents", humanize.Int(e.Residents)},
		{"Structural points (ACKS)", humanize.Int(e.SHP) + " shp"},
		{"Unit capacity (ACKS)", humanize.Number(e.UnitCapacity.Float())},
	} {
		setText(s.names[i], row[0], s.p.Faint)
		setText(s.values[i], row[1], s.p.Ink)
	}
}
