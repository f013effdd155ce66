package scheduleview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/gantt"
	"keepwright/internal/pricing/schedule"
	"keepwright/ui/internal/kit"
)

const chartHeadHeight = 38

// chart is the Gantt chart. Its header stays put while its rows scroll.
type chart struct {
	view       *scheduleView
	head, rows *kit.Tiles
	// scroll lies over the rows and holds only length, which is as tall as they are, so that only the rows in
	// sight are drawn.
	scroll *container.Scroll
	length *canvas.Rectangle
	gantt  *gantt.Chart
	shown  *schedule.Plan
	width  float32
}

func (v *scheduleView) chartPage() page {
	c := &chart{view: v, head: kit.NewTiles(), rows: kit.NewTiles(), length: canvas.NewRectangle(color.Transparent)}
	c.scroll = container.NewVScroll(c.length)
	c.scroll.OnScrolled = func(fyne.Position) { v.session.Changed() }
	head := container.NewClip(c.head.Container)
	rows := container.NewClip(c.rows.Container)
	content := kit.Arrange(0, 0, func(size fyne.Size) {
		kit.Place(head, 0, 0, size.Width, chartHeadHeight)
		kit.Place(rows, 0, chartHeadHeight, size.Width, size.Height-chartHeadHeight)
		kit.Place(c.scroll, 0, chartHeadHeight, size.Width, size.Height-chartHeadHeight)
	}, head, rows, c.scroll)
	return page{name: "Chart", content: content, refresh: c.refresh}
}

func (c *chart) refresh() {
	const edge = 16
	v := c.view
	p := v.session.Palette
	if c.shown != v.plan || c.width != c.scroll.Size().Width {
		c.shown = v.plan
		c.width = c.scroll.Size().Width
		c.gantt = gantt.New(v.plan, edge, float64(c.width-edge), kit.SmallSize, true, p)
		c.length.SetMinSize(fyne.NewSize(0, float32(c.gantt.RowHeight())*float32(c.gantt.Rows()+1)))
		c.scroll.Refresh()
	}
	var header, body draw.List
	c.gantt.Header(draw.NewPen(&header), 0)
	c.cover(c.head, chartHeadHeight, header)

	top := float64(c.scroll.Offset.Y)
	height := float64(c.scroll.Size().Height)
	rowHeight := c.gantt.RowHeight()
	from := min(int(top/rowHeight), c.gantt.Rows())
	to := min(from+int(height/rowHeight)+2, c.gantt.Rows())
	pen := draw.NewPen(&body)
	c.gantt.Body(pen, float64(from)*rowHeight-top, from, to)
	if v.day > 0 {
		x := c.gantt.X(float64(v.day), false)
		pen.Line(draw.Line(p.Selection, 1.5), geom.XY(x, 0), geom.XY(x, height))
	}
	c.cover(c.rows, height, body)
}

func (c *chart) cover(tiles *kit.Tiles, height float64, list draw.List) {
	s := c.view.session
	tiles.Cover(geom.XY(float64(c.width), height), geom.Pt{}, s.Density(), s.Palette.Paper,
		func(box geom.Box) draw.List { return list.Touching(box, nil) })
}
