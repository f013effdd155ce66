package access

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// DoorTo proposes a door into a room, in the longest stretch of interior wall between it and a room that is reached.
func (g *Graph) DoorTo(room *Space) (model.Opening, bool) {
	const wall = 1 // the thickness of an interior wall, in feet
	groups := g.Groups(OnFoot)
	door := shape.NewOpening(model.Door)
	longest := door.Width.Feet()
	found := false
	for i, other := range g.SpacesOf(room.Structure) {
		if other.floor() != room.floor() || other.Kind != Room || groups[i] != Outside {
			continue
		}
		for edge := range room.Region.Edges {
			out := edge.Dir().Perp().Mul(-1)
			beyond := out.Mul(wall + pastFace)
			for _, shared := range other.Region.Inside(geom.Seg{A: edge.A.Add(beyond), B: edge.B.Add(beyond)}) {
				if shared.Len() >= longest {
					longest = shared.Len()
					door.At = shape.Point(shared.At(0.5).Sub(out.Mul(wall/2.0 + pastFace)))
					found = true
				}
			}
		}
	}
	return door, found
}

// StairFrom proposes a spiral stair in a room of a dungeon, under a place that is reached. It is as near to a wall as
// it can be, and comes up indoors if it can.
func (g *Graph) StairFrom(room *Space) (model.Fixture, bool) {
	const (
		cells    = 24
		doorRoom = 4 // feet kept clear before a door, above or below
	)
	var doors []geom.Pt
	for _, link := range g.Links {
		isOnTheWay := room.Level <= link.Level && link.Level <= 0
		if link.Kind == Doorway && isOnTheWay && room.bounds.Grow(doorRoom).Has(link.At) {
			doors = append(doors, link.At)
		}
	}
	groups := g.Groups(OnFoot)
	stair := shape.NewFixture(model.SpiralStairs)
	radius := stair.Width.Feet() / 2
	var best *Space
	least := 0.0
	for cell := range cells * cells {
		share := geom.XY(float64(cell%cells)+0.5, float64(cell/cells)+0.5).Mul(1.0 / cells)
		p := room.bounds.Min.Add(geom.XY(share.X*room.bounds.W(), share.Y*room.bounds.H()))
		gap := room.Region.EdgeDist(p)
		if gap < radius || !room.has(p) {
			continue
		}
		index := g.nearestBetween(room.Structure, p, room.Level, step)
		if index == Nowhere || groups[index] != Outside {
			continue
		}
		above := g.Spaces[index]
		isIndoors := above.Kind == Room
		if above.Kind == Ditch || isIndoors && above.Region.EdgeDist(p) < radius {
			continue
		}
		if slices.ContainsFunc(doors, func(door geom.Pt) bool { return door.Dist(p) < radius+doorRoom }) {
			continue
		}
		if best == nil || isIndoors && best.Kind != Room || isIndoors == (best.Kind == Room) && gap < least {
			best = above
			least = gap
			stair.At = shape.Point(p)
		}
	}
	return stair, best != nil
}
