package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/humanize"
)

// entryRow is a row of entries with an Add button, which empties them if add succeeds.
func (s *shell) entryRow(width float32, placeholders []string, add func(texts []string) error) (_ fyne.CanvasObject, first *dialogEntry) {
	var entries []*dialogEntry
	problem, row := container.NewStack(), container.NewGridWithRows(1)
	submit := func() {
		var texts []string
		for _, entry := range entries {
			texts = append(texts, entry.Text)
		}
		defer problem.Refresh()
		if err := add(texts); err != nil {
			problem.Objects = []fyne.CanvasObject{paragraph(humanize.Capital(err.Error())+".", 12, width, s.palette.Accent)}
			return
		}
		problem.Objects = nil
		for _, entry := range entries {
			entry.SetText("")
		}
		entries[0].focus()
	}
	for _, placeholder := range placeholders {
		entry := s.newEntry("")
		entry.PlaceHolder, entry.OnSubmitted = placeholder, func(string) { submit() }
		clearOnTyping(entry, problem)
		entries = append(entries, entry)
		row.Add(entry)
	}
	return column(4, container.NewBorder(nil, nil, nil, button("Add", submit), row), sized(0, 34, problem)), entries[0]
}

// showExtras edits the bill's free lines.
func (w *workspace) showExtras() {
	const width = 480
	e, list := w.editor, column(2)
	var refresh func()
	refresh = func() {
		list.Objects = nil
		for i, extra := range e.State().Design.Extras {
			label := measure(12).Shorten(extra.Name, 280) + ": " + e.State().Estimate.Money(extra.GP)
			list.Objects = append(list.Objects, removable(w.palette, label, func() {
				e.RemoveExtra(i)
				refresh()
			}))
		}
		list.Refresh()
		w.changed()
	}
	refresh()
	adder, first := w.entryRow(width, []string{"Land, furnishings…", "Price"}, func(texts []string) error {
		defer refresh()
		return e.AddExtra(texts[0], texts[1])
	})
	about := paragraph("Things bought and not built. They add to the total, but take no surcharge and no time.", textSize, width, w.palette.Faint)
	w.panel("Other costs", sizedToFit(width, column(8, about, adder, sized(0, 170, container.NewVScroll(list)))), "Close")
	first.focus()
}
