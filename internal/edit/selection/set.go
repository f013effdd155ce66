package selection

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

// Set is some selected things, with the sheet that they are on.
type Set struct {
	Sheet
	Refs []Ref
}

// Sole returns the selected thing, if there is just one.
func (s Set) Sole() (Ref, bool) {
	if len(s.Refs) != 1 {
		return Ref{}, false
	}
	return s.Refs[0], true
}

// SoleFigure returns the shape of the selection, if that is one thing and has one.
func (s Set) SoleFigure() (figure.Figure, bool) {
	if r, ok := s.Sole(); ok {
		return s.Figure(r)
	}
	return figure.Figure{}, false
}

// Movable returns a copy of the selection in which a room or a side is taken as its structure.
func (s Set) Movable() []Ref {
	refs := slices.Clone(s.Refs)
	for i, r := range refs {
		if !r.IsItem() {
			refs[i] = Ref{ID: r.ID}
		}
	}
	return refs
}

// Bounds returns the box around what Movable returns.
func (s Set) Bounds() geom.Box {
	box := geom.NoBox()
	for _, r := range s.Movable() {
		box = box.Join(s.Region(r).Bounds())
	}
	return box
}

// Structures returns the structures that are selected, whole or by a room or side, in design order.
func (s Set) Structures() []*takeoff.Structure {
	chosen := map[string]bool{}
	for _, r := range s.Refs {
		if !r.IsItem() {
			chosen[r.ID] = true
		}
	}
	var all []*takeoff.Structure
	for _, m := range s.Survey.Structures {
		if chosen[m.Source.ID] {
			all = append(all, m)
		}
	}
	return all
}

// Cargo is what goes when a selection is moved, copied or deleted.
type Cargo struct {
	// Structures are the selected ones and the turrets on them, in design order.
	Structures []*model.Structure
	// Loose are the items that go into whatever they land on, with the openings of the interior walls among them.
	Loose []Ref
	// InOpen are the things that stay in the open, each on its own level.
	InOpen []Ref
}

// Cargo sorts the selection by how each thing travels.
func (s Set) Cargo() Cargo {
	cargo := Cargo{Structures: s.withTurrets()}
	carried := IDs(cargo.Structures)
	// Fixtures stay in the open when they travel with structures, backdrops or fixtures of other levels.
	staysInOpen := len(cargo.Structures) > 0 || slices.ContainsFunc(s.Refs, func(r Ref) bool {
		return r.InOpen() && (r.Kind != Fixture || !s.OnLevel(r))
	})
	for _, r := range s.Refs {
		switch {
		case r.InOpen() && staysInOpen:
			cargo.InOpen = append(cargo.InOpen, r)
		case r.IsItem() && !carried[r.ID]:
			cargo.Loose = append(cargo.Loose, r)
			cargo.Loose = append(cargo.Loose, s.unselectedOpenings(r)...)
		}
	}
	return cargo
}

func (s Set) withTurrets() []*model.Structure {
	going := map[*model.Structure]bool{}
	queue := s.Structures()
	for i := 0; i < len(queue); i++ {
		going[queue[i].Source] = true
		for _, turret := range Turrets(queue[i]) {
			queue = append(queue, s.Survey.Structure(turret.ID))
		}
	}
	// A balcony goes with its building, and a bridge goes if both of its ends do.
	for _, m := range queue {
		for _, n := range slices.Concat(m.Behind, m.Front) {
			if near := s.Survey.Structure(n.Source.ID); near.Deck != nil && near.BorneOnlyBy(going) {
				going[near.Source] = true
			}
		}
	}
	var all []*model.Structure
	for _, structure := range s.Design.Structures {
		if going[structure] {
			all = append(all, structure)
		}
	}
	return all
}

// unselectedOpenings returns the openings of an interior wall that are not selected themselves.
func (s Set) unselectedOpenings(wall Ref) []Ref {
	if wall.Kind != Partition {
		return nil
	}
	var refs []Ref
	for i, o := range s.Survey.Structure(wall.ID).Floor(wall.Layer).Openings {
		r := Ref{ID: wall.ID, Kind: Opening, Layer: wall.Layer, Index: i}
		if o.Seat.Partition == wall.Index && !o.Stray && !slices.Contains(s.Refs, r) {
			refs = append(refs, r)
		}
	}
	return refs
}
