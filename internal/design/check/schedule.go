package check

import (
	"cmp"
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// Limits of a schedule.
const (
	MaxPhases = 50
	maxEvents = 200
	maxMonths = 100
	maxDays   = 10_000_000
)

func between(field string, n, least, most int64) error {
	if n == int64(Unset) {
		return fmt.Errorf("%s is missing or null; give a whole number", field)
	}
	if n < least || n > most {
		return fmt.Errorf("%s is %d; it must be from %d to %s", field, n, least, humanize.Int(most))
	}
	return nil
}

func schedule(d *model.Design) error {
	s, c := d.Schedule, d.Schedule.Calendar
	months := cmp.Or(int64(len(c.Months)), 12)
	unplaced := map[string]bool{}
	if len(s.Phases) > 0 {
		for _, structure := range d.Structures {
			unplaced[structure.ID] = true
		}
	}
	err := first(
		tooMany("months", len(c.Months), maxMonths), tooMany("phases", len(s.Phases), MaxPhases), tooMany("events", len(s.Events), maxEvents),
		each("month", c.Months, name),
		between("the season's first month", cmp.Or(c.SeasonOpens, 1), 1, months),
		between("the number of working months", cmp.Or(c.WorkingMonths, 1), 1, months),
		between("the number of days a month", cmp.Or(c.DaysPerMonth, 1), 1, 1000),
		between("the start year", cmp.Or(s.Start.Year, 1), 1, maxDays),
		between("the start month", cmp.Or(s.Start.Month, 1), 1, months),
		between("the start day", cmp.Or(s.Start.Day, 1), 1, 1000),
		each("phase", s.Phases, func(p model.Phase) error {
			for _, id := range p.Structures {
				if !unplaced[id] {
					return fmt.Errorf("%.40q is the id of no structure, or is listed twice", id)
				}
				delete(unplaced, id)
			}
			return first(textLength("name", p.Name, MaxName), between("its start day", p.StartDay, 0, maxDays))
		}),
		each("event", s.Events, func(e model.Event) error {
			least, most := int64(1), int64(maxDays)
			if e.Type == model.Worked {
				least, most = 0, e.Day
			}
			return first(oneOf("type", e.Type, eventTypes), between("its day", e.Day, 0, maxDays), between("its count", e.Count, least, most))
		}),
	)
	if err != nil {
		return fmt.Errorf("schedule: %w", err)
	}
	return nil
}
