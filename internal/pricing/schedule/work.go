package schedule

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// stretch is a run of days at one pace. from and to are days gone by, and
// before and after the worker-days done by then.
type stretch struct {
	from, to      int64
	before, after float64
}

func lastDay(stretches []stretch) int64 {
	if len(stretches) == 0 {
		return 0
	}
	return stretches[len(stretches)-1].to
}

// work times the phases, and returns the stretches in which work is done.
func work(labour pricing.Labour, phases []Phase, s model.Schedule, crew int64) []stretch {
	byDay := func(a, b model.Event) int { return cmp.Compare(a.Day, b.Day) }
	events := slices.SortedStableFunc(slices.Values(s.Events), byDay)
	// A count of days worked becomes a delay from the last of them until the day of the count.
	for {
		stretches := workThrough(labour, phases, s.Phases, events, crew)
		at := slices.IndexFunc(events, func(e model.Event) bool { return e.Type == model.Worked })
		if at < 0 {
			return stretches
		}
		stopped := dayAfter(stretches, events[at].Count)
		events[at] = model.Event{Type: model.Delay, Day: stopped, Count: max(events[at].Day-stopped, 0)}
		slices.SortStableFunc(events, byDay)
	}
}

// dayAfter returns the day by which some number of days have been worked.
func dayAfter(stretches []stretch, worked int64) int64 {
	for _, s := range stretches {
		if worked <= s.to-s.from {
			return s.from + worked
		}
		worked -= s.to - s.from
	}
	return lastDay(stretches)
}

// daysFor returns the days that a crew takes over a phase. It takes in the
// worker-days that rounding the last phase left over, or under, and returns this
// one's, so that one crew's unbroken work is rounded once however it is divided.
func daysFor(labour pricing.Labour, workerDays, carried, crew int64) (days, carry int64) {
	shortest := labour.ShortestTime(workerDays)
	if crew == 0 {
		return shortest, 0
	}
	days = (2*(workerDays+carried) + crew) / (2 * crew)
	if days < shortest {
		return shortest, 0
	}
	return days, workerDays + carried - days*crew
}

func workThrough(labour pricing.Labour, phases []Phase, own []model.Phase, events []model.Event, crew int64) (stretches []stretch) {
	var day, paid, carried int64
	for n := range phases {
		phase := &phases[n]
		if phase.WorkerDays == 0 {
			continue
		}
		if n < len(own) && own[n].StartDay-1 > day {
			day = own[n].StartDay - 1
			carried = 0
		}
		hands := func() int64 { return cmp.Or(crew, labour.LargestCrew(phase.WorkerDays)) }
		done, first := float64(paid), len(stretches)
		paid += phase.WorkerDays
		var left int64
		left, carried = daysFor(labour, phase.WorkerDays, carried, crew)
		for left > 0 {
			if len(events) > 0 && events[0].Day <= day {
				switch e := events[0]; e.Type {
				case model.Delay:
					day = max(day, e.Day+e.Count)
				case model.NewCrew:
					crew = e.Count
					carried = 0
					left = max(int64(math.Round((float64(paid)-done)/float64(phase.WorkerDays)*float64(labour.WorkingDays(phase.WorkerDays, crew)))), 1)
				case model.Worked: // work turns these into delays
				}
				events = events[1:]
				continue
			}
			days, after := left, float64(paid)
			if len(events) > 0 && events[0].Day < day+left {
				days = events[0].Day - day
				after = done + (after-done)*float64(days)/float64(left)
			}
			if len(stretches) == first {
				phase.StartDay, phase.Crew = day+1, hands()
			}
			stretches = append(stretches, stretch{day, day + days, done, after})
			day, done, left = day+days, after, left-days
		}
		phase.EndDay = day
	}
	return stretches
}

// moment returns the days gone by when some worker-days are done. Across a
// pause, resumed asks for its end instead of its start.
func (p *Plan) moment(workerDays int64, resumed bool) float64 {
	done := float64(workerDays)
	at := sort.Search(len(p.stretches)-1, func(i int) bool {
		return p.stretches[i].after > done || !resumed && p.stretches[i].after == done
	})
	s := p.stretches[at]
	return float64(s.from) + float64(s.to-s.from)*(done-s.before)/(s.after-s.before)
}

// Done returns the worker-days done by the end of a day.
func (p *Plan) Done(day int64) int64 {
	done := 0.0
	for _, s := range p.stretches {
		if s.from < day {
			done = s.before + (s.after-s.before)*float64(min(day, s.to)-s.from)/float64(s.to-s.from)
		}
	}
	return int64(math.Round(done))
}

// Pauses returns the runs of working days with no work, each as the days gone by at its start and end.
func (p *Plan) Pauses() (pauses [][2]int64) {
	var day int64
	for _, s := range p.stretches {
		if s.from > day {
			pauses = append(pauses, [2]int64{day, s.from})
		}
		day = s.to
	}
	return pauses
}

// CrewFor returns the smallest crew that finishes by a day.
func CrewFor(survey *takeoff.Survey, estimate *pricing.Estimate, deadline int64) (int64, error) {
	labour := pricing.SystemOf(estimate)
	phases := Phases(survey, estimate)
	ends := func(crew int) int64 { return lastDay(work(labour, phases, survey.Design.Schedule, int64(crew))) }
	// The largest useful crew is not quite in step with the cost, so each phase is asked.
	most := 1
	for _, phase := range phases {
		most = max(most, int(labour.LargestCrew(phase.WorkerDays)))
	}
	if soonest := ends(most); soonest > deadline {
		return 0, fmt.Errorf("day %s is impossible: no crew can finish before day %s", humanize.Int(deadline), humanize.Int(soonest))
	}
	return int64(sort.Search(most, func(n int) bool { return n > 0 && ends(n) <= deadline })), nil
}

// Runs splits a task into the unbroken spells in which it is worked on, each as
// the days gone by at its start and end.
func (p *Plan) Runs(t Task) (runs [][2]float64) {
	c := p.Calendar
	for _, s := range p.stretches {
		for from, end := max(t.From, float64(s.from)), min(t.To, float64(s.to)); from < end; {
			season := c.WorkingMonths * c.DaysPerMonth
			to := min(end, float64(((int64(from)+c.before)/season+1)*season-c.before))
			runs, from = append(runs, [2]float64{from, to}), to
		}
	}
	return runs
}
