package change

import (
	"cmp"
	"errors"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

// Mount puts an engine, such as "bfrpg/ballista", in the largest free space on top of a structure.
func Mount(structureID, engine string) document.Change {
	return func(x *document.Edit) error {
		m := x.Before.Survey.Structure(structureID)
		if m == nil || m.Source.Roof.Height > 0 || m.Source.Roof.Type == model.NoRoof {
			return errors.New("an engine needs a flat roof or a wall-walk")
		}
		deck := slices.Concat(m.Cap.Roof, slices.Concat(m.Cap.Walls...))
		var taken geom.Region
		for _, other := range m.Source.Fixtures {
			taken = append(taken, shape.Footprint(other))
		}
		free := geom.Union(deck).Minus(taken).Parts()
		if len(free) == 0 {
			return errors.New("there is no room left on top")
		}
		at, _ := slices.MaxFunc(free, func(a, b geom.Region) int { return cmp.Compare(a.Area(), b.Area()) }).Heart()
		fixture := shape.NewFixture(model.Engine)
		fixture.At = shape.Point(at)
		fixture.Engine = engine
		s := x.Touch(structureID)
		s.Fixtures = append(s.Fixtures, fixture)
		return nil
	}
}
