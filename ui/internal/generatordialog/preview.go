package generatordialog

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/drawing/view3d"
	"keepwright/model"
	"keepwright/ui/internal/kit"
)

// How strongly the accent colour marks a structure that is locked, and one that stays with it.
const (
	lockedTint = 0.55
	heldTint   = 0.22
)

// preview shows a design as a plan and from outside, with its locks marked.
type preview struct {
	survey  *takeoff.Survey
	palette *mapstyle.Palette
	// locked and held are IDs, as generate.Layout gives them.
	locked, held []string
	// choose is called with the ID of a structure that is clicked.
	choose func(id string)
}

func (p preview) build() fyne.CanvasObject {
	const margin = 10
	view := view3d.Isometric(p.survey, 0, p.palette)
	view.Tint(p.locked, p.palette.Accent, lockedTint)
	view.Tint(p.held, p.palette.Accent, heldTint)
	drawOutside := func(box geom.Box) (list draw.List) {
		view.Draw(draw.NewPen(&list).Scaled(view.Fit(box.Grow(-margin))), 0)
		return list
	}
	findOutside := func(box geom.Box, at geom.Pt) *takeoff.Structure {
		scale, origin := view.Fit(box.Grow(-margin))
		return view.StructureAt(at.Sub(origin).Mul(1 / scale))
	}
	return container.NewGridWithColumns(2, p.picture(p.drawPlan, p.findOnPlan), p.picture(drawOutside, findOutside))
}

// shown returns the structures that a ground plan shows, back to front.
func (p preview) shown() []*takeoff.Structure {
	isUnderground := func(m *takeoff.Structure) bool { return m.Source.Use == model.Dungeon }
	return slices.DeleteFunc(slices.Clone(p.survey.Structures), isUnderground)
}

func (p preview) drawPlan(box geom.Box) draw.List {
	list := plan.Thumbnail(p.survey, box, p.palette)
	fit := plan.Fitted(p.survey, box, p.palette)
	pen := draw.NewPen(&list).Scaled(fit.Scale, fit.Origin)
	accent := p.palette.Accent
	for _, m := range p.shown() {
		area := m.Tiers[0].Occupied
		for _, front := range m.Front {
			area = area.Minus(front.Tiers[0].Occupied)
		}
		if slices.Contains(p.held, m.Source.ID) {
			pen.Region(area, draw.Line(accent, 0.7).Dashed(3).On(mapstyle.Alpha(accent, heldTint)))
		}
		if slices.Contains(p.locked, m.Source.ID) {
			pen.Region(area, draw.Line(accent, 2).On(mapstyle.Alpha(accent, lockedTint)))
			heart, _ := area.Heart()
			drawPadlock(pen.Points(), pen.Map(heart), p.palette)
		}
	}
	return list
}

// drawPadlock draws a badge, in points.
func drawPadlock(pen draw.Pen, centre geom.Pt, p *mapstyle.Palette) {
	pen.Circle(centre, 8, draw.Line(p.Accent, 1).On(p.Paper))
	pen.Circle(centre.Add(geom.XY(0, -2)), 2.6, draw.Line(p.Ink, 1.3))
	pen.RoundedBox(geom.Rect(centre.X-4, centre.Y-1.5, 8, 6), 1, draw.Filled(p.Ink))
}

// findOnPlan returns the frontmost structure under a point, or else one within reach of it, since a wall is thin.
func (p preview) findOnPlan(box geom.Box, at geom.Pt) *takeoff.Structure {
	const reach = 4 // points
	fit := plan.Fitted(p.survey, box, p.palette)
	feet := at.Sub(fit.Origin).Mul(1 / fit.Scale)
	var near *takeoff.Structure
	for _, m := range slices.Backward(p.shown()) {
		area := m.Tiers[0].Occupied
		if area.Has(feet) {
			return m
		}
		if near == nil && area.Near(feet, reach/fit.Scale) {
			near = m
		}
	}
	return near
}

// picture is a drawing on a piece of paper, in which a structure can be clicked.
type picture struct {
	widget.BaseWidget
	content fyne.CanvasObject
	find    func(box geom.Box, at geom.Pt) *takeoff.Structure
	choose  func(id string)
}

func (p preview) picture(drawing func(geom.Box) draw.List, find func(geom.Box, geom.Pt) *takeoff.Structure) *picture {
	sheet := &canvas.Rectangle{FillColor: p.palette.Paper, StrokeColor: p.palette.Rule, StrokeWidth: 1, CornerRadius: 6}
	made := &picture{content: container.NewStack(sheet, kit.Picture(drawing)), find: find, choose: p.choose}
	made.ExtendBaseWidget(made)
	return made
}

func (p *picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.content) }

func (p *picture) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (p *picture) Tapped(e *fyne.PointEvent) {
	if m := p.find(geom.Box{Max: kit.ToPt(p.Size())}, kit.ToPt(e.Position)); m != nil {
		p.choose(m.Source.ID)
	}
}
