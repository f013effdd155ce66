// Package schedule turns a bill into a plan of work. The total time is the
// book's; the rest is Keepwright's own method, which docs/schedule.md states.
package schedule

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// maxMonths bounds a plan, which has a payment for each month.
const maxMonths = 50_000

// dayTolerance keeps floating-point error from moving a moment at the very end of a day into the next.
const dayTolerance = 1e-9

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
	// Crew is the number of workers that the phase starts with.
	Crew     int64 `json:"crew"`
	StartDay int64 `json:"start_day"`
	EndDay   int64 `json:"end_day"`
	// Structures are indexes into the design, in building order.
	Structures []int `json:"-"`

	// mounds are indexes into the estimate's structures. They are raised before anything else in the phase.
	mounds []int
	coin   string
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

	// workBefore is the worker-days of all earlier tasks.
	workBefore int64
	// tons is the cargo that the task needs.
	tons float64
}

// Make plans the work on a priced design.
func Make(survey *takeoff.Survey, estimate *pricing.Estimate) (*Plan, error) {
	design := survey.Design
	system := pricing.SystemOf(estimate)
	p := &Plan{
		WorkerDays: estimate.WorkerDays,
		Total:      estimate.Total,
		Complete:   estimate.Complete,
		Calendar:   NewCalendar(design.Schedule, system.Terms()),
		survey:     survey,
		system:     system,
		extras:     estimate.Extras,
	}
	p.Phases = Phases(survey, estimate)
	p.stretches = timePhases(system, p.Phases, design.Schedule, design.Crew)
	p.WorkingDays = finishDay(p.stretches)
	if p.WorkingDays/p.Calendar.DaysPerMonth > maxMonths {
		length := humanize.Count(p.WorkingDays, "working day")
		return nil, fmt.Errorf("the work would take %s, too long to plan; use a larger crew", length)
	}
	p.Starts = p.Calendar.Date(1)
	p.Ends = p.Calendar.Date(p.WorkingDays)
	for n, phase := range p.Phases {
		for _, i := range slices.Concat(phase.mounds, phase.Structures) {
			p.addTasks(n+1, pricing.PortionOf(estimate, i))
		}
	}
	p.addPayments()
	p.addMilestones()
	return p, nil
}

// addTasks shares a structure's worker-days and cargo among the lines of its bill, in proportion to their prices.
// The lines are in building order.
func (p *Plan) addTasks(phase int, portion *pricing.Portion) {
	var workAtStart int64
	if len(p.Tasks) > 0 {
		last := p.Tasks[len(p.Tasks)-1]
		workAtStart = last.workBefore + last.WorkerDays
	}
	var wholePrice model.Decimal
	for _, line := range portion.Lines {
		wholePrice += line.GP
	}
	// The running total is rounded, and not each task, so that the tasks add up to the structure.
	var priceSoFar, priceInTasks model.Decimal
	workBefore := workAtStart
	for i, line := range portion.Lines {
		priceSoFar += line.GP
		// Lines for one part, such as two kinds of wall, are one task.
		partGoesOn := i+1 < len(portion.Lines) && portion.Lines[i+1].Parts[0] == line.Parts[0]
		if partGoesOn || priceSoFar == priceInTasks {
			continue
		}
		workSoFar := float64(portion.WorkerDays) * float64(priceSoFar) / float64(wholePrice)
		workAfter := workAtStart + int64(math.Round(workSoFar))
		if workAfter == workBefore {
			continue
		}
		from := p.momentStarting(workBefore)
		to := p.momentFinishing(workAfter)
		p.Tasks = append(p.Tasks, Task{
			Structure:  portion.Name,
			Name:       line.Work,
			Phase:      phase,
			StartDay:   int64(math.Floor(from+dayTolerance)) + 1,
			EndDay:     int64(math.Ceil(to - dayTolerance)),
			WorkerDays: workAfter - workBefore,
			Part:       line.Parts[0],
			From:       from,
			To:         to,
			workBefore: workBefore,
			tons:       portion.CargoTons.Float() * float64(priceSoFar-priceInTasks) / float64(wholePrice),
		})
		workBefore = workAfter
		priceInTasks = priceSoFar
	}
}

// label names a task with its structure, such as "Keep: story 2 walls".
func (t Task) label() string { return humanize.Brief(t.Structure) + ": " + strings.ToLower(t.Name) }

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
	day := humanize.Int(e.Day)
	switch e.Type {
	case model.Delay:
		return humanize.Count(e.Count, "day") + " lost after day " + day
	case model.NewCrew:
		return humanize.Count(e.Count, "worker") + " after day " + day
	default:
		return humanize.Count(e.Count, "day") + " worked by day " + day
	}
}
