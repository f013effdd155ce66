// Package gantt draws a schedule as a chart.
package gantt

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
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
	size              float64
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
	c := &Chart{Palette: p, plan: plan, size: size, left: left, axis: left + min(15*size, 0.34*(right-left)), right: right}
	c.first, _ = plan.Calendar.MonthOf(1)
	last, _ := plan.Calendar.MonthOf(plan.WorkingDays)
	c.months = last - c.first + 1
	c.rows = []row{{}} // kept free for the names of idle times
	for i := range plan.Milestones {
		c.rows = append(c.rows, row{label: plan.Milestones[i].Name, milestone: &plan.Milestones[i]})
	}
	for from, to := 0, 0; from < len(plan.Tasks); from = to {
		first := plan.Tasks[from]
		for to < len(plan.Tasks) && plan.Tasks[to].Part.StructureID == first.Part.StructureID {
			to++
		}
		if len(plan.Phases) > 1 && (from == 0 || plan.Tasks[from-1].Phase != first.Phase) {
			c.rows = append(c.rows, row{label: strings.ToUpper(plan.Phases[first.Phase-1].Name), strong: true})
		}
		c.rows = append(c.rows, row{label: first.Structure, strong: detailed, tasks: plan.Tasks[from:to]})
		for i := from; detailed && to-from > 1 && i < to; i++ {
			c.rows = append(c.rows, row{label: "   " + plan.Tasks[i].Name, tasks: plan.Tasks[i : i+1]})
		}
	}
	return c
}

// Rows returns the number of rows.
func (c *Chart) Rows() int { return len(c.rows) }

// RowHeight returns the height of a row.
func (c *Chart) RowHeight() float64 { return math.Round(1.6 * c.size) }

// HeaderHeight returns the height of the years and months.
func (c *Chart) HeaderHeight() float64 { return 2 * c.RowHeight() }

func (c *Chart) monthX(month float64) float64 {
	return c.axis + (c.right-c.axis)*(month-float64(c.first))/float64(c.months)
}

// X returns where a moment lies, given in days gone by. A moment between two
// months lies before the winter, unless something starts then.
func (c *Chart) X(days float64, starts bool) float64 {
	day := int64(math.Ceil(days - 1e-9))
	if starts || day == 0 {
		day = int64(math.Floor(days+1e-9)) + 1
	}
	month, dayOfMonth := c.plan.Calendar.MonthOf(day)
	return c.monthX(float64(month) + (float64(dayOfMonth)-float64(day)+days)/float64(c.plan.Calendar.DaysPerMonth))
}

// Header draws the years and months, with their top at y.
func (c *Chart) Header(pen draw.Pen, y float64) {
	cal, h, t := c.plan.Calendar, c.RowHeight(), c.Note(0.9*c.size)
	width, free := c.monthX(1)-c.monthX(0), c.axis
	for month := c.first; month < c.first+c.months; month++ {
		x := c.monthX(float64(month))
		if (month == c.first || cal.Year(month) != cal.Year(month-1)) && x >= free {
			year := "Year " + strconv.FormatInt(cal.Year(month), 10)
			free = x + t.Width(year) + c.size
			pen.Line(draw.Line(c.Faint, 0.5), geom.XY(x, y+2), geom.XY(x, y+2*h))
			if free <= c.right+c.size {
				pen.Label(geom.XY(x+3, y+h/2), year, c.Type(draw.Sans, t.Size))
			}
		}
		if width <= 0.9*c.size {
			// No month's name fits, so the next month that matters is the first with room for a year.
			month = max(month, c.first+int64((free-c.axis)/width)-1)
			continue
		}
		for _, letters := range []int{100, 3, 1} {
			name := fmt.Sprintf("%.*s", letters, cal.Name(month))
			if (t.Width(name) < width-3 || letters == 1) && width > float64(min(letters, 9))*0.62*c.size {
				pen.Label(geom.XY(x+width/2, y+1.5*h), name, t.Aligned(draw.Centre))
				break
			}
		}
	}
	pen.Line(draw.Line(c.Ink, 0.8), geom.XY(c.left, y+2*h), geom.XY(c.right, y+2*h))
}

