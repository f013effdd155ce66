package overlay

import (
	"cmp"
	"image/color"
	"math"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/edit/selection"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Dimensions draws the overall size of what is on a level.
func (o *Overlay) Dimensions(survey *takeoff.Survey, level model.Length) {
	overall := geom.NoBox()
	for _, box := range survey.BoundsAt(level) {
		overall = overall.Join(box)
	}
	if !overall.Empty() {
		plan.Dimensions(o.pen, []geom.Box{overall}, o.palette.Note(noteTextSize), survey.Units())
	}
}

// Specks rings and names the structures that are too small to see at this zoom. One mark serves for those that are
// close together.
func (o *Overlay) Specks(survey *takeoff.Survey) {
	const (
		smallest = 4 // points, as are the rest
		ring     = 7
		nameRise = 2.5 * ring
		spacing  = 120
	)
	marked := map[geom.Pt]bool{}
	for _, m := range survey.Structures {
		if max(m.Bounds.W(), m.Bounds.H()) >= o.pen.Units(smallest) {
			continue
		}
		at := o.pen.Map(m.Bounds.Centre())
		cell := geom.XY(math.Floor(at.X/spacing), math.Floor(at.Y/spacing))
		if marked[cell] {
			continue
		}
		marked[cell] = true
		o.ring(m.Bounds.Centre(), ring)
		lettering := o.palette.Note(noteTextSize).Aligned(draw.Centre)
		o.pen.Points().Label(at.Add(geom.XY(0, -nameRise)), humanize.Brief(m.Source.Name), lettering)
	}
}

// Selection outlines what is selected. What the level does not show is dashed.
func (o *Overlay) Selection(selected selection.Set) {
	const weight, faintWeight, tint = 2, 1.2, 0.16
	colour := o.palette.Selection
	for _, r := range selected.Refs {
		style := draw.Line(colour, weight)
		switch {
		case !selected.OnLevel(r):
			style = draw.Line(colour, faintWeight).Dashed(dash)
		case r.Kind == selection.Room || r.Kind == selection.Side:
			style = style.On(mapstyle.Alpha(colour, tint))
		}
		o.pen.Region(selected.Region(r), style)
	}
}

// Lit makes the parts behind a bill line or a finding glow, if they are on the level.
func (o *Overlay) Lit(survey *takeoff.Survey, level model.Length, parts []costing.Part) {
	const weight, tint = 2.5, 0.55
	amber := color.NRGBA{R: 0xff, G: 0xb3, B: 0x1a, A: 0xff}
	glow := draw.Line(amber, weight).On(mapstyle.Alpha(amber, tint))
	for _, part := range parts {
		if mound := survey.Ground.Feature(part.StructureID); mound != nil {
			o.pen.Region(mound.Foot, glow)
			continue
		}
		m := survey.Structure(part.StructureID)
		layer, _ := m.LayerAt(level)
		if part.Story == 0 || part.Story == layer+1 || part.Element == costing.Ledge {
			o.pen.Region(PartRegion(m, part), glow)
		}
	}
}

// PartLevel returns the level on which a part of a structure is best seen.
func PartLevel(m *takeoff.Structure, part costing.Part) model.Length {
	switch {
	case m.OpenToSky():
		return 0
	case part.Element == costing.Ledge:
		return m.Tiers[part.Story].Base
	case part.Story > 0:
		return m.Tiers[part.Story-1].Base
	case part.Element == costing.Roofing || part.Element == costing.Parapet:
		return takeoff.Sky
	case part.Element != costing.Whole && m.Attic != nil:
		return m.Attic.Level
	}
	return m.Base()
}

// PartRegion returns the area that a part of a structure covers on the plan.
func PartRegion(m *takeoff.Structure, part costing.Part) geom.Region {
	floor := cmp.Or(m.Attic, m.Bottom)
	if part.Story > 0 {
		floor = &m.Stories[part.Story-1].Floor
	}
	var pieces geom.Region
	for _, stretch := range pricing.SpotOf(part).Stretches {
		pieces = append(pieces, stretch.Region...)
	}
	if len(pieces) > 0 {
		return pieces
	}
	switch part.Element {
	case costing.Walls:
		if part.Story == 0 {
			return m.Last().Occupied
		}
		for _, wall := range m.Stories[part.Story-1].Walls {
			pieces = append(pieces, wall.Bands[0].Remains...)
		}
		return pieces.Minus(plan.Gaps(floor.Openings))
	case costing.Flooring, costing.Digging:
		return floor.Region
	case costing.Partitions:
		for _, partition := range floor.Partitions {
			pieces = append(pieces, partition.Masonry())
		}
	case costing.Parapet:
		for _, battlement := range m.Battlements() {
			pieces = append(pieces, battlement.Plan)
		}
	case costing.Ledge:
		return m.Stories[part.Story-1].Ledge
	case costing.Roofing:
		return m.Cap.Roof
	case costing.Whole:
		return m.Tiers[0].Occupied
	}
	return geom.Union(pieces)
}
