package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/generate/templates"
	"keepwright/internal/pricing/compare"
	"keepwright/internal/store"
	"keepwright/model"
)

// version is a design that can be compared, read only when it is chosen.
type version struct {
	name string
	load func() (*model.Design, error)
}

func held(d *model.Design) func() (*model.Design, error) {
	return func() (*model.Design, error) { return d, nil }
}

func (w *workspace) revision(entry store.Entry) version {
	name := entry.When()
	if entry.Name != "" {
		name = entry.Name + ", " + name
	}
	return version{"Revision: " + name + " (" + humanize.Money(entry.Total, entry.Coin) + ")", func() (*model.Design, error) { return w.library.Revision(entry.ID) }}
}

// versions lists the design as it is, any given ones, its revisions, the library's other designs and the templates.
func (w *workspace) versions(given []version) []version {
	all := append([]version{{"This design, now", held(w.editor.State().Design)}}, given...)
	history, _ := w.library.History(w.id) // the rest can still be compared
	for _, entry := range history {
		all = append(all, w.revision(entry))
	}
	others, _ := w.library.List()
	for _, entry := range others {
		if entry.ID != w.id {
			all = append(all, version{"Library: " + entry.Name, func() (*model.Design, error) {
				record, err := w.library.Load(entry.ID)
				return record.Design, err
			}})
		}
	}
	for _, t := range templates.All() {
		all = append(all, version{"Template: " + humanize.Plain(t.ID), func() (*model.Design, error) { return t.Design(w.library.Book()) }})
	}
	return all
}

// showComparison sets two versions side by side.
func (w *workspace) showComparison(given ...version) {
	all, table := w.versions(given), column(1)
	var sides [2]sample
	pair := container.NewGridWithColumns(2)
	for i := range sides {
		frame, choice := container.NewStack(), widget.NewSelect(nil, nil)
		for _, v := range all {
			choice.Options = append(choice.Options, humanize.OneLine(v.name))
		}
		choice.OnChanged = func(string) {
			d, err := all[choice.SelectedIndex()].load()
			if w.window.Canvas().Unfocus(); w.failed(err) {
				return
			}
			sides[i] = w.sampleOf(d)
			frame.Objects = []fyne.CanvasObject{w.portrait(210, sides[i].Survey)}
			frame.Refresh()
			if sides[1-i].estimate != nil {
				table.Objects = w.comparison(sides[0], sides[1])
				table.Refresh()
			}
		}
		choice.SetSelectedIndex(i)
		pair.Add(column(4, choice, frame))
	}
	w.panel("Compare", sized(880, w.tall(), container.NewBorder(pair, nil, nil, nil, container.NewVScroll(padded(6, 14, table)))), "Close")
}

func (w *workspace) comparison(a, b sample) (rows []fyne.CanvasObject) {
	const mostStructures = 200
	p := w.palette
	list := func(all []compare.Row) {
		for _, r := range all {
			rows = append(rows, across(0, sized(280, 21, text(measure(textSize).Shorten(r.Name, 270), textSize, p.Faint)),
				sized(130, 21, trailing(text(r.Left, textSize, p.Ink))), sized(250, 21, trailing(text(r.Right, textSize, p.Ink))),
				sized(170, 21, bold(trailing(text(r.Change, textSize, p.Accent))))))
		}
	}
	list(compare.Figures(a.estimate, b.estimate))
	if differing := compare.Structures(a.estimate, b.estimate); len(differing) > 0 {
		rows = append(rows, padded(6, 0, heading("Prices that differ", p)))
		list(differing[:min(len(differing), mostStructures)])
	}
	return rows
}