// Body draws some of the rows, the first with its top at y.
func (c *Chart) Body(pen draw.Pen, y float64, from, to int) {
	h := c.RowHeight()
	c.background(pen, y, h*float64(to-from), from == 0)
	for _, r := range c.rows[from:to] {
		t := c.Type(draw.Serif, c.size)
		if r.strong {
			t.Font = draw.SerifBold
		}
		pen.Label(geom.XY(c.left, y+h/2), t.Shorten(r.label, c.axis-c.left-4), t)
		pen.Line(draw.Line(c.GridMajor, 0.5), geom.XY(c.left, y+h), geom.XY(c.right, y+h))
		c.row(pen, r, y+h/2)
		y += h
	}
}

func (c *Chart) background(pen draw.Pen, y, height float64, named bool) {
	cal, width := c.plan.Calendar, c.monthX(1)-c.monthX(0)
	idle := func(x0, x1 float64, label string) {
		pen.Box(geom.Rect(x0, y, x1-x0, height), draw.Filled(mapstyle.Alpha(c.Faint, 0.14)))
		if t := c.Note(0.9 * c.size).Aligned(draw.Centre); named && t.Width(label) < x1-x0 {
			pen.Label(geom.XY((x0+x1)/2, y+c.RowHeight()/2), label, t)
		}
	}
	for _, pause := range c.plan.Pauses() {
		idle(c.X(float64(pause[0]), true), c.X(float64(pause[1]), false), "No work")
	}
	for month, end := c.first, c.first+c.months; month < end && width*float64(len(cal.Months)) > 4; month++ {
		x := c.monthX(float64(month))
		if width > c.size/2 {
			pen.Line(draw.Line(c.GridMajor, 0.5), geom.XY(x, y), geom.XY(x, y+height))
		}
		if !cal.Working(month) {
			month += int64(len(cal.Months)) - cal.WorkingMonths - 1
			idle(x, c.monthX(float64(month+1)), "Winter")
		}
	}
}

func (c *Chart) row(pen draw.Pen, r row, y float64) {
	half := 0.3 * c.RowHeight()
	var x0, x1 float64
	var note string
	switch {
	case r.milestone != nil:
		x := c.X(float64(r.milestone.Day), false)
		pen.Polygon(draw.Filled(c.Accent), geom.XY(x-half, y), geom.XY(x, y-1.2*half), geom.XY(x+half, y), geom.XY(x, y+1.2*half))
		x0, x1, note = x-half, x+half, fmt.Sprintf("day %s, %s", humanize.Int(r.milestone.Day), r.milestone.Date)
	case len(r.tasks) > 0:
		first, last := r.tasks[0], r.tasks[len(r.tasks)-1]
		if r.strong && len(r.tasks) > 1 {
			half /= 3
		}
		for _, t := range r.tasks {
			c.bar(pen, t, y, half)
		}
		x0, x1, note = c.X(first.From, true), c.X(last.To, false), "day "+humanize.Int(first.StartDay)
		if last.EndDay > first.StartDay {
			note = "days " + humanize.Int(first.StartDay) + " to " + humanize.Int(last.EndDay)
		}
	}
	if t, gap := c.Note(0.85*c.size), c.size/2; x1+gap+t.Width(note) <= c.right {
		pen.Label(geom.XY(x1+gap, y), note, t)
	} else if x0-gap-t.Width(note) >= c.axis {
		pen.Label(geom.XY(x0-gap, y), note, t.Aligned(draw.Right))
	}
}

// bar draws a task, broken where no work is done.
func (c *Chart) bar(pen draw.Pen, t schedule.Task, y, half float64) {
	style := draw.Line(c.Ink, 0.4).On(c.Masonry("wood").Cut)
	switch t.Part.Element {
	case costing.Walls, costing.Parapet:
		style.Fill = c.Poche
	case costing.Roofing, costing.Ledge:
		style.Fill = c.Roof("slate")
	case costing.Digging:
		style.Fill = c.Water
	default:
	}
	// Breaks too narrow to see are closed, or centuries of work would take a box for every year.
	const narrowest = 0.6
	var boxes []geom.Box
	for _, run := range c.plan.Runs(t) {
		left := c.X(run[0], true)
		box := geom.Rect(left, y-half, max(c.X(run[1], false)-left, narrowest), 2*half)
		if last := len(boxes) - 1; last >= 0 && left <= boxes[last].Max.X {
			boxes[last] = boxes[last].Join(box)
		} else {
			boxes = append(boxes, box)
		}
	}
	for _, box := range boxes {
		pen.Box(box, style)
	}
}
