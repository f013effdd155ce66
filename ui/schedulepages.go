package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/gantt"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/drawing/view3d"
	"keepwright/internal/pricing/schedule"
)

// chartPage is the Gantt chart. Its header stays put while its rows scroll.
func (v *scheduleView) chartPage() *view {
	const edge = 16
	p, head, rows := v.w.palette, newTiles(), newTiles()
	length := &arranged{arrange: func(fyne.Size) {}}
	scroll, clipHead, clipRows := container.NewVScroll(container.New(length)), container.NewClip(head.Container), container.NewClip(rows.Container)
	scroll.OnScrolled = func(fyne.Position) { v.w.changed() }
	var chart *gantt.Chart
	var shown *schedule.Plan
	var width float32
	const headHeight = 38
	content := arrange(0, 0, func(size fyne.Size) {
		place(clipHead, 0, 0, size.Width, headHeight)
		place(clipRows, 0, headHeight, size.Width, size.Height-headHeight)
		place(scroll, 0, headHeight, size.Width, size.Height-headHeight)
	}, clipHead, clipRows, scroll)
	return &view{name: "Chart", content: content, refresh: func() {
		if shown != v.plan || width != scroll.Size().Width {
			shown, width = v.plan, scroll.Size().Width
			chart = gantt.New(v.plan, edge, float64(width-edge), 11.5, true, p)
			length.least.Height = float32(chart.RowHeight()) * float32(chart.Rows()+1)
			scroll.Refresh()
		}
		var header, body draw.List
		chart.Header(draw.NewPen(&header), 0)
		top, height := float64(scroll.Offset.Y), float64(scroll.Size().Height)
		from := min(int(top/chart.RowHeight()), chart.Rows())
		pen := draw.NewPen(&body)
		chart.Body(pen, float64(from)*chart.RowHeight()-top, from, min(from+int(height/chart.RowHeight())+2, chart.Rows()))
		if x := chart.X(float64(v.day), false); v.day > 0 {
			pen.Line(draw.Line(p.Selection, 1.5), geom.XY(x, 0), geom.XY(x, height))
		}
		for t, list := range map[*tiles]draw.List{head: header, rows: body} {
			size := geom.XY(float64(width), height)
			if t == head {
				size.Y = headHeight
			}
			t.show(size, geom.Pt{}, density(v.w.window.Canvas()), p.Paper, func(box geom.Box) draw.List { return list.Touching(box, nil) })
		}
	}}
}

// sitePage shows the plan and the isometric view as they stand on the day.
func (v *scheduleView) sitePage() *view {
	p := v.w.palette
	var frame *view3d.View // the finished work, so that the view holds still
	var framed *schedule.Plan
	ground := picture(func(box geom.Box) draw.List { return plan.Progress(v.w.editor.State().Survey, v.site.Survey, box, p) })
	outside := picture(func(box geom.Box) (list draw.List) {
		view3d.Isometric(v.site.Survey, 0, p).Draw(draw.NewPen(&list).Scaled(frame.Fit(box.Grow(-12))), 0)
		return list
	})
	var shown schedule.Site
	return &view{name: "Site on the day", content: arrange(0, 0, func(size fyne.Size) {
		side := size.Width * 0.38
		place(ground, 0, 0, side, size.Height)
		place(outside, side, 0, size.Width-side, size.Height)
	}, ground, outside), refresh: func() {
		if framed != v.plan {
			frame, framed = view3d.Isometric(v.w.editor.State().Survey, 0, p), v.plan
		}
		if shown != v.site {
			shown = v.site
			ground.Refresh()
			outside.Refresh()
		}
	}}
}

// monthsPage lists what each month costs.
func (v *scheduleView) monthsPage() *view {
	p := v.w.palette
	row := func() fyne.CanvasObject {
		var cells []fyne.CanvasObject
		for range 5 {
			cells = append(cells, trailing(text("", textSize, p.Ink)))
		}
		cells[0].(*canvas.Text).Alignment = fyne.TextAlignLeading
		return arrange(0, 20, func(size fyne.Size) {
			for i, right := range []float32{0.3, 0.45, 0.63, 0.81, 0.97} {
				place(cells[i], 16, 0, size.Width*right-16, size.Height)
			}
		}, cells...)
	}
	show := func(o fyne.CanvasObject, colour color.Color, values ...string) {
		for i, value := range values {
			cell := o.(*fyne.Container).Objects[i].(*canvas.Text)
			setText(cell, shorten(value, cell, 190), colour)
		}
	}
	var shown *schedule.Plan
	var payments []schedule.Payment
	list := widget.NewList(func() int { return len(payments) }, row, func(i int, o fyne.CanvasObject) {
		pay := payments[i]
		show(o, p.Ink, pay.Name, pay.Days(), v.shown.Money(pay.GP), humanize.Rounded(pay.Tons, 1)+" tons", v.shown.Money(pay.Engineer))
	})
	list.OnSelected = func(i int) { v.w.do(func() { v.day = payments[i].LastDay })() }
	head, foot := row(), row()
	show(head, p.Faint, "Month", "Days", "Pay", "Haul", "Engineer")
	return &view{name: "Month by month", content: container.NewBorder(head, padded(4, 0, foot), nil, nil, list), refresh: func() {
		if shown != v.plan {
			shown, payments = v.plan, v.plan.Payments
			show(foot, p.Accent, "In all", "", v.shown.Money(shown.Total), humanize.Rounded(v.shown.CargoTons.Float(), 1)+" tons", v.shown.Money(shown.Engineer))
			list.UnselectAll()
			list.Refresh()
		}
	}}
}
