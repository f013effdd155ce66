package editor

import (
	"cmp"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/plan"
	"keepwright/model"
)

// Kind is what a Ref points at.
type Kind int

// The things that can be selected.
const (
	Whole Kind = iota
	Opening
	Partition
	Fixture
	Side
	Room
)

// Ref points at a structure, or at something on one of its layers.
type Ref struct {
	// ID is the structure's, or empty for a fixture in the open.
	ID    string
	Kind  Kind
	Layer int
	Index int
	// At is a point in a Room, which has no index until it is described.
	At geom.Pt
}

func (r Ref) isItem() bool { return r.Kind == Opening || r.Kind == Partition || r.Kind == Fixture }

// Selection returns what is selected.
func (e *Editor) Selection() []Ref { return e.selection }

func (e *Editor) shownSelection() []Ref {
	if e.draft != nil {
		return e.draft.selection
	}
	return e.selection
}

// SelectAll selects the whole design: every structure and every fixture in the
// open, whether or not the level shown has it.
func (e *Editor) SelectAll() {
	e.SetTool(Tools[0])
	e.selection = nil
	for _, s := range e.state.Design.Structures {
		e.selection = append(e.selection, Ref{ID: s.ID})
	}
	for i := range e.state.Design.Fixtures {
		e.selection = append(e.selection, Ref{Kind: Fixture, Index: i})
	}
}

// selected returns the structures that are selected, whole or by a room or side, in design order.
func (e *Editor) selected() []*takeoff.Structure {
	ids := map[string]bool{}
	for _, r := range e.selection {
		ids[r.ID] = ids[r.ID] || !r.isItem()
	}
	var all []*takeoff.Structure
	for _, m := range e.state.Survey.Structures {
		if ids[m.Source.ID] {
			all = append(all, m)
		}
	}
	return all
}

// shown is a structure as the plan of one level has it.
type shown struct {
	*takeoff.Structure
	layer int
	// shell is the one cut by the plan, or the top one.
	shell *shape.Shell
	// floor is nil unless there is one at this very level.
	floor *takeoff.Floor
}

func show(m *takeoff.Structure, z model.Length) (shown, bool) {
	layer, ok := m.LayerAt(z)
	s := shown{m, layer, m.Last().Shell, m.Floor(layer)}
	if layer >= 0 {
		s.shell = m.Tiers[layer].Shell
	}
	if s.floor != nil && s.floor.Level != z && !m.OpenToSky() {
		s.floor = nil
	}
	return s, ok
}

// onTop reports whether the plan looks down on the structure's roof or wall-walk.
func (s shown) onTop() bool { return s.layer == shape.Own && s.Source.Type != model.Excavation }

func (s shown) ref(kind Kind, index int) Ref {
	return Ref{ID: s.Source.ID, Kind: kind, Layer: s.layer, Index: index}
}

// around returns the structures that the plan at z shows near a box, topmost first.
func around(survey *takeoff.Survey, z model.Length, box geom.Box) []shown {
	var all []shown
	for _, m := range slices.Backward(survey.Structures) {
		if !m.Bounds.Touches(box) {
			continue
		}
		if s, ok := show(m, z); ok {
			all = append(all, s)
		}
	}
	slices.SortStableFunc(all, func(a, b shown) int { return cmp.Compare(min(b.Last().Top, z+1), min(a.Last().Top, z+1)) })
	return all
}

// items returns the openings, fixtures and interior walls that the plan shows near a box.
func (e *Editor) items(box geom.Box) []Ref {
	var refs []Ref
	for i, f := range e.state.Design.Fixtures {
		if f.Level == e.level {
			refs = append(refs, Ref{Kind: Fixture, Index: i})
		}
	}
	for _, s := range around(e.state.Survey, e.level, box.Grow(5)) {
		if s.floor == nil && !s.onTop() {
			continue
		}
		c := shape.Contents(s.Source, s.layer)
		for _, list := range []struct {
			kind  Kind
			count int
		}{{Opening, len(c.Openings)}, {Fixture, len(c.Fixtures)}, {Partition, len(c.Partitions)}} {
			for i := range list.count {
				refs = append(refs, s.ref(list.kind, i))
			}
		}
	}
	return refs
}

// at returns the topmost thing under a point.
func (e *Editor) at(p geom.Pt) (Ref, bool) {
	box := geom.BoxOf(p).Grow(e.reach())
	for _, r := range e.items(box) {
		if e.region(e.state, r).Near(p, e.reach()/2) {
			return r, true
		}
	}
	for _, slack := range []float64{0, e.reach() / 2} {
		for _, s := range around(e.state.Survey, e.level, box) {
			if s.shell.Occupied.Near(p, slack) {
				return Ref{ID: s.Source.ID}, true
			}
		}
	}
	return Ref{}, false
}

