// Package schedule turns a bill into a plan of work. The total time is the
// book's; the rest is Keepwright's own method, which docs/schedule.md states.
package schedule

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// maxMonths bounds a plan, which has a payment for each month.
const maxMonths = 50_000

// Plan is a construction schedule. Days are working days, counted from 1.
type Plan struct {
	WorkingDays int64 `json:"working_days"`
	WorkerDays  int64 `json:"worker_days"`
	// Total is what the payments add up to: the work, and what is bought and not built.
	Total int64 `json:"total_gp"`
	// Complete is false if the estimate leaves out work that has no price.
	Complete   bool        `json:"complete"`
	Starts     string      `json:"starts"`
	Ends       string      `json:"ends"`
	Engineer   int64       `json:"engineer_gp"`
	Phases     []Phase     `json:"phases"`
	Tasks      []Task      `json:"tasks"`
	Milestones []Milestone `json:"milestones"`
	Payments   []Payment   `json:"payments"`
	Calendar   Calendar    `json:"-"`

	survey    *takeoff.Survey
	system    pricing.System
	stretches []stretch
	// extras is the part of Total that is bought and not built.
	extras int64
}

// Phase is one part of the work, with the book's time for its own cost.
type Phase struct {
	Name string `json:"name"`
	GP   int64  `json:"gp"`
	// WorkerDays equals GP unless the prices are in another coin.
	WorkerDays int64 `json:"worker_days"`
	// Crew is the crew that it starts with.
	Crew     int64 `json:"crew"`
	StartDay int64 `json:"start_day"`
	EndDay   int64 `json:"end_day"`
	// Structures are indexes into the design, in building order.
	Structures []int `json:"-"`

	coin string
}

// Task is one job. The whole crew works on one at a time.
type Task struct {
	Structure  string       `json:"structure"`
	Name       string       `json:"name"`
	Phase      int          `json:"phase"`
	StartDay   int64        `json:"start_day"`
	EndDay     int64        `json:"end_day"`
	WorkerDays int64        `json:"worker_days"`
	Part       pricing.Part `json:"part"`
	// From and To are the moments at which it starts and ends, in days gone by.
	From float64 `json:"-"`
	To   float64 `json:"-"`

	// before is the worker-days of all earlier tasks.
	before int64
	tons   float64
}

// Milestone is a day worth marking.
type Milestone struct {
	Name string `json:"name"`
	Day  int64  `json:"day"`
	Date string `json:"date"`
}

// Make plans the work on a priced design.
func Make(survey *takeoff.Survey, estimate *pricing.Estimate) (*Plan, error) {
	d := survey.Design
	system := pricing.SystemOf(estimate)
	p := &Plan{
		WorkerDays: estimate.WorkerDays,
		Total:      estimate.Total,
		Complete:   estimate.Complete,
		Calendar:   NewCalendar(d.Schedule, system.Terms()),
		survey:     survey,
		system:     system,
		extras:     estimate.Extras,
	}
	p.Phases = Phases(survey, estimate)
	p.stretches = work(system, p.Phases, d.Schedule, d.Crew)
	p.WorkingDays = lastDay(p.stretches)
	if p.WorkingDays/p.Calendar.DaysPerMonth > maxMonths {
		return nil, fmt.Errorf("the work would take %s, too long to plan; use a larger crew", humanize.Count(p.WorkingDays, "working day"))
	}
	p.Starts, p.Ends = p.Calendar.Date(1), p.Calendar.Date(p.WorkingDays)
	for n, phase := range p.Phases {
		for _, i := range phase.Structures {
			p.addTasks(n+1, pricing.PortionOf(estimate, i))
		}
	}
	p.addPayments()
	p.addMilestones()
	return p, nil
}

