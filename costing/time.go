package costing

import (
	"cmp"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/bfrpg/labour"
	"keepwright/model"
)

// figures returns the book's figures, with the design's own working year.
func (e *Estimate) figures() model.Figures {
	f, own := e.book.Figures, e.survey.Design.Schedule.Calendar
	f.DaysPerMonth, f.MonthsPerYear = cmp.Or(own.DaysPerMonth, f.DaysPerMonth), cmp.Or(own.WorkingMonths, f.MonthsPerYear)
	if len(own.Months) > 0 {
		f.MonthsPerYear = min(f.MonthsPerYear, int64(len(own.Months)))
	}
	return f
}

// months counts every working month that is begun.
func months(f model.Figures, days int64) int64 { return (days + f.DaysPerMonth - 1) / f.DaysPerMonth }

func calendar(f model.Figures, days int64) string {
	years, rest := months(f, days)/f.MonthsPerYear, months(f, days)%f.MonthsPerYear
	switch {
	case days < f.DaysPerMonth:
		return humanize.Count(days, "day")
	case years == 0:
		return humanize.Count(rest, "month")
	case rest == 0:
		return humanize.Count(years, "year")
	}
	return humanize.Count(years, "year") + " " + humanize.Count(rest, "month")
}

// CrewTime is how long one crew takes.
type CrewTime struct {
	Crew        int64
	WorkingDays int64
	Calendar    string
	// Engineer is the engineer's wages for that time.
	Engineer int64
}

// CrewTimes lists build times for a few round crews, the design's own and the
// largest useful one.
func (e *Estimate) CrewTimes() []CrewTime {
	if e.WorkerDays == 0 {
		return nil
	}
	var crews []int64
	for size := int64(1); size < e.MaxCrew; size *= 10 {
		for _, n := range []int64{size, 2 * size, 5 * size} {
			if n < e.MaxCrew {
				crews = append(crews, n)
			}
		}
	}
	crews = append(crews[max(len(crews)-4, 0):], e.Crew, e.MaxCrew)
	slices.Sort(crews)
	var times []CrewTime
	for _, n := range slices.Compact(crews) {
		days, f := labour.Days(e.WorkerDays, n), e.figures()
		times = append(times, CrewTime{n, days, calendar(f, days), months(f, days) * f.EngineerGPPerMonth})
	}
	return times
}
