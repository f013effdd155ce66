package gantt

import (
	"fmt"
	"strconv"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// Header draws the years and months, with their top at y.
func (c *Chart) Header(pen draw.Pen, y float64) {
	calendar := c.plan.Calendar
	height := c.RowHeight()
	t := c.Type(draw.Sans, 0.9*c.size)
	free := c.axis // where the last year's name ends
	for month := c.first; month < c.first+c.months; month++ {
		x := c.monthX(float64(month))
		startsYear := month == c.first || calendar.Year(month) != calendar.Year(month-1)
		if startsYear && x >= free {
			year := "Year " + strconv.FormatInt(calendar.Year(month), 10)
			free = x + t.Width(year) + c.size
			pen.Line(draw.Line(c.Faint, 0.5), geom.XY(x, y+2), geom.XY(x, y+2*height))
			if free <= c.right+c.size {
				pen.Label(geom.XY(x+3, y+height/2), year, t)
			}
		}
		if c.monthWidth() <= t.Size {
			// No month's name fits, so the next month that matters is the first with room for a year.
			month = max(month, c.first+int64((free-c.axis)/c.monthWidth())-1)
			continue
		}
		c.nameMonth(pen, geom.XY(x+c.monthWidth()/2, y+1.5*height), calendar.Name(month))
	}
	pen.Line(draw.Line(c.Ink, 0.8), geom.XY(c.left, y+2*height), geom.XY(c.right, y+2*height))
}

// nameMonth writes a month's name whole, in three letters or as its initial. A form is used only if it would fit
// any usual month, so that a row of months looks even.
func (c *Chart) nameMonth(pen draw.Pen, centre geom.Pt, name string) {
	const longestUsual = 9 // letters, as in September
	t := c.Note(0.9 * c.size).Aligned(draw.Centre)
	width := c.monthWidth()
	letterWidth := 0.62 * c.size
	short := fmt.Sprintf("%.3s", name)
	switch {
	case width > longestUsual*letterWidth && t.Width(name) < width-3:
		pen.Label(centre, name, t)
	case width > 3*letterWidth && t.Width(short) < width-3:
		pen.Label(centre, short, t)
	default:
		pen.Label(centre, fmt.Sprintf("%.1s", name), t)
	}
}
