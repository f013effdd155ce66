package check

import (
	"cmp"
	"fmt"

	"keepwright/model"
)

// Limits of a schedule.
const (
	MaxPhases       = 50
	maxEvents       = 200
	maxMonths       = 100
	maxDaysPerMonth = 1000
	maxDays         = 10_000_000

	usualMonths = 12
)

// schedule lets every count be 0, which means its default.
func schedule(d *model.Design) error {
	s := d.Schedule
	months := cmp.Or(int64(len(s.Calendar.Months)), usualMonths)
	err := first(
		tooMany("months", len(s.Calendar.Months), maxMonths),
		tooMany("phases", len(s.Phases), MaxPhases),
		tooMany("events", len(s.Events), maxEvents),
		each("month", s.Calendar.Months, name),
		between("the season's first month", cmp.Or(s.Calendar.SeasonOpens, 1), 1, months),
		workingYear(s.Calendar, months),
		between("the start year", cmp.Or(s.Start.Year, 1), 1, maxDays),
		between("the start month", cmp.Or(s.Start.Month, 1), 1, months),
		between("the start day", cmp.Or(s.Start.Day, 1), 1, maxDaysPerMonth),
		phases(d),
		each("event", s.Events, event),
	)
	if err != nil {
		return fmt.Errorf("schedule: %w", err)
	}
	return nil
}

func workingYear(c model.Calendar, months int64) error {
	return first(
		between("the number of working months", cmp.Or(c.WorkingMonths, 1), 1, months),
		between("the number of days a month", cmp.Or(c.DaysPerMonth, 1), 1, maxDaysPerMonth),
	)
}

func phases(d *model.Design) error {
	if len(d.Schedule.Phases) == 0 {
		return nil
	}
	unplaced := make(map[string]bool, len(d.Structures))
	for _, s := range d.Structures {
		unplaced[s.ID] = true
	}
	return each("phase", d.Schedule.Phases, func(p model.Phase) error {
		for _, id := range p.Structures {
			if !unplaced[id] {
				return fmt.Errorf("%.40q is the id of no structure, or is listed twice", id)
			}
			delete(unplaced, id)
		}
		return first(textLength("name", p.Name, MaxName), between("its start day", p.StartDay, 0, maxDays))
	})
}

func event(e model.Event) error {
	badCount := between("its count", e.Count, 1, maxDays)
	if e.Type == model.Worked {
		badCount = between("its count", e.Count, 0, e.Day)
	}
	return first(oneOf("type", e.Type, eventTypes), between("its day", e.Day, 0, maxDays), badCount)
}
