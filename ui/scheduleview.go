package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/schedule"
)

// scheduleView is the Schedule tab: settings on the left, a slider through the
// days, and under it one of several pages.
type scheduleView struct {
	w        *workspace
	settings *scheduleSettings
	slider   *widget.Slider
	lines    [3]*canvas.Text
	chips    refill
	pages    []*view
	page     int

	// plan is nil if it could not be made.
	plan  *schedule.Plan
	shown *costing.Estimate
	// site is how things stand at the end of day.
	day, siteDay int64
	site         schedule.Site
}

func newScheduleView(w *workspace) *view {
	p := w.palette
	v := &scheduleView{w: w, slider: widget.NewSlider(0, 1), chips: refill{Container: container.NewStack()}}
	v.settings = newScheduleSettings(w, v)
	v.lines = [3]*canvas.Text{bold(text("", 15, p.Ink)), text("", textSize, p.Ink), text("", 12, p.Faint)}
	v.slider.OnChanged = func(day float64) {
		v.day = int64(day)
		w.changed()
	}
	v.slider.OnChangeEnded = func(float64) { w.window.Canvas().Unfocus() }
	v.pages = []*view{v.chartPage(), v.monthsPage(), v.sitePage(), v.orderPage()}
	stage, paper, line := container.NewStack(), canvas.NewRectangle(p.Paper), rule(p)
	for _, page := range v.pages {
		stage.Add(page.content)
	}
	return &view{
		name: "Schedule", hint: "Drag the slider, or use the left and right arrows, to see the work on any day.", refresh: v.refresh,
		turn: func(by int) { v.day -= int64(by) },
		content: arrange(0, 0, func(size fyne.Size) {
			const side, top = 276, 140
			left, width := float32(side+16), size.Width-side-32
			place(v.settings.content, 0, 0, side, size.Height)
			place(line, side, 0, 1, size.Height)
			place(paper, side+1, 0, size.Width-side-1, size.Height)
			place(v.lines[0], left, 8, width, 22)
			place(v.slider, left-8, 30, width+16, 28)
			place(v.lines[1], left, 58, width, 19)
			place(v.lines[2], left, 77, width, 18)
			v.chips.Move(fyne.NewPos(left, 102))
			place(stage, side+1, top, size.Width-side-1, size.Height-top)
			w.changed()
		}, paper, line, v.settings.content, v.lines[0], v.slider, v.lines[1], v.lines[2], v.chips.Container, stage),
	}
}

func (v *scheduleView) refresh() {
	w, p := v.w, v.w.palette
	if estimate := w.editor.State().Estimate; estimate != v.shown {
		var err error
		if v.plan, err = w.editor.Plan(); err != nil {
			setText(v.lines[0], humanize.Capital(err.Error())+".", p.Accent)
			setText(v.lines[1], "", p.Ink)
			setText(v.lines[2], "", p.Faint)
		}
		v.shown, v.siteDay = estimate, -1
	}
	if v.plan != nil {
		v.day = min(max(v.day, 0), v.plan.WorkingDays)
		v.readOut()
	}
	v.settings.refresh()
	var names []string
	for i, page := range v.pages {
		names = append(names, page.name)
		setVisible(page.content, i == v.page && v.plan != nil)
	}
	w.showChips(&v.chips, names, v.page, func(i int) { v.page = i })
	if v.plan != nil {
		v.pages[v.page].refresh()
	}
}

func (v *scheduleView) readOut() {
	if v.day != v.siteDay {
		v.site, v.siteDay = v.plan.On(v.day), v.day
		v.slider.Max, v.slider.Value = float64(max(v.plan.WorkingDays, 1)), float64(v.day)
		v.slider.Refresh()
	}
	p, s := v.w.palette, v.site
	when, doing := fmt.Sprintf("Day %s of %s: %s", humanize.Int(v.day), humanize.Int(v.plan.WorkingDays), v.plan.Calendar.Date(v.day)), s.Heights()
	if v.day == 0 {
		when = fmt.Sprintf("%s, from %s to %s", humanize.Count(v.plan.WorkingDays, "working day"), v.plan.Starts, v.plan.Ends)
	}
	if s.InHand != "" {
		doing += ". At work on " + s.InHand
	}
	sofar := fmt.Sprintf("%s spent of %s      %s      %s shp (ACKS)", v.shown.Money(s.Spent), humanize.Int(v.plan.Total), humanize.Count(s.Residents, "resident"), humanize.Int(s.SHP))
	for i, line := range []string{when, sofar, doing} {
		colour := p.Ink
		if i == 2 {
			colour = p.Faint
		}
		setText(v.lines[i], shorten(line, v.lines[i], v.lines[i].Size().Width), colour)
	}
}
