package editor

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
)

// overlay draws what belongs to editing and not to the design.
type overlay struct {
	pen draw.Pen
	*mapstyle.Palette
	// screen is the visible area, in points.
	screen geom.Box
}

// Scene draws the plan as the window shows it, in points from the design's
// 0, 0, so that panning leaves it unchanged. It covers the view and a margin in points.
func (e *Editor) Scene(palette *mapstyle.Palette, margin float64) plan.Scene {
	state, level := e.Shown(), e.level
	options := plan.Options{Level: level, Scale: e.View.Scale, Palette: palette, TextSize: 12}
	options.Ghost, options.HasGhost = e.ghost()
	if e.draft != nil && e.gesture.busy() && e.draft.level < 0 && level >= 0 { // digging from above ground
		options.Level, options.Ghost, options.HasGhost = e.draft.level, 0, true
	}
	window := e.View.Window()
	scene := e.drawer.Draw(state.Survey, options, window.Grow(margin/e.View.Scale))

	o := &overlay{pen: draw.NewPen(&scene.Over).Scaled(e.View.Scale, geom.Pt{}), Palette: palette}
	o.screen = geom.Box{Min: o.pen.Map(window.Min), Max: o.pen.Map(window.Max)}
	overall := geom.NoBox()
	for _, box := range state.Survey.BoundsAt(options.Level) {
		overall = overall.Join(box)
	}
	if !overall.Empty() {
		plan.Dimensions(o.pen, []geom.Box{overall}, palette.Note(11))
	}
	e.paintSpecks(o, state.Survey)
	e.paintLit(o)
	e.paintSelection(o, state)
	e.paintPointer(o, e.gesture.paint(e, o))
	return scene
}

// Overview draws the whole of the level shown to fit a box, with what Reveal has lit.
func (e *Editor) Overview(box geom.Box, palette *mapstyle.Palette) (list draw.List) {
	options := plan.Fitted(e.state.Survey, box, palette)
	options.Level = e.level
	list = plan.Draw(e.state.Survey, options, geom.NoBox())
	e.paintLit(&overlay{pen: draw.NewPen(&list).Scaled(options.Scale, options.Origin), Palette: palette})
	return list
}

// paintSpecks rings and names the structures that are too small to see at this
// zoom. One mark serves for those close together.
func (e *Editor) paintSpecks(o *overlay, survey *takeoff.Survey) {
	const (
		speck   = 4 // points, as are the rest
		ring    = 7
		spacing = 120
	)
	marked := map[geom.Pt]bool{}
	for _, m := range survey.Structures {
		if extent(m.Bounds)*e.View.Scale >= speck {
			continue
		}
		at := o.pen.Map(m.Bounds.Centre())
		cell := geom.XY(math.Floor(at.X/spacing), math.Floor(at.Y/spacing))
		if marked[cell] {
			continue
		}
		marked[cell] = true
		o.pen.Circle(m.Bounds.Centre(), o.pen.Units(ring), draw.Line(o.Accent, 1.5))
		o.pen.Points().Label(at.Add(geom.XY(0, -2.5*ring)), humanize.Brief(m.Source.Name), o.Note(11).Aligned(draw.Centre))
	}
}

func (e *Editor) paintSelection(o *overlay, state State) {
	selection := e.shownSelection()
	for _, r := range selection {
		style := draw.Line(o.Selection, 2)
		if r.Kind == Room || r.Kind == Side {
			style = style.On(mapstyle.Alpha(o.Selection, 0.16))
		}
		if !e.onLevel(state, r) {
			style = draw.Line(o.Selection, 1.2).Dashed(4)
		}
		o.pen.Region(e.region(state, r), style)
	}
	f, ok := e.soleFigure(state, selection)
	if !ok || e.tool != Tools[0] {
		return
	}
	for _, h := range f.handles() {
		o.handle(h.at, h.kind == sideHandle && !f.isRect())
	}
	if box := f.bounds(); f.outline != nil && !e.Busy() {
		o.tag(o.pen.Map(geom.XY(box.Centre().X, box.Min.Y)).Add(geom.XY(0, -20)), describe(f.outline), draw.Centre, o.Selection)
	}
}

// onLevel reports whether the level shown has something that is selected.
func (e *Editor) onLevel(state State, r Ref) bool {
	if r.ID == "" {
		return state.Design.Fixtures[r.Index].Level == e.level
	}
	_, shown := state.Survey.Structure(r.ID).LayerAt(e.level)
	return shown
}

