package selection

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

// Sheet is a measured design, seen on one level.
type Sheet struct {
	Design *model.Design
	Survey *takeoff.Survey
	Level  model.Length
}

// At returns the topmost thing under a point. The pointer's reach is in feet.
func (s Sheet) At(p geom.Pt, reach float64) (Ref, bool) {
	box := geom.BoxOf(p).Grow(reach)
	slack := reach / 2
	// From far out, a few points span a whole tower, and its slits and stairs would take every click.
	const mostItemSlack = 2 // feet
	var under []Ref
	for _, r := range s.items(box) {
		if s.Region(r).Near(p, min(slack, mostItemSlack)) {
			under = append(under, r)
		}
	}
	if len(under) > 0 {
		return s.topmost(under, p), true
	}
	structures := Around(s.Survey, s.Level, box)
	for _, distance := range []float64{0, slack} {
		for _, shown := range structures {
			if shown.Shell.Occupied.Near(p, distance) {
				return Ref{ID: shown.Source.ID}, true
			}
		}
	}
	return s.backdropAt(p, slack)
}

// backdropAt returns the smallest backdrop at a point, so that a road or a mound can be picked off its hill.
func (s Sheet) backdropAt(p geom.Pt, slack float64) (Ref, bool) {
	under := slices.DeleteFunc(s.inOpen(true), func(r Ref) bool { return !s.Region(r).Near(p, slack) })
	if len(under) == 0 {
		return Ref{}, false
	}
	byArea := func(a, b Ref) int { return cmp.Compare(s.Region(a).Area(), s.Region(b).Area()) }
	return slices.MinFunc(under, byArea), true
}

// Inner returns the room or the side of a structure that a point is on.
func (s Sheet) Inner(id string, p geom.Pt) (Ref, bool) {
	shown, _ := Show(s.Survey.Structure(id), s.Level)
	if shown.Floor != nil && shown.Floor.Region.Has(p) {
		r := shown.Ref(Room, 0)
		r.At = p
		_, found := RoomAt(shown.Floor, p)
		return r, found
	}
	return shown.Ref(Side, shape.NearestSide(shown.Shell.Sides, p)), shown.Layer >= 0 && !shown.Shell.Inside.Has(p)
}

// Within returns what lies wholly in a box: structures, the items of other structures, and things in the open.
func (s Sheet) Within(box geom.Box) []Ref {
	var refs []Ref
	whole := map[string]bool{}
	for _, shown := range Around(s.Survey, s.Level, box) {
		if box.Holds(shown.Shell.Bounds) {
			refs = append(refs, Ref{ID: shown.Source.ID})
			whole[shown.Source.ID] = true
		}
	}
	for _, r := range append(s.items(box), s.inOpen(true)...) {
		if !whole[r.ID] && box.Holds(s.Region(r).Bounds()) {
			refs = append(refs, r)
		}
	}
	return refs
}

// inOpen returns the things in the open that the level shows: the backdrops, or else the others.
func (s Sheet) inOpen(backdrops bool) []Ref {
	var refs []Ref
	for _, c := range Collections {
		if c.isBackdrop() != backdrops {
			continue
		}
		for _, r := range c.Refs(s.Design) {
			if c.onLevel(s.Design, r, s.Level) {
				refs = append(refs, r)
			}
		}
	}
	return refs
}

// items returns the things that are picked before structures, among them all those near a box.
func (s Sheet) items(box geom.Box) []Ref {
	const overhang = 5 // feet that an item may stick out of its structure
	refs := s.inOpen(false)
	for _, shown := range Around(s.Survey, s.Level, box.Grow(overhang)) {
		if shown.Floor == nil && !shown.OnTop() {
			continue
		}
		add := func(kind Kind, count int) {
			for i := range count {
				refs = append(refs, shown.Ref(kind, i))
			}
		}
		contents := shape.Contents(shown.Source, shown.Layer)
		add(Opening, len(contents.Openings))
		add(Fixture, len(contents.Fixtures))
		add(Partition, len(contents.Partitions))
	}
	return refs
}

// Region returns the area that something covers on the plan.
func (s Sheet) Region(r Ref) geom.Region {
	if r.InOpen() {
		return CollectionOf(r).region(s, r)
	}
	m := s.Survey.Structure(r.ID)
	switch r.Kind {
	case Fixture:
		return geom.Region{shape.Footprint(shape.Contents(m.Source, r.Layer).Fixtures[r.Index])}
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
		room, _ := RoomAt(m.Floor(r.Layer), r.At)
		return room.Region
	default:
		shown, _ := Show(m, s.Level)
		return shown.Shell.Occupied
	}
}

// OnLevel reports whether the level shows a thing.
func (s Sheet) OnLevel(r Ref) bool {
	if r.InOpen() {
		return CollectionOf(r).onLevel(s.Design, r, s.Level)
	}
	_, shown := s.Survey.Structure(r.ID).LayerAt(s.Level)
	return shown
}

// Story returns the index of the story of a structure that is nearest to the level.
func (s Sheet) Story(structure *model.Structure) int {
	top := structure.Base
	for i := range structure.Stories {
		top += structure.Stories[i].Height
		if top > s.Level {
			return i
		}
	}
	return len(structure.Stories) - 1
}

// Figure returns the editable shape of a thing, if it has one.
func (s Sheet) Figure(r Ref) (figure.Figure, bool) {
	if r.InOpen() {
		return CollectionOf(r).figureOf(s.Design, r)
	}
	if r.Kind != Whole && r.Kind != Partition {
		return figure.Figure{}, false
	}
	structure := s.Design.Structure(r.ID)
	switch {
	case r.Kind == Partition:
		return figure.Figure{Path: shape.Pts(shape.Contents(structure, r.Layer).Partitions[r.Index].Path)}, true
	case structure.Outline == nil:
		return figure.Figure{Path: shape.Pts(structure.Path), Bends: structure.Bends, Closed: structure.Closed}, true
	case structure.Type == model.Excavation:
		return figure.Outlined(structure.Outline), true
	}
	return figure.Outlined(shape.StoryOutline(structure, s.Story(structure))), true
}
