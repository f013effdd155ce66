// Package selection names the things in a design, finds them on the plan of a level, and says what goes along with
// them. It only reads the design that it is given.
package selection

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Kind is the sort of thing that a Ref points at.
type Kind string

// The kinds of thing in a structure. A List in a file of its own declares its own Kind.
const (
	Whole     Kind = ""
	Opening   Kind = "opening"
	Partition Kind = "partition"
	Fixture   Kind = "fixture"
	Side      Kind = "side"
	Room      Kind = "room"
)

// Ref points at a structure, at something on one of its layers, or at something in a Collection.
type Ref struct {
	// ID is the structure's, or empty for a thing that the design itself holds.
	ID    string
	Kind  Kind
	Layer int
	Index int
	// At is a point in a Room, which has no index until it is described.
	At geom.Pt
}

// IsWhole reports whether the thing is a structure.
func (r Ref) IsWhole() bool { return r.Kind == Whole }

// IsItem reports whether the thing can be moved and deleted by itself, as a structure's room or side cannot.
// A structure is not an item.
func (r Ref) IsItem() bool { return r.Kind != Whole && r.Kind != Side && r.Kind != Room }

// InOpen reports whether the design itself holds the thing, in a Collection.
func (r Ref) InOpen() bool { return r.ID == "" }

// All returns the whole design: every structure and everything in the open, on whatever level.
func All(d *model.Design) []Ref {
	var refs []Ref
	for _, s := range d.Structures {
		refs = append(refs, Ref{ID: s.ID})
	}
	for _, c := range Collections {
		refs = append(refs, c.Refs(d)...)
	}
	return refs
}

// Gather copies the openings, interior walls and fixtures that refs point at.
func Gather(d *model.Design, refs ...Ref) model.Contents {
	var items model.Contents
	for _, r := range refs {
		from := &model.Contents{Fixtures: d.Fixtures}
		if !r.InOpen() {
			from = shape.Contents(d.Structure(r.ID), r.Layer)
		}
		switch r.Kind {
		case Opening:
			items.Openings = append(items.Openings, from.Openings[r.Index])
		case Partition:
			items.Partitions = append(items.Partitions, from.Partitions[r.Index])
		case Fixture:
			items.Fixtures = append(items.Fixtures, from.Fixtures[r.Index])
		}
	}
	return items
}

// IDs returns the set of some structures' IDs.
func IDs(structures []*model.Structure) map[string]bool {
	ids := make(map[string]bool, len(structures))
	for _, s := range structures {
		ids[s.ID] = true
	}
	return ids
}