func (e *Editor) paintLit(o *overlay) {
	glow := color.NRGBA{R: 0xff, G: 0xb3, B: 0x1a, A: 0xff}
	for _, part := range e.lit {
		m := e.state.Survey.Structure(part.StructureID)
		if layer, _ := m.LayerAt(e.level); part.Story == 0 || part.Story == layer+1 || part.Element == costing.Ledge {
			o.pen.Region(partRegion(m, part), draw.Line(glow, 2.5).On(mapstyle.Alpha(glow, 0.55)))
		}
	}
}

func partRegion(m *takeoff.Structure, part costing.Part) (region geom.Region) {
	floor := cmp.Or(m.Attic, m.Bottom)
	if part.Story > 0 {
		floor = &m.Stories[part.Story-1].Floor
	}
	switch part.Element {
	case costing.Walls:
		if part.Story == 0 {
			return m.Last().Occupied
		}
		for _, wall := range m.Stories[part.Story-1].Walls {
			region = append(region, wall.Bands[0].Remains...)
		}
		return region.Minus(plan.Gaps(floor.Openings))
	case costing.Flooring, costing.Digging:
		return floor.Region
	case costing.Partitions:
		for _, p := range floor.Partitions {
			region = append(region, p.Masonry())
		}
	case costing.Parapet:
		for _, b := range m.Battlements() {
			region = append(region, b.Plan)
		}
	case costing.Ledge:
		return m.Stories[part.Story-1].Ledge
	case costing.Roofing:
		return m.Cap.Roof
	case costing.Whole:
		return m.Tiers[0].Occupied
	}
	return geom.Union(region)
}

// paintPointer marks the snap, and puts the size and the change of price beside the pointer.
func (e *Editor) paintPointer(o *overlay, reading string) {
	if at := e.snapped.at; e.snapped.ok && e.snapped.to != "" {
		o.pen.Circle(at, o.pen.Units(6), draw.Line(o.Accent, 1.5))
	} else if e.snapped.ok {
		o.pen.Circle(at, o.pen.Units(2.5), draw.Filled(o.Selection))
	}
	if e.typed != "" {
		reading = e.typed + "_"
	}
	if change := e.Shown().Estimate.Total - e.state.Estimate.Total; change != 0 {
		reading += "   " + humanize.Change(change, e.book().Coin)
	}
	at, colour := o.pen.Map(e.pointer.At).Add(geom.XY(16, 24)), o.Selection
	if !e.hovering {
		at = o.screen.Centre()
	}
	if e.notice != "" {
		colour = o.Accent
	}
	if reading = strings.TrimSpace(reading); reading != "" {
		o.tag(o.keepOnScreen(at, reading), reading, draw.Left, colour)
	}
}

func (o *overlay) tagType() draw.Type { return draw.Type{Font: draw.Sans, Size: 12, Colour: o.Paper} }

func (o *overlay) keepOnScreen(at geom.Pt, text string) geom.Pt {
	return geom.XY(min(at.X, o.screen.Max.X-o.tagType().Width(text)-20), min(at.Y, o.screen.Max.Y-14))
}

// tag draws text on a coloured plate, at a position in points.
func (o *overlay) tag(at geom.Pt, text string, align draw.Align, colour color.NRGBA) {
	const pad, height = 8, 21
	width := o.tagType().Width(text) + 2*pad
	box := geom.Rect(math.Round(at.X-width*float64(align)), math.Round(at.Y-height/2), width, height)
	o.pen.Points().RoundedBox(box, 4, draw.Filled(colour))
	o.pen.Points().Label(box.Centre(), text, o.tagType().Aligned(draw.Centre))
}

func (o *overlay) guide(path []geom.Pt, closed bool) {
	if style := draw.Line(o.Selection, 1).Dashed(4); closed {
		o.pen.Polygon(style, path...)
	} else {
		o.pen.Line(style, path...)
	}
}

func (o *overlay) handle(at geom.Pt, round bool) {
	if style, size := draw.Line(o.Selection, 1.4).On(o.Floor), o.pen.Units(3.8); round {
		o.pen.Circle(at, size, style)
	} else {
		o.pen.Box(geom.BoxOf(at).Grow(size), style)
	}
}
