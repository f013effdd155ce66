package schedule

import (
	"cmp"
	"fmt"
	"time"

	"keepwright/internal/pricing"
	"keepwright/model"
)

// Calendar puts dates to working days. Months are numbered on from the first
// month of year 1, which is 0.
type Calendar struct {
	model.Calendar
	// Start is the date of day 1, moved into the working season if need be.
	Start model.Date
	// before is how many working days precede day 1, from the season of year 0.
	before int64
}

// NewCalendar fills in a schedule's calendar with a game's working year.
func NewCalendar(s model.Schedule, terms pricing.Terms) Calendar {
	c := Calendar{Calendar: s.Calendar}
	if len(c.Months) == 0 {
		for m := time.January; m <= time.December; m++ {
			c.Months = append(c.Months, m.String())
		}
	}
	c.WorkingMonths = min(cmp.Or(c.WorkingMonths, terms.MonthsPerYear), c.length())
	c.DaysPerMonth = cmp.Or(c.DaysPerMonth, terms.DaysPerMonth)
	c.SeasonOpens = cmp.Or(c.SeasonOpens, (c.length()-c.WorkingMonths+1)/2+1) // in the middle of the year

	month := (cmp.Or(s.Start.Year, 1)-1)*c.length() + cmp.Or(s.Start.Month, c.SeasonOpens) - 1
	c.before = c.daysBefore(month)
	if c.Working(month) {
		c.before += min(cmp.Or(s.Start.Day, 1), c.DaysPerMonth) - 1
	}
	month, day := c.MonthOf(1)
	c.Start = model.Date{Year: c.Year(month), Month: month%c.length() + 1, Day: day}
	return c
}

func (c Calendar) length() int64 { return int64(len(c.Months)) }

// season splits a month into whole seasons past and months into this one. It
// counts from the season of year 0, which may run on into year 1.
func (c Calendar) season(month int64) (past, into int64) {
	month += c.length() - (c.SeasonOpens - 1)
	return month / c.length(), month % c.length()
}

// Working reports whether a month is in the working season.
func (c Calendar) Working(month int64) bool {
	_, into := c.season(month)
	return into < c.WorkingMonths
}

func (c Calendar) daysBefore(month int64) int64 {
	past, into := c.season(month)
	return (past*c.WorkingMonths + min(into, c.WorkingMonths)) * c.DaysPerMonth
}

// LastDay returns the last working day up to the end of a month.
func (c Calendar) LastDay(month int64) int64 { return c.daysBefore(month+1) - c.before }

// MonthOf returns the month that a working day falls in, and its day of that month.
func (c Calendar) MonthOf(day int64) (month, dayOfMonth int64) {
	n := c.before + max(day, 1) - 1
	working := n / c.DaysPerMonth
	return (working/c.WorkingMonths-1)*c.length() + c.SeasonOpens - 1 + working%c.WorkingMonths, n%c.DaysPerMonth + 1
}

// Year returns a month's year.
func (c Calendar) Year(month int64) int64 { return month/c.length() + 1 }

// Name returns a month's name.
func (c Calendar) Name(month int64) string { return c.Months[month%c.length()] }

// Title returns a month with its year.
func (c Calendar) Title(month int64) string {
	return fmt.Sprintf("%s, year %d", c.Name(month), c.Year(month))
}

// Date returns the date of a working day.
func (c Calendar) Date(day int64) string {
	month, dayOfMonth := c.MonthOf(day)
	return fmt.Sprint(dayOfMonth, " ", c.Title(month))
}
