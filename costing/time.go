package costing

import (
	"math"
	"slices"

	"keepwright/internal/words"
)

// shortestTime is the square root of the worker-days, rounded to nearest.
func shortestTime(workerDays int64) int64 {
	return int64(math.Round(math.Sqrt(float64(workerDays))))
}

func workingDays(workerDays, crew int64) int64 {
	if crew == 0 {
		return 0
	}
	return max((2*workerDays+crew)/(2*crew), shortestTime(workerDays))
}

// largestCrew is the smallest n for which workerDays/n rounds to the shortest time.
func largestCrew(workerDays int64) int64 {
	if workerDays == 0 {
		return 0
	}
	return 2*workerDays/(2*shortestTime(workerDays)+1) + 1
}

// months counts every working month that is begun.
func (f Figures) months(days int64) int64 { return (days + f.DaysPerMonth - 1) / f.DaysPerMonth }

func (f Figures) calendar(days int64) string {
	years, months := f.months(days)/f.MonthsPerYear, f.months(days)%f.MonthsPerYear
	switch {
	case days < f.DaysPerMonth:
		return words.Count(days, "day")
	case years == 0:
		return words.Count(months, "month")
	case months == 0:
		return words.Count(years, "year")
	}
	return words.Count(years, "year") + " " + words.Count(months, "month")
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
		days, f := workingDays(e.WorkerDays, n), e.book.Figures
		times = append(times, CrewTime{n, days, f.calendar(days), f.months(days) * f.EngineerGPPerMonth})
	}
	return times
}
