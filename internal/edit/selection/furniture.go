package selection

import (
	"cmp"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/model"
)

// The depths at which things lie under the pointer. The least is picked first.
const (
	onTop = iota
	standingPiece
	nearbyPiece
	flatPiece
)

// topmost picks among some things at a point. Furniture is drawn under everything else, with rugs lowest of all and
// later pieces over earlier ones, and it is picked in the same order.
func (s Sheet) topmost(refs []Ref, p geom.Pt) Ref {
	depth := func(r Ref) (layer, order int) {
		if r.Kind != Fixture {
			return onTop, 0
		}
		f := Gather(s.Design, r).Fixtures[0]
		switch {
		case f.Type != model.Furniture:
			return onTop, 0
		case catalogue.PieceOf(f.Item).Flat:
			return flatPiece, -r.Index
		case !s.Region(r).Has(p):
			return nearbyPiece, -r.Index
		}
		return standingPiece, -r.Index
	}
	return slices.MinFunc(refs, func(a, b Ref) int {
		layerA, orderA := depth(a)
		layerB, orderB := depth(b)
		return cmp.Or(cmp.Compare(layerA, layerB), cmp.Compare(orderA, orderB))
	})
}
