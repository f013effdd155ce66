package ui

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/defense"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/siege"
)

// pageRows returns the text beside the plan.
func (v *siegeView) pageRows(width float32) []fyne.CanvasObject {
	room, p := v.room, v.w.palette
	field, target := room.Field(), room.Target()
	if target == nil {
		return []fyne.CanvasObject{paragraph("Draw a building or a wall, and its defenses show here.", textSize, width, p.Faint)}
	}
	standing := field.Game.Rate(field.Works, target).Text
	if name := field.Game.State(field, target).Name; name != "" {
		standing += "; " + name
	}
	rows := []fyne.CanvasObject{heading("Target, in "+field.Game.Name(), p), paragraph(target.Name()+": "+standing+".", textSize, width, p.Ink)}
	say := func(lines ...string) {
		for _, line := range lines {
			rows = append(rows, paragraph(line, 12, width, p.Ink))
		}
	}
	if v.page == reportPage {
		rows = append(rows, heading("Weakest way in", p))
		say(room.Report().WayIn...)
		for _, t := range room.Report().Tables {
			if !t.Reference && t.Note != "" {
				rows = append(rows, heading(t.Title, p))
				say(t.Note)
			}
		}
		return append(rows, link(p, "Every wall's figures are under Tables", v.act(func() error {
			v.page = tablesPage
			return nil
		})))
	}
	briefing, ready := room.Briefing()
	colour := p.Faint
	if !ready {
		colour = p.Accent
	}
	rows = append(rows, paragraph(briefing, 12, width, colour))
	if v.page == forecastPage {
		return append(rows, v.forecastRows(width)...)
	}
	return append(rows, v.logRows(width)...)
}

func (v *siegeView) logRows(width float32) (rows []fyne.CanvasObject) {
	const most = 100
	p, field := v.w.palette, v.room.Field()
	if len(field.Steps) == 0 {
		return []fyne.CanvasObject{paragraph("The first attack begins a siege, which the library keeps until you end it.", 12, width, p.Faint)}
	}
	if v.room.Outdated() {
		rows = append(rows, paragraph("The design has changed since this siege began. The siege goes on against the stronghold as it stood.", 12, width, p.Warning))
	}
	repairs := v.room.Repairs()
	rows = append(rows, heading("Log", p))
	for i, step := range slices.Backward(field.Steps) {
		if len(field.Steps)-i <= most {
			rows = append(rows, paragraph(fmt.Sprintf("%d. %s", i+1, step.Text), 12, width, p.Ink))
		}
		if i == len(field.Steps)-1 {
			rows = append(rows, paragraph(repairs.Summary(), 12, width, p.Faint))
		}
	}
	return rows
}

// forecaster runs the simulation off the window's thread.
type forecaster struct {
	// question is what the answer is, or will be, to.
	question string
	cancel   func()
	answer   *siege.Forecast
	err      error
}

func (v *siegeView) forecastRows(width float32) (rows []fyne.CanvasObject) {
	const trials = 10000
	p, f := v.w.palette, &v.forecast
	engines, err := v.room.Engines()
	if err != nil {
		return nil // the briefing says what is missing
	}
	briefing, _ := v.room.Briefing()
	seed := uint64(v.room.Seed)
	if question := fmt.Sprintf("%p %v %v %v", v.shown, v.room.Target().Key, v.room.AttackValues(), v.room.Train) + briefing; question != f.question {
		if f.cancel != nil {
			f.cancel()
		}
		ctx, cancel := context.WithCancel(context.Background())
		*f = forecaster{question: question, cancel: cancel}
		go func() {
			answer, err := siege.Simulate(ctx, engines, trials, seed)
			v.w.onMain(func() {
				if ctx.Err() == nil {
					f.answer, f.err = &answer, err
					v.touch()
				}
			})
		}()
	}
	switch {
	case f.err != nil:
		return []fyne.CanvasObject{paragraph(humanize.Capital(f.err.Error())+".", textSize, width, p.Accent)}
	case f.answer == nil:
		return []fyne.CanvasObject{text("Rolling…", textSize, p.Faint)}
	}
	answer := *f.answer
	rows = []fyne.CanvasObject{heading(fmt.Sprintf("%s, in %s sieges", humanize.Count(len(engines), "attacker"), humanize.Int(trials)), p)}
	if answer.CanBreach {
		rows = append(rows, sized(0, 92, picture(func(box geom.Box) (list draw.List) {
			left, right := box, box
			left.Max.X, right.Min.X = box.W()/2-8, box.W()/2+8
			defense.Histogram(draw.NewPen(&list), left, answer.Shots, func(n float64) string { return humanize.Count(n, "shot") }, p)
			defense.Histogram(draw.NewPen(&list), right, answer.Seconds, siege.Duration, p)
			return list
		})))
	}
	for _, line := range answer.Summary() {
		rows = append(rows, paragraph(line, 12.5, width, p.Ink))
	}
	return rows
}

// tableRows sets tables, with their columns as wide as their contents allow.
func (v *siegeView) tableRows(tables []siege.Table, width float32) (rows []fyne.CanvasObject) {
	const mostRows = 150
	p := v.w.palette
	for _, t := range tables {
		rows = append(rows, padded(4, 0, bold(text(t.Title+" ("+v.room.Report().Game+")", 14, p.Accent))), paragraph(t.Note, 12, width, p.Faint))
		all := append([][]string{t.Head}, t.Rows[:min(len(t.Rows), mostRows)]...)
		shares := t.Shares(measure(12).Width)
		for i, row := range all {
			colour, cells := p.Ink, across(0)
			if i == 0 {
				colour = p.Faint
			}
			for j, cell := range row {
				span := width * float32(shares[j])
				cells.Objects = append(cells.Objects, sizedToFit(span, paragraph(cell, 12, span-6, colour)))
			}
			rows = append(rows, cells)
		}
		if len(t.Rows) > mostRows {
			rows = append(rows, text("The build sheet lists the rest.", 12, p.Faint))
		}
	}
	return rows
}
