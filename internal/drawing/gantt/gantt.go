// Package gantt draws a schedule as a chart.
package gantt

import (
	"math"
	"strings"

	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/pricing/schedule"
)

// MostTasks is how many are worth a row each on paper; beyond it, a row for each structure says more.
const MostTasks = 120

// Chart is a schedule laid out between two x positions. Its pens work in points.
type Chart struct {
	*mapstyle.Palette
	plan *schedule.Plan
	rows []row
	// size is that of the text; all else is in proportion.
	size float64
	// The rows' labels lie between left and axis, and their bars between axis and right.
	left, axis, right float64
	// first and months are the calendar months that the axis covers.
	first, months int64
}

type row struct {
	label     string
	strong    bool
	tasks     []schedule.Task
	milestone *schedule.Milestone
}

// New lays out a chart: a row for each task if detailed, else for each structure.
func New(plan *schedule.Plan, left, right, size float64, detailed bool, p *mapstyle.Palette) *Chart {
	first, _ := plan.Calendar.MonthOf(1)
	last, _ := plan.Calendar.MonthOf(plan.WorkingDays)
	return &Chart{
		Palette: p,
		plan:    plan,
		rows:    rowsOf(plan, detailed),
		size:    size,
		left:    left,
		axis:    left + min(15*size, 0.34*(right-left)),
		right:   right,
		first:   first,
		months:  last - first + 1,
	}
}

func rowsOf(plan *schedule.Plan, detailed bool) []row {
	rows := []row{{}} // The first row is kept free for the names of idle times.
	for i := range plan.Milestones {
		rows = append(rows, row{label: plan.Milestones[i].Name, milestone: &plan.Milestones[i]})
	}
	phase := 0
	for _, tasks := range byStructure(plan.Tasks) {
		if len(plan.Phases) > 1 && tasks[0].Phase != phase {
			rows = append(rows, row{label: strings.ToUpper(plan.Phases[tasks[0].Phase-1].Name), strong: true})
		}
		phase = tasks[len(tasks)-1].Phase
		rows = append(rows, row{label: tasks[0].Structure, strong: detailed, tasks: tasks})
		if detailed && len(tasks) > 1 {
			for i, task := range tasks {
				rows = append(rows, row{label: "   " + task.Name, tasks: tasks[i : i+1]})
			}
		}
	}
	return rows
}

// byStructure splits tasks wherever the work moves to another structure.
func byStructure(tasks []schedule.Task) [][]schedule.Task {
	var groups [][]schedule.Task
	from := 0
	for to := 1; to <= len(tasks); to++ {
		if to == len(tasks) || tasks[to].Part.StructureID != tasks[from].Part.StructureID {
			groups = append(groups, tasks[from:to])
			from = to
		}
	}
	return groups
}

// Rows returns the number of rows.
func (c *Chart) Rows() int { return len(c.rows) }

// RowHeight returns the height of a row.
func (c *Chart) RowHeight() float64 { return math.Round(1.6 * c.size) }

// HeaderHeight returns the height of the years and months.
func (c *Chart) HeaderHeight() float64 { return 2 * c.RowHeight() }

// monthWidth returns the width of one month.
func (c *Chart) monthWidth() float64 { return c.monthX(1) - c.monthX(0) }

func (c *Chart) monthX(month float64) float64 {
	return c.axis + (c.right-c.axis)*(month-float64(c.first))/float64(c.months)
}

// rounding is the error, in days, that a moment may carry from arithmetic.
const rounding = 1e-9

// X returns where a moment lies, given in working days gone by and whether something starts or ends then.
func (c *Chart) X(days float64, starts bool) float64 {
	if starts {
		return c.startX(days)
	}
	return c.endX(days)
}

// startX returns where something starts, given the working days gone by. Between two months it is after the winter.
func (c *Chart) startX(days float64) float64 {
	return c.xOnDay(int64(math.Floor(days+rounding))+1, days)
}

// endX returns where something ends, given the working days gone by. Between two months it is before the winter.
func (c *Chart) endX(days float64) float64 {
	return c.xOnDay(max(int64(math.Ceil(days-rounding)), 1), days)
}

// xOnDay returns where a moment lies, given the working day that it belongs to.
func (c *Chart) xOnDay(day int64, days float64) float64 {
	month, dayOfMonth := c.plan.Calendar.MonthOf(day)
	intoMonth := float64(dayOfMonth) - float64(day) + days
	return c.monthX(float64(month) + intoMonth/float64(c.plan.Calendar.DaysPerMonth))
}