// inner returns the room or the side of a structure that a point is on.
func (e *Editor) inner(id string, p geom.Pt) (Ref, bool) {
	s, _ := show(e.state.Survey.Structure(id), e.level)
	if s.floor != nil && s.floor.Region.Has(p) {
		r := s.ref(Room, 0)
		r.At = p
		_, found := roomAt(s.floor, p)
		return r, found
	}
	return s.ref(Side, shape.NearestSide(s.shell.Sides, p)), s.layer >= 0 && !s.shell.Inside.Has(p)
}

func roomAt(floor *takeoff.Floor, p geom.Pt) (takeoff.Room, bool) {
	for _, room := range floor.Rooms() {
		if room.Region.Has(p) {
			return room, true
		}
	}
	return takeoff.Room{}, false
}

// within returns what lies wholly in a box: structures, and items of the others.
func (e *Editor) within(box geom.Box) []Ref {
	var refs []Ref
	whole := map[string]bool{}
	for _, s := range around(e.state.Survey, e.level, box) {
		if box.Holds(s.shell.Bounds) {
			refs, whole[s.Source.ID] = append(refs, Ref{ID: s.Source.ID}), true
		}
	}
	for _, r := range e.items(box) {
		if !whole[r.ID] && box.Holds(e.region(e.state, r).Bounds()) {
			refs = append(refs, r)
		}
	}
	return refs
}

func fixtures(d *model.Design, r Ref) []model.Fixture {
	if r.ID == "" {
		return d.Fixtures
	}
	return shape.Contents(d.Structure(r.ID), r.Layer).Fixtures
}

// region returns the area that something covers on the plan.
func (e *Editor) region(state State, r Ref) geom.Region {
	if r.Kind == Fixture {
		return geom.Region{shape.Footprint(fixtures(state.Design, r)[r.Index])}
	}
	m := state.Survey.Structure(r.ID)
	switch r.Kind {
	case Opening:
		o := m.Floor(r.Layer).Openings[r.Index]
		if o.Stray {
			return geom.Region{geom.BoxOf(shape.Pt(o.At)).Grow(1).Ring()}
		}
		return geom.Region{plan.Gap(o)}
	case Partition:
		return geom.Band(shape.Pts(m.Floor(r.Layer).Contents.Partitions[r.Index].Path), false, 1)
	case Side:
		return m.Tiers[r.Layer].Sides[r.Index].Wall()
	case Room:
		room, _ := roomAt(m.Floor(r.Layer), r.At)
		return room.Region
	default:
		s, _ := show(m, e.level)
		return s.shell.Occupied
	}
}

func (e *Editor) bounds(refs []Ref) geom.Box {
	box := geom.NoBox()
	for _, r := range refs {
		box = box.Join(e.region(e.state, r).Bounds())
	}
	return box
}

// Reveal lights up the parts behind a bill line or a finding, on their own level.
func (e *Editor) Reveal(parts []costing.Part) {
	if len(parts) == 0 {
		return
	}
	first := parts[0]
	m := e.state.Survey.Structure(first.StructureID)
	if m == nil {
		return
	}
	e.SetTool(Tools[0])
	switch {
	case m.OpenToSky():
		e.level = 0
	case first.Element == costing.Ledge:
		e.level = m.Tiers[first.Story].Base
	case first.Story > 0:
		e.level = m.Tiers[first.Story-1].Base
	case first.Element == costing.Roofing || first.Element == costing.Parapet:
		e.level = takeoff.Sky
	case first.Element != costing.Whole && m.Attic != nil:
		e.level = m.Attic.Level
	default:
		e.level = m.Base()
	}
	e.selection, e.lit = []Ref{{ID: first.StructureID}}, parts
	if e.View.Size != (geom.Pt{}) && !e.View.Window().Holds(m.Bounds) {
		e.View.Fit(m.Bounds.Grow(20))
	}
}

// SelectedLines returns the bill's lines for the selected structure on the level shown.
func (e *Editor) SelectedLines() []costing.Line {
	if len(e.selection) != 1 || e.selection[0].ID == "" {
		return nil
	}
	r := e.selection[0]
	at := slices.IndexFunc(e.state.Design.Structures, func(s *model.Structure) bool { return s.ID == r.ID })
	layer, _ := e.state.Survey.Structures[at].LayerAt(e.level)
	only := map[Kind]costing.Element{Opening: costing.Walls, Side: costing.Walls, Partition: costing.Partitions, Room: costing.Flooring}[r.Kind]
	return slices.DeleteFunc(slices.Clone(e.state.Estimate.Structures[at].Lines), func(l costing.Line) bool {
		part := l.Parts[0]
		return part.Story != max(layer+1, 0) || r.Kind != Whole && part.Element != only
	})
}

// Deselect selects nothing, so that the inspector shows the design's own fields.
func (e *Editor) Deselect() {
	e.abandon()
	e.selection = nil
}
