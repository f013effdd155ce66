package access

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// stairTo proposes an outside stair up to a wall-walk. It runs along the wall on clear ground, in a yard if it can.
func (g *Graph) stairTo(walk *Space) (model.Fixture, bool) {
	const (
		width    = 4 * model.Foot
		shortest = 8 * model.Foot
		spacing  = 5 // feet between the places tried
	)
	edges := slices.Collect(walk.Region.Edges)
	slices.SortStableFunc(edges, func(a, b geom.Seg) int { return cmp.Compare(b.Len(), a.Len()) })
	stair := shape.NewFixture(model.Stairs)
	stair.Width = width
	for _, kind := range []SpaceKind{Yard, Country} {
		for _, length := range []model.Length{max(walk.Level, shortest), shortest} {
			stair.Length = length
			for _, edge := range edges {
				out := edge.Dir().Perp().Mul(-width.Feet() / 2)
				stair.Angle = model.Decimal(math.Round(math.Mod(edge.Dir().Angle()*180/math.Pi+450, 360))) * model.One
				for along := spacing + length.Feet()/2; along+length.Feet()/2 < edge.Len(); along += spacing {
					stair.At = shape.Point(edge.At(along / edge.Len()).Add(out))
					if g.isClearFor(stair, kind) {
						return stair, true
					}
				}
			}
		}
	}
	return model.Fixture{}, false
}

// isClearFor reports whether a stair would stand on open ground of one kind, clear of doors and other fixtures.
func (g *Graph) isClearFor(stair model.Fixture, kind SpaceKind) bool {
	const (
		clearance = 8   // feet
		inset     = 0.5 // feet; the stair's own side touches the wall
	)
	at := shape.Frame(stair)
	side := stair.Width.Feet()/2 - inset
	end := stair.Length.Feet()/2 + stride
	for along := -end; along <= end; along += stride {
		for _, across := range []float64{-side, side} {
			space := g.SpaceAt(at(across, along), 0)
			if space == Nowhere || g.Spaces[space].Kind != kind {
				return false
			}
		}
	}
	footprint := geom.Region{shape.Footprint(stair)}
	blocksDoor := func(link Link) bool {
		return link.Kind == Doorway && link.Level == 0 && footprint.Near(link.At, clearance)
	}
	isInTheWay := func(f model.Fixture) bool { return footprint.Near(shape.Pt(f.At), f.Length.Feet()/2+stride) }
	return !slices.ContainsFunc(g.Links, blocksDoor) && !slices.ContainsFunc(g.survey.Design.Fixtures, isInTheWay)
}

// WalkStairs proposes a stair for each piece of a structure's wall-walk that cannot be reached and has room for one.
// Pieces that lead to one another share a stair.
func (g *Graph) WalkStairs(m *takeoff.Structure) []model.Fixture {
	var stairs []model.Fixture
	groups := g.Groups(OnFoot)
	served := map[int]bool{Outside: true}
	for i, space := range g.SpacesOf(m) {
		if space.Kind != WallWalk || !space.IsWanted() || served[groups[i]] {
			continue
		}
		if stair, found := g.stairTo(space); found {
			stairs = append(stairs, stair)
			served[groups[i]] = true
		}
	}
	return stairs
}
