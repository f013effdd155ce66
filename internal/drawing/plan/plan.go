// Package plan draws one level of a design as an architect's plan.
package plan

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// Options say which plan to draw, and how.
type Options struct {
	Level model.Length
	// Ghost is another level to trace faintly, if HasGhost is set.
	Ghost    model.Length
	HasGhost bool
	// Scale is points per foot, and Origin is where the design's 0, 0 lies.
	Scale   float64
	Origin  geom.Pt
	Palette *mapstyle.Palette
	// TextSize is that of room names, in points; 0 leaves out the plan's own labels.
	TextSize float64
	// LabelRoom is the box, in feet, that typed labels must keep within. The zero box leaves them free, as on screen.
	LabelRoom geom.Box
}

// The passes, in painting order. Each pass is painted for every structure
// before the next, so that one's floor never hides another's wall.
const (
	yardPass = iota
	digEdgePass
	digFloorPass
	roofPass
	floorPass
	ghostPass
	wallPass
	symbolPass
	textPass
	passes
)

type layers [passes]draw.List

// Drawer draws plans, and keeps each structure's drawing for as long as the
// structure and the options stay the same. The zero value is ready.
type Drawer struct {
	options Options
	drawn   map[*takeoff.Structure]*layers
}

// Scene is a plan. The grid goes between its two lists.
type Scene struct{ Under, Over draw.List }

// Draw returns the plan of whatever reaches into a window, which is in feet.
func (d *Drawer) Draw(survey *takeoff.Survey, o Options, window geom.Box) Scene {
	const overreach = 40 // feet that a drawbridge or label may stand out from its structure
	if o != d.options {
		d.options, d.drawn = o, nil
	}
	kept := make(map[*takeoff.Structure]*layers, len(d.drawn))
	var seen []*takeoff.Structure
	for _, m := range survey.Structures {
		kept[m] = d.drawn[m]
		if m.Bounds.Grow(overreach).Touches(window) {
			seen = append(seen, m)
			if kept[m] == nil {
				kept[m] = drawStructure(m, o)
			}
		}
	}
	d.drawn = kept
	slices.SortStableFunc(seen, func(a, b *takeoff.Structure) int { return cmp.Compare(a.Last().Top, b.Last().Top) })

	outdoors := newArtist(o)
	for _, f := range survey.Design.Fixtures {
		if f.Level == o.Level || o.Level == takeoff.Sky && f.Level == 0 && !covered(seen, f) {
			outdoors.fixture(f, false)
		}
	}
	// The grid shows on floors, but not on roofs seen from above.
	gridPass := ghostPass
	if o.Level == takeoff.Sky {
		gridPass = roofPass
	}
	var scene Scene
	for pass := range passes {
		list := &scene.Over
		if pass < gridPass {
			list = &scene.Under
		}
		for _, m := range seen {
			*list = append(*list, kept[m][pass]...)
		}
		*list = append(*list, outdoors.layers[pass]...)
	}
	return scene
}

func covered(structures []*takeoff.Structure, f model.Fixture) bool {
	return slices.ContainsFunc(structures, func(m *takeoff.Structure) bool { return m.Cap.Roof.Has(shape.Pt(f.At)) })
}

// Draw returns a whole plan, over a grid within a frame if that is not empty.
// The frame is in feet.
func Draw(survey *takeoff.Survey, o Options, frame geom.Box) draw.List {
	o.LabelRoom = cmp.Or(o.LabelRoom, survey.Bounds().Join(frame))
	scene := new(Drawer).Draw(survey, o, survey.Bounds())
	list := scene.Under
	if !frame.Empty() {
		Grid(draw.NewPen(&list).Scaled(o.Scale, o.Origin), frame, o.Palette)
	}
	return append(list, scene.Over...)
}

// artist draws one structure.
type artist struct {
	Options
	*mapstyle.Palette
	layers *layers
}

func newArtist(o Options) *artist { return &artist{o, o.Palette, new(layers)} }

func (a *artist) pen(pass int) draw.Pen {
	return draw.NewPen(&a.layers[pass]).Scaled(a.Scale, a.Origin)
}

// weight returns a line's width: as given at a comfortable scale, finer on a distant view.
func (a *artist) weight(points float64) float64 { return points * min(max(a.Scale/4, 0.45), 1.25) }

func (a *artist) ink(points float64) draw.Style { return draw.Line(a.Ink, a.weight(points)) }

// detailed reports whether symbols are large enough to be worth drawing; paper shows finer ones.
func (a *artist) detailed() bool {
	return a.Scale >= 0.9 || a.Options.Palette == mapstyle.Print && a.Scale >= 0.4
}

func drawStructure(m *takeoff.Structure, o Options) *layers {
	a := newArtist(o)
	layer, shown := m.LayerAt(o.Level)
	if m.Source.Closed && m.Source.Type == model.Wall && o.Level >= 0 {
		a.pen(yardPass).Polygon(draw.Filled(a.Yard), shape.Pts(m.Source.Path)...)
	}
	switch {
	case !shown:
	case m.Source.Type == model.Excavation:
		a.excavation(m)
	case layer == shape.Own:
		a.top(m)
	case layer == shape.Attic:
		a.attic(m)
	default:
		a.story(m, layer)
	}
	a.stairsFromBelow(m)
	if o.HasGhost {
		a.ghost(m)
	}
	if shown && m.Source.Secret {
		a.pen(symbolPass).Region(m.Last().Occupied, draw.Line(a.Paper, a.weight(3)))
		a.pen(symbolPass).Region(m.Last().Occupied, draw.Line(a.Accent, a.weight(3)).Dashed(a.weight(6)))
	}
	return a.layers
}

func (a *artist) ghost(m *takeoff.Structure) {
	tier := m.TierAt(a.Ghost)
	if tier < 0 || tier == m.TierAt(a.Level) || m.OpenToSky() || !a.detailed() {
		return
	}
	pen, style := a.pen(ghostPass), draw.Line(mapstyle.Alpha(a.Selection, 0.4), 0.8).Dashed(3)
	if m.Source.Type == model.Excavation {
		pen.Region(m.Bottom.Region, style)
		return
	}
	// What stands on the same lines at this level would only hide the ghost.
	if now := m.TierAt(a.Level); now < 0 && a.Level < m.Base() || now >= 0 && m.Tiers[now].Shell != m.Tiers[tier].Shell {
		for _, wall := range m.Stories[tier].Walls {
			pen.Region(wall.Bands[0].Remains, style)
		}
	}
	if m.TierAt(a.Level) < 0 && m.Attic == nil {
		return
	}
	for _, p := range m.Stories[tier].Floor.Partitions {
		pen.Line(style, p.A, p.B)
	}
}
