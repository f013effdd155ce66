package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/schedule"
)

// scheduleSettings is the column of the crew, what has happened, and the calendar.
type scheduleSettings struct {
	w                      *workspace
	view                   *scheduleView
	content                *container.Scroll
	crew, record, calendar *form
	recordTitle            *canvas.Text
	events                 refill
	shown                  *costing.Estimate
	// day is the one that the record form was last shown for.
	day int64
}

func newScheduleSettings(w *workspace, v *scheduleView) *scheduleSettings {
	p := w.palette
	s := &scheduleSettings{w: w, view: v, recordTitle: heading("", p), events: refill{Container: column(0)}}
	for _, f := range []**form{&s.crew, &s.record, &s.calendar} {
		*f = w.newForm(func() {
			s.shown = nil // a refused or used-up value must give way
			w.changed()
		})
	}
	group := func(parts ...fyne.CanvasObject) fyne.CanvasObject { return padded(8, 14, column(4, parts...)) }
	s.content = container.NewVScroll(column(0,
		group(heading("Crew", p), s.crew.Container), rule(p),
		group(s.recordTitle, s.record.Container, s.events.Container), rule(p),
		group(heading("Calendar", p), s.calendar.Container)))
	return s
}

func (s *scheduleSettings) refresh() {
	w, e, p := s.w, s.w.editor, s.w.palette
	setText(s.recordTitle, strings.ToUpper("Record, at the end of day "+humanize.Int(s.view.day)), p.Faint)
	if s.day != s.view.day {
		s.day = s.view.day
		s.record.withdraw() // a record refused on one day may do on another
	}
	if s.shown == e.State().Estimate {
		return
	}
	s.shown = e.State().Estimate
	s.crew.update(e.CrewForm().Fields)
	s.record.update(e.RecordForm(func() int64 { return s.view.day }).Fields)
	s.calendar.update(e.CalendarForm().Fields)
	events := e.State().Design.Schedule.Events
	s.events.fill(fmt.Sprint(events), func() (rows []fyne.CanvasObject) {
		for i, event := range events {
			rows = append(rows, removable(p, schedule.Describe(event), w.do(func() {
				if slices.Equal(events, e.State().Design.Schedule.Events) {
					e.RemoveEvent(i)
				}
			})))
		}
		return rows
	})
	s.content.Refresh()
}

// orderPage lists the phases, and in each the structures in building order.
func (v *scheduleView) orderPage() *view {
	w, e, p := v.w, v.w.editor, v.w.palette
	rows := column(2)
	scroll := container.NewVScroll(padded(4, 16, rows))
	var shown *schedule.Plan
	var forms []*form
	return &view{name: "Order and phases", content: scroll, refresh: func() {
		if shown == v.plan {
			return
		}
		shown = v.plan
		rows.Objects = []fyne.CanvasObject{paragraph("Phases are built one after another, and the square-root limit holds for each. "+
			"A turret always waits for what it stands on.", 12, 600, p.Faint)}
		for n, phase := range shown.Phases {
			if n == len(forms) {
				forms = append(forms, w.newForm(func() {
					shown = nil // a refused value must give way
					w.changed()
				}))
			}
			forms[n].update(e.PhaseForm(n).Fields)
			rows.Objects = append(rows.Objects, padded(6, 0, rule(p)), bold(text(measure(15).Shorten(phase.Name, 560), 14, p.Accent)),
				text(phase.Summary(), textSize, p.Ink), across(0, sizedToFit(340, forms[n].Container)))
			for _, i := range phase.Structures {
				rows.Objects = append(rows.Objects, v.orderRow(v.shown.Structures[i], n))
			}
		}
		scroll.Refresh()
	}}
}

func (v *scheduleView) orderRow(s *costing.StructureCost, phase int) fyne.CanvasObject {
	w, e, p := v.w, v.w.editor, v.w.palette
	links := across(0, link(p, "First", w.do(func() { e.Reorder(s.ID, -len(v.shown.Structures)) })),
		link(p, "Sooner", w.do(func() { e.Reorder(s.ID, -1) })), link(p, "Later", w.do(func() { e.Reorder(s.ID, 1) })),
		link(p, "Next phase", w.do(func() { e.Rephase(s.ID, true) })))
	if phase > 0 {
		links.Add(link(p, "Previous phase", w.do(func() { e.Rephase(s.ID, false) })))
	}
	return across(16, sized(290, 22, text(measure(textSize).Shorten(s.Name, 190), textSize, p.Ink), trailing(text(v.shown.Money(s.Total), textSize, p.Faint))), links)
}
