package siegeview

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"

	"keepwright/ui/internal/kit"
)

func (v *siegeView) note(words string, width float32) fyne.CanvasObject {
	return kit.Paragraph(words, kit.NoteSize, width, v.session.Palette.Ink)
}

// pageRows returns the text beside the plan.
func (v *siegeView) pageRows(width float32) []fyne.CanvasObject {
	p := v.session.Palette
	field := v.tracker.Field()
	target := v.tracker.Target()
	if target == nil {
		const empty = "Draw a building or a wall, and its defenses show here."
		return []fyne.CanvasObject{kit.Paragraph(empty, kit.TextSize, width, p.Faint)}
	}
	standing := field.Game.Rate(field.Works, target).Text
	if name := field.Game.State(field, target).Name; name != "" {
		standing += "; " + name
	}
	rows := []fyne.CanvasObject{
		kit.Heading("Target, in "+field.Game.Name(), p),
		kit.Paragraph(target.Name()+": "+standing+".", kit.TextSize, width, p.Ink),
	}
	if v.page == reportPage {
		return append(rows, v.reportRows(width)...)
	}
	briefing, ready := v.tracker.Briefing()
	colour := p.Faint
	if !ready {
		colour = p.Accent
	}
	rows = append(rows, kit.Paragraph(briefing, kit.NoteSize, width, colour))
	if v.page == forecastPage {
		return append(rows, v.forecastRows(width)...)
	}
	return append(rows, v.logRows(width)...)
}

func (v *siegeView) reportRows(width float32) []fyne.CanvasObject {
	p := v.session.Palette
	rows := []fyne.CanvasObject{kit.Heading("Weakest way in", p)}
	for _, line := range v.tracker.Report().WayIn {
		rows = append(rows, v.note(line, width))
	}
	for _, table := range v.tracker.Report().Tables {
		if !table.Reference && table.Note != "" {
			rows = append(rows, kit.Heading(table.Title, p), v.note(table.Note, width))
		}
	}
	return append(rows, kit.Link(p, "Every wall's figures are under Tables", v.act(func() error {
		v.page = tablesPage
		return nil
	})))
}

func (v *siegeView) logRows(width float32) (rows []fyne.CanvasObject) {
	const (
		most     = 100
		notBegun = "The first attack begins a siege, which the library keeps until you end it."
		outdated = "The design has changed since this siege began. " +
			"The siege goes on against the stronghold as it stood."
	)
	p := v.session.Palette
	steps := v.tracker.Field().Steps
	if len(steps) == 0 {
		return []fyne.CanvasObject{kit.Paragraph(notBegun, kit.NoteSize, width, p.Faint)}
	}
	if v.tracker.Outdated() {
		rows = append(rows, kit.Paragraph(outdated, kit.NoteSize, width, p.Warning))
	}
	repairs := v.tracker.Repairs()
	rows = append(rows, kit.Heading("Log", p))
	for i := len(steps) - 1; i >= max(len(steps)-most, 0); i-- {
		rows = append(rows, v.note(fmt.Sprintf("%d. %s", i+1, steps[i].Text), width))
		if i == len(steps)-1 {
			rows = append(rows, kit.Paragraph(repairs.Summary(), kit.NoteSize, width, p.Faint))
		}
	}
	return rows
}

// tableRows sets the report's tables, with their columns as wide as their contents allow.
func (v *siegeView) tableRows(width float32) (rows []fyne.CanvasObject) {
	const mostRows = 150
	p := v.session.Palette
	report := v.tracker.Report()
	for _, table := range report.Tables {
		shares := table.Shares(kit.Measure(kit.NoteSize).Width)
		line := func(cells []string, colour color.Color) fyne.CanvasObject {
			row := kit.Across(0)
			for i, cell := range cells {
				span := width * float32(shares[i])
				text := kit.Paragraph(cell, kit.NoteSize, span-6, colour)
				row.Objects = append(row.Objects, kit.SizedToFit(span, text))
			}
			return row
		}
		rows = append(rows,
			kit.Padded(4, 0, kit.Bold(kit.Text(table.Title+" ("+report.Game+")", 14, p.Accent))),
			kit.Paragraph(table.Note, kit.NoteSize, width, p.Faint),
			line(table.Head, p.Faint))
		for _, cells := range table.Rows[:min(len(table.Rows), mostRows)] {
			rows = append(rows, line(cells, p.Ink))
		}
		if len(table.Rows) > mostRows {
			rows = append(rows, kit.Text("The build sheet lists the rest.", kit.NoteSize, p.Faint))
		}
	}
	return rows
}
