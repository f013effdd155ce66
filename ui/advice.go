package ui

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/editor"
)

// advice is the dialog of savings, beside the set of them that fits the budget.
type advice struct {
	w         *workspace
	budget    *form
	fit, list *fyne.Container
}

func (w *workspace) showAdvice() {
	a := &advice{w: w, fit: column(6), list: column(6)}
	a.budget = w.newForm(a.refresh)
	a.refresh()
	left := container.NewBorder(column(4, heading("Fit to budget", w.palette), a.budget.Container), nil, nil, nil, container.NewVScroll(a.fit))
	right := container.NewBorder(heading("Savings, one at a time", w.palette), nil, nil, nil, container.NewVScroll(a.list))
	w.panel("Savings", w.twoPanes(400, 600, left, right), "Close", button("Undo", func() {
		w.editor.Undo()
		a.refresh()
	}))
}

func (a *advice) apply(label string, after editor.State) func() {
	madeFor := a.w.editor.State().Design
	return func() {
		if a.w.window.Canvas().Unfocus(); a.w.editor.State().Design == madeFor {
			a.w.editor.Restore(label, after.Design)
			a.refresh()
		}
	}
}

func (a *advice) row(s editor.Saving, width float32) fyne.CanvasObject {
	p := a.w.palette
	price := bold(trailing(text(humanize.Change(-s.GP, s.After.Estimate.Coin), textSize, p.Good)))
	return container.NewBorder(nil, nil, nil, column(0, price), column(0, paragraph(s.Label, textSize, width-100, p.Ink), paragraph(s.Loses, smallSize, width-100, p.Faint)))
}

func (a *advice) refresh() {
	e, p := a.w.editor, a.w.palette
	a.w.changed()
	a.budget.update([]editor.Field{e.BudgetField()})
	d, book := e.State().Design, a.w.library.Book()
	var savings, steps []editor.Saving
	if !a.w.soon(func() {
		scratch := editor.New(d, book)
		if savings = scratch.Savings(context.Background()); d.Budget > 0 {
			steps = scratch.FitTo(context.Background(), d.Budget, savings)
		}
	}, func() {
		if e.State().Design == d {
			a.show(savings, steps)
		}
	}) {
		a.list.Objects, a.fit.Objects = []fyne.CanvasObject{text("Pricing each saving…", textSize, p.Faint)}, nil
		a.list.Refresh()
		a.fit.Refresh()
	}
}

func (a *advice) show(savings, steps []editor.Saving) {
	p := a.w.palette
	a.list.Objects = nil
	for _, s := range savings {
		a.list.Objects = append(a.list.Objects,
			padded(0, 4, container.NewBorder(nil, nil, nil, column(0, link(p, "Apply", a.apply("Saving", s.After))), a.row(s, 400))), rule(p))
	}
	if a.list.Objects == nil {
		a.list.Add(text("Nothing here can be built more cheaply.", textSize, p.Faint))
	}
	a.list.Refresh()
	a.fit.Objects = a.proposal(steps)
	a.fit.Refresh()
}

func (a *advice) proposal(steps []editor.Saving) []fyne.CanvasObject {
	const width = 384
	e, p := a.w.editor, a.w.palette
	now, budget := e.State().Estimate, e.State().Design.Budget
	say := func(format string, gp int64) fyne.CanvasObject {
		return paragraph(fmt.Sprintf(format, now.Money(gp)), textSize, width, p.Ink)
	}
	switch {
	case budget == 0:
		return []fyne.CanvasObject{say("It costs %s. Type a budget to see what to give up.", now.Total)}
	case now.Total <= budget:
		return []fyne.CanvasObject{say("It costs %s, which is within the budget.", now.Total)}
	}
	rows := []fyne.CanvasObject{say("It costs %s.", now.Total)}
	if len(steps) == 0 {
		return rows
	}
	after, verdict := steps[len(steps)-1].After, "These savings bring it to %s."
	if after.Estimate.Total > budget {
		verdict = "Even all these savings leave it at %s. Remove a structure, or draw it smaller."
	}
	rows = append(rows, say(verdict, after.Estimate.Total), across(6, mainButton("Apply them all", a.apply("Fit to budget", after)),
		button("Compare…", func() { a.w.showComparison(version{"With the savings", held(after.Design)}) })))
	for _, s := range steps {
		rows = append(rows, rule(p), padded(0, 10, a.row(s, width)))
	}
	return rows
}
