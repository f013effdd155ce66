package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/defense"
	"keepwright/internal/drawing/draw"
)

// siegeBoard is the plan coloured by strength, and the target's structure unrolled.
type siegeBoard struct {
	view        *siegeView
	board       *defense.Board
	plan, grids *sectionPicker
}

func newSiegeBoard(v *siegeView) *siegeBoard {
	b := &siegeBoard{view: v}
	b.plan = b.newPicker(func(pen draw.Pen, box geom.Box) []defense.Spot { return b.board.Plan(pen, box, 11) })
	b.grids = b.newPicker(b.drawGrids)
	return b
}

func (b *siegeBoard) refresh() {
	if field := b.view.room.Field(); b.board == nil || b.board.Field != field {
		b.board = defense.NewBoard(field, b.view.w.palette)
	}
	b.board.Marked = b.view.room.Target()
	b.plan.picture.Refresh()
	b.grids.picture.Refresh()
}

// drawGrids uses the largest cells at which every face fits. If they do not
// fit at the smallest, it draws the lines round the target that do.
func (b *siegeBoard) drawGrids(pen draw.Pen, box geom.Box) (spots []defense.Spot) {
	const size, edge = 11, 14
	if b.board.Marked == nil {
		return nil
	}
	fort, at := b.board.Marked.Fort, geom.XY(edge, 28)
	title := b.board.Type(draw.SerifBold, 13)
	pen.Text(geom.XY(edge, 20), title.Shorten(fort.Source.Name, box.W()-2*edge), title)
	for cell := 36.0; ; cell *= 0.9 {
		lines, height := b.board.Lines(fort, box.W()-2*edge, cell, size), at.Y
		for _, line := range lines {
			height += line.Height
		}
		if height > box.H() && cell > 4 {
			continue
		}
		for _, line := range b.board.AroundMarked(lines, box.H()-at.Y) {
			spots, at.Y = append(spots, b.board.Line(pen, line, at, cell, size)...), at.Y+line.Height
		}
		return spots
	}
}

// sectionPicker is a drawing of sections, which a click makes the target.
type sectionPicker struct {
	widget.BaseWidget
	view    *siegeView
	picture *canvas.Raster
	spots   []defense.Spot
}

func (b *siegeBoard) newPicker(paint func(draw.Pen, geom.Box) []defense.Spot) *sectionPicker {
	s := &sectionPicker{view: b.view}
	s.picture = picture(func(box geom.Box) (list draw.List) {
		if b.board != nil {
			s.spots = paint(draw.NewPen(&list), box)
		}
		return list
	})
	s.ExtendBaseWidget(s)
	return s
}

func (s *sectionPicker) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(s.picture)
}

func (s *sectionPicker) Tapped(ev *fyne.PointEvent) {
	if section := defense.Pick(s.spots, toPt(ev.Position)); section != nil {
		s.view.act(func() error {
			s.view.room.Choose(section)
			return nil
		})()
	}
}
