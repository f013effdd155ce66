package editor

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/schedule"
	"keepwright/model"
)

// Plan returns the design's schedule.
func (e *Editor) Plan() (*schedule.Plan, error) {
	return schedule.Make(e.state.Survey, e.state.Estimate)
}

// CrewForm returns the fields that set the pace.
func (e *Editor) CrewForm() Form {
	f := &form{Form{Heading: "Crew"}, e}
	f.count("Workers", e.state.Design.Crew, "Largest useful", func(x *edit, n int64) { x.Crew = n })
	f.add(Field{Label: "Finish by day", Placeholder: "Sets the crew"}, func(x *edit, text string) error {
		day, err := humanize.ParseCount(text)
		if err == nil {
			x.Crew, err = schedule.CrewFor(x.survey, e.state.Estimate, day)
		}
		return err
	})
	return f.Form
}

// CalendarForm returns the fields of the start date and the working year.
func (e *Editor) CalendarForm() Form {
	f, c := &form{Form{Heading: "Calendar"}, e}, schedule.NewCalendar(e.state.Design.Schedule, pricing.SystemOf(e.state.Estimate).Terms())
	var months []int64
	for i := range c.Months {
		months = append(months, int64(i+1))
	}
	month := func(n int64) string { return c.Months[n-1] }
	f.count("Start day", c.Start.Day, "", func(x *edit, n int64) {
		x.Schedule.Start = model.Date{Year: c.Start.Year, Month: c.Start.Month, Day: n}
	})
	choose(f, "Start month", c.Start.Month, months, month, func(x *edit, n int64) { x.Schedule.Start.Year, x.Schedule.Start.Month = c.Start.Year, n })
	parsed(f, Field{Label: "Start year", Value: strconv.FormatInt(c.Start.Year, 10)}, humanize.ParseCount, func(x *edit, n int64) { x.Schedule.Start.Year = n })
	choose(f, "Season opens", c.SeasonOpens, months, month, func(x *edit, n int64) { x.Schedule.Calendar.SeasonOpens = n })
	f.count("Working months", c.WorkingMonths, "", func(x *edit, n int64) {
		x.Schedule.Calendar.SeasonOpens, x.Schedule.Calendar.WorkingMonths = c.SeasonOpens, n
	})
	f.count("Days a month", c.DaysPerMonth, "", func(x *edit, n int64) { x.Schedule.Calendar.DaysPerMonth = n })
	f.text("Month names", strings.Join(c.Months, ", "), Paragraph, func(x *edit, text string) {
		s := &x.Schedule
		s.Calendar.Months = nil
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
			if name = strings.TrimSpace(name); name != "" {
				s.Calendar.Months = append(s.Calendar.Months, name)
			}
		}
		// A shorter year keeps what it can of the season and the start.
		n := int64(len(schedule.NewCalendar(model.Schedule{Calendar: model.Calendar{Months: s.Calendar.Months}}, pricing.SystemOf(e.state.Estimate).Terms()).Months))
		s.Calendar.SeasonOpens, s.Calendar.WorkingMonths, s.Start.Month = min(s.Calendar.SeasonOpens, n), min(s.Calendar.WorkingMonths, n), min(s.Start.Month, n)
	})
	return f.Form
}

// RecordForm returns the fields that record what happened at the end of a day.
func (e *Editor) RecordForm(day func() int64) Form {
	f := &form{Form{Heading: "Record"}, e}
	for _, kind := range []struct {
		label, placeholder string
		event              model.EventType
	}{{"Delay", "Days lost", model.Delay}, {"New crew", "Workers", model.NewCrew}, {"Days worked", "So far", model.Worked}} {
		f.count(kind.label, 0, kind.placeholder, func(x *edit, n int64) {
			x.Schedule.Events = append(slices.Clip(x.Schedule.Events), model.Event{Type: kind.event, Day: day(), Count: n})
		})
	}
	return f.Form
}

// RemoveEvent forgets something recorded.
func (e *Editor) RemoveEvent(i int) {
	e.run("Remove a record", func(x *edit) error {
		x.Schedule.Events = slices.Delete(slices.Clone(x.Schedule.Events), i, i+1)
		return nil
	})
}

// phases spells out the whole order of work, for an edit to change.
func (e *Editor) phases(x *edit) []model.Phase {
	phases := slices.Clone(x.Schedule.Phases)
	for n, phase := range schedule.Phases(x.survey, e.state.Estimate) {
		if n == len(phases) {
			phases = append(phases, model.Phase{})
		}
		phases[n].Structures = nil
		for _, i := range phase.Structures {
			phases[n].Structures = append(phases[n].Structures, x.Structures[i].ID)
		}
	}
	x.Schedule.Phases = phases
	return phases
}

// PhaseForm returns the fields of one phase.
func (e *Editor) PhaseForm(n int) Form {
	f := &form{e: e}
	var own model.Phase
	if phases := e.state.Design.Schedule.Phases; n < len(phases) {
		own = phases[n]
	}
	f.text("Name", schedule.Phases(e.state.Survey, e.state.Estimate)[n].Name, Entry, func(x *edit, name string) { e.phases(x)[n].Name = name })
	f.count("Not before day", own.StartDay, "As soon as can be", func(x *edit, day int64) { e.phases(x)[n].StartDay = day })
	return f.Form
}

// locate returns the phase that holds a structure, and its place there.
func locate(phases []model.Phase, id string) (n, at int) {
	n = slices.IndexFunc(phases, func(p model.Phase) bool { return slices.Contains(p.Structures, id) })
	return n, slices.Index(phases[n].Structures, id)
}

// Reorder builds a structure some places later, or earlier, within its phase.
func (e *Editor) Reorder(id string, by int) {
	e.run("Change the order of work", func(x *edit) error {
		phases := e.phases(x)
		n, at := locate(phases, id)
		rest := slices.Delete(phases[n].Structures, at, at+1)
		phases[n].Structures = slices.Insert(rest, min(max(at+by, 0), len(rest)), id)
		return nil
	})
}

// Rephase moves a structure to the next phase, making one if need be, or to the one before.
func (e *Editor) Rephase(id string, later bool) {
	e.run("Change phase", func(x *edit) error {
		phases := e.phases(x)
		n, at := locate(phases, id)
		phases[n].Structures = slices.Delete(phases[n].Structures, at, at+1)
		switch {
		case !later && n == 0:
			return errors.New("it is in the first phase already")
		case !later:
			n--
		case n+1 == len(phases):
			phases = append(phases, model.Phase{})
			fallthrough
		default:
			n++
		}
		phases[n].Structures = append(phases[n].Structures, id)
		x.Schedule.Phases = phases
		x.prunePhases()
		return nil
	})
}

// prunePhases drops deleted structures from the phases, and later phases left empty.
func (x *edit) prunePhases() {
	var kept []model.Phase
	for n, phase := range x.Schedule.Phases {
		phase.Structures = slices.DeleteFunc(slices.Clone(phase.Structures), func(id string) bool { return x.Structure(id) == nil })
		if n == 0 || len(phase.Structures) > 0 {
			kept = append(kept, phase)
		}
	}
	x.Schedule.Phases = kept
}