// addTasks shares a structure's total among its bill's lines, which are in building order.
func (p *Plan) addTasks(phase int, cost *pricing.Portion) {
	var start int64
	if n := len(p.Tasks); n > 0 {
		start = p.Tasks[n-1].before + p.Tasks[n-1].WorkerDays
	}
	var all, sum, taken model.Decimal
	for _, line := range cost.Lines {
		all += line.GP
	}
	done := start
	for i, line := range cost.Lines {
		sum += line.GP
		if sum == taken || i+1 < len(cost.Lines) && cost.Lines[i+1].Parts[0] == line.Parts[0] {
			continue // lines for one part, such as two kinds of wall, are one task
		}
		upTo := start + int64(math.Round(float64(cost.WorkerDays)*float64(sum)/float64(all)))
		if upTo == done {
			continue
		}
		t := Task{Structure: cost.Name, Name: line.Work, Phase: phase, Part: line.Parts[0], WorkerDays: upTo - done, before: done}
		t.tons = cost.CargoTons.Float() * float64(sum-taken) / float64(all)
		t.From, t.To = p.moment(done, true), p.moment(upTo, false)
		t.StartDay, t.EndDay = int64(math.Floor(t.From+1e-9))+1, int64(math.Ceil(t.To-1e-9))
		p.Tasks, done, taken = append(p.Tasks, t), upTo, sum
	}
}

// doneBy returns the day on which a structure's work up to some point is finished.
func (p *Plan) doneBy(id string, counts func(pricing.Part) bool) (day int64) {
	for _, t := range p.Tasks {
		if t.Part.StructureID == id && counts(t.Part) {
			day = t.EndDay
		}
	}
	return day
}

func (p *Plan) addMilestones() {
	add := func(name string, day int64) {
		if day > 0 {
			p.Milestones = append(p.Milestones, Milestone{name, day, p.Calendar.Date(day)})
		}
	}
	add("First habitable story", p.firstHabitable())
	add("Walls closed", p.wallsClosed())
	for _, phase := range p.Phases[:len(p.Phases)-1] {
		add(phase.Name+" done", phase.EndDay)
	}
	add("Finished", p.WorkingDays)
	slices.SortStableFunc(p.Milestones, func(a, b Milestone) int { return cmp.Compare(a.Day, b.Day) })
}

// firstHabitable is when a story first has a floor or a roof over it.
func (p *Plan) firstHabitable() int64 {
	floored := ""
	for _, t := range p.Tasks {
		if t.Part.StructureID == floored && (t.Part.Element == pricing.Flooring || t.Part.Element == pricing.Roofing) {
			return t.EndDay
		}
		if t.Part.Element == pricing.Flooring && t.Part.Story > 0 {
			floored = t.Part.StructureID
		}
	}
	return 0
}

// wallsClosed is when the lowest course of a closed curtain and of all that
// stands in it is first up; with no curtain, that of the first building.
func (p *Plan) wallsClosed() (day int64) {
	lowest := func(part pricing.Part) bool { return part.Story == 1 && part.Element == pricing.Walls }
	for _, m := range p.survey.Structures {
		if m.Source.Type != model.Wall || !m.Source.Closed {
			continue
		}
		ring := p.doneBy(m.Source.ID, lowest)
		for _, n := range m.Front {
			if n.Base() == m.Base() && meet(n.Tiers[0].Occupied, m.Tiers[0].Occupied) {
				ring = max(ring, p.doneBy(n.Source.ID, lowest))
			}
		}
		day = min(cmp.Or(day, ring), ring)
	}
	for _, t := range p.Tasks {
		if day == 0 && lowest(t.Part) && p.survey.Design.Structure(t.Part.StructureID).Type == model.Building {
			return t.EndDay
		}
	}
	return day
}

// Summary gives a phase's cost, crew and days in words.
func (p Phase) Summary() string {
	if p.GP == 0 {
		return "Nothing to build"
	}
	return fmt.Sprintf("%s, %s, days %s to %s (%s)", humanize.Money(p.GP, p.coin), humanize.Count(p.Crew, "worker"),
		humanize.Int(p.StartDay), humanize.Int(p.EndDay), humanize.Count(p.EndDay-p.StartDay+1, "day"))
}

// Describe gives an event in words.
func Describe(e model.Event) string {
	switch day := humanize.Int(e.Day); e.Type {
	case model.Delay:
		return humanize.Count(e.Count, "day") + " lost after day " + day
	case model.NewCrew:
		return humanize.Count(e.Count, "worker") + " after day " + day
	default:
		return humanize.Count(e.Count, "day") + " worked by day " + day
	}
}
