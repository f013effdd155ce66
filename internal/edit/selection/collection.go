package selection

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

// Collections are the lists of things that a design holds apart from its structures. A row here is all that a new
// kind of thing needs to be picked, boxed, moved, turned, reshaped, copied, saved in a part and deleted.
var Collections = []Collection{
	openFixtures,
	terrain,
}

var openFixtures = List[model.Fixture]{
	Kind:    Fixture,
	In:      func(d *model.Design) *[]model.Fixture { return &d.Fixtures },
	ShownOn: fixtureShownOn,
	Covers:  func(_ Sheet, f model.Fixture) geom.Region { return geom.Region{shape.Footprint(f)} },
	Moved:   func(m figure.Motion, f model.Fixture) model.Fixture { return m.Fixture(f) },
}

// fixtureShownOn reports whether a level shows a fixture in the open. An outside stair shows on the stories above too.
func fixtureShownOn(f model.Fixture, level model.Length) bool {
	return f.Level == level || shape.LeadsUp(f) && 0 <= f.Level && f.Level < level
}

// Collection is a List of any type. Its methods pass over the refs of other collections. Those that change a design
// give it a new slice, since the old one belongs to earlier versions.
type Collection interface {
	// Refs points at everything in the collection.
	Refs(d *model.Design) []Ref
	// Move moves some things where they are.
	Move(d *model.Design, refs []Ref, m figure.Motion)
	// Copy adds some things to another design, and points at the copies.
	Copy(to, from *model.Design, refs []Ref) []Ref
	// Delete removes some things.
	Delete(d *model.Design, refs []Ref)
	// SetFigure reshapes a thing that has a figure.
	SetFigure(d *model.Design, r Ref, f figure.Figure)

	holds(r Ref) bool
	isBackdrop() bool
	onLevel(d *model.Design, r Ref, level model.Length) bool
	region(s Sheet, r Ref) geom.Region
	figureOf(d *model.Design, r Ref) (figure.Figure, bool)
}

// CollectionOf returns the collection that holds a thing in the open.
func CollectionOf(r Ref) Collection {
	return Collections[slices.IndexFunc(Collections, func(c Collection) bool { return c.holds(r) })]
}

// List describes a slice in the design whose elements can be selected.
type List[T any] struct {
	Kind Kind
	// In finds the slice.
	In func(*model.Design) *[]T
	// Backdrop marks things that lie under the structures, and so are picked only where no structure is.
	Backdrop bool
	ShownOn  func(thing T, level model.Length) bool
	Covers   func(s Sheet, thing T) geom.Region
	Moved    func(m figure.Motion, thing T) T
	// Copied, if it is set, readies a copy to join a design, as by giving it a free ID.
	Copied func(to *model.Design, thing T) T
	// Figure and Reshaped give the things handles and a typed size. Both are nil for things that have none.
	Figure   func(thing T) figure.Figure
	Reshaped func(thing T, f figure.Figure) T
}

// Refs implements Collection.
func (l List[T]) Refs(d *model.Design) []Ref {
	refs := make([]Ref, len(*l.In(d)))
	for i := range refs {
		refs[i] = Ref{Kind: l.Kind, Index: i}
	}
	return refs
}

// Move implements Collection.
func (l List[T]) Move(d *model.Design, refs []Ref, m figure.Motion) {
	things := slices.Clone(*l.In(d))
	for _, r := range refs {
		if l.holds(r) {
			things[r.Index] = l.Moved(m, things[r.Index])
		}
	}
	*l.In(d) = things
}

// Copy implements Collection.
func (l List[T]) Copy(to, from *model.Design, refs []Ref) []Ref {
	var copies []Ref
	things := l.In(to)
	*things = slices.Clip(*things)
	for _, r := range refs {
		if !l.holds(r) {
			continue
		}
		thing := l.thing(from, r)
		if l.Copied != nil {
			thing = l.Copied(to, thing)
		}
		copies = append(copies, Ref{Kind: l.Kind, Index: len(*things)})
		*things = append(*things, thing)
	}
	return copies
}

// Delete implements Collection.
func (l List[T]) Delete(d *model.Design, refs []Ref) {
	gone := map[int]bool{}
	for _, r := range refs {
		if l.holds(r) {
			gone[r.Index] = true
		}
	}
	if len(gone) == 0 {
		return
	}
	var kept []T
	for i, thing := range *l.In(d) {
		if !gone[i] {
			kept = append(kept, thing)
		}
	}
	*l.In(d) = kept
}

// SetFigure implements Collection.
func (l List[T]) SetFigure(d *model.Design, r Ref, f figure.Figure) {
	things := slices.Clone(*l.In(d))
	things[r.Index] = l.Reshaped(things[r.Index], f)
	*l.In(d) = things
}

func (l List[T]) thing(d *model.Design, r Ref) T { return (*l.In(d))[r.Index] }

func (l List[T]) holds(r Ref) bool { return r.InOpen() && r.Kind == l.Kind }

func (l List[T]) isBackdrop() bool { return l.Backdrop }

func (l List[T]) onLevel(d *model.Design, r Ref, level model.Length) bool {
	return l.ShownOn(l.thing(d, r), level)
}

func (l List[T]) region(s Sheet, r Ref) geom.Region { return l.Covers(s, l.thing(s.Design, r)) }

func (l List[T]) figureOf(d *model.Design, r Ref) (figure.Figure, bool) {
	if l.Figure == nil {
		return figure.Figure{}, false
	}
	return l.Figure(l.thing(d, r)), true
}
