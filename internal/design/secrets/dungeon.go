package secrets

import (
	"cmp"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// rock is the material of the walls that stand for undug ground.
const rock = "hard-stone"

// excavation returns what the players see of an excavation. One that is partly hidden is cut down to its known
// rooms, since even its outline would give the rest away.
func (c *copier) excavation(m *takeoff.Structure) []*model.Structure {
	rooms := c.roomsOn(m, shape.Own)
	if rooms.allHidden() || len(rooms.known) == 0 && c.insideHidden(m) {
		return nil
	}
	s := m.Source.Clone()
	s.Contents = c.contents(m, shape.Own, rooms)
	if len(rooms.hidden) == 0 {
		s.Partitions = append(s.Partitions, c.secretBulkheads(m)...)
		return []*model.Structure{s}
	}
	var inner geom.Region
	s.Partitions, inner = innerWalls(m.Bottom, slices.Concat(rooms.known...))
	s.Partitions = append(s.Partitions, c.secretBulkheads(m)...)

	hidden := slices.Concat(rooms.hidden...)
	walls := slices.Clone(m.Bottom.Partitions)
	for _, bulkhead := range m.AllBulkheads() {
		left, right := beside(bulkhead.Seg, hidden)
		if len(left)+len(right) > 0 {
			walls = append(walls, bulkhead)
		}
	}
	holes := m.Last().Inside.Minus(hidden, masonry(walls).Minus(inner)).Parts()
	var pieces []*model.Structure
	for _, hole := range holes {
		if !holdsAny(hole, rooms.known) {
			continue
		}
		piece := cutDown(s, hole)
		isEmpty := len(piece.Openings)+len(piece.Partitions)+len(piece.Fixtures)+len(piece.Rooms) == 0
		if isEmpty && c.insideKnown(m, hole) {
			continue // It is only the end of a hidden passage, where that overlaps a known room.
		}
		if len(pieces) > 0 {
			piece.ID = ""
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// innerWalls returns the stretches of a floor's walls that have known rooms on both sides, and the ground they cover.
func innerWalls(floor *takeoff.Floor, known geom.Region) ([]model.Partition, geom.Region) {
	var walls []model.Partition
	var covered geom.Region
	for _, wall := range inDrawnOrder(floor.Partitions) {
		var between []geom.Seg
		left, _ := beside(wall.Seg, known)
		for _, stretch := range left {
			_, right := beside(stretch, known)
			between = append(between, right...)
		}
		for _, stretch := range between {
			covered = append(covered, geom.Strip{Seg: stretch, Left: halfWall, Right: halfWall}.Ring())
		}
		source := floor.Contents.Partitions[wall.Index]
		for _, stretch := range joined(wall.Seg, between) {
			source.Path = shape.Points([]geom.Pt{stretch.A, stretch.B})
			if !source.Secret {
				walls = append(walls, source)
			}
		}
	}
	return walls, covered
}

// cutDown returns an excavation with a smaller hole, and with those of its contents that are in the hole.
func cutDown(s *model.Structure, hole geom.Region) *model.Structure {
	outside := func(p model.Point) bool { return !hole.Near(shape.Pt(p), 2*halfWall) }
	piece := s.Clone()
	piece.Openings = slices.DeleteFunc(piece.Openings, func(o model.Opening) bool { return outside(o.At) })
	piece.Partitions = slices.DeleteFunc(piece.Partitions, func(p model.Partition) bool { return outside(p.Path[0]) })
	piece.Fixtures = slices.DeleteFunc(piece.Fixtures, func(f model.Fixture) bool { return outside(f.At) })
	piece.Rooms = slices.DeleteFunc(piece.Rooms, func(r model.Room) bool { return outside(r.At) })

	edge := slices.MaxFunc(hole, func(a, b geom.Ring) int { return cmp.Compare(a.Area(), b.Area()) })
	piece.Path = nil
	piece.Closed = false
	piece.Width = 0
	piece.Outline = outlineAround(edge)
	// An outline has no holes, so hidden rooms that known ones surround are filled.
	for _, island := range (geom.Region{shape.Ring(piece.Outline)}).Minus(hole).Parts() {
		if island.Area() >= speck {
			piece.Partitions = append(piece.Partitions, fill(island, rock)...)
		}
	}
	return piece
}

// outlineAround returns a ring as an outline, or the box around it if it is too intricate to be one.
func outlineAround(ring geom.Ring) *model.Outline {
	const exact = 0.01 // square feet
	box := geom.BoxOf(ring...)
	_, touchesItself := ring.Crossing()
	if touchesItself || len(ring) > check.MaxPoints || box.W()*box.H()-ring.Area() < exact {
		return shape.Rect(box)
	}
	return &model.Outline{Polygon: shape.Points(fromLeastCorner(ring))}
}

// insideKnown reports whether a piece of an excavation lies all within neighbours that the players know.
func (c *copier) insideKnown(m *takeoff.Structure, piece geom.Region) bool {
	for _, n := range c.neighbours(m) {
		rooms := c.roomsOn(n, shape.Own)
		if len(rooms.known) > 0 && n.Base() < m.Last().Top && m.Base() < n.Last().Top {
			piece = piece.Minus(n.Last().Inside.Minus(rooms.hidden...))
		}
	}
	return piece.Area() < speck
}

// insideHidden reports whether a hidden room overlaps an excavation that has no floor left of its own.
func (c *copier) insideHidden(m *takeoff.Structure) bool {
	return slices.ContainsFunc(c.neighbours(m), func(n *takeoff.Structure) bool {
		hidden := slices.Concat(c.roomsOn(n, shape.Own).hidden...)
		return len(hidden.Within(m.Last().Inside)) > 0
	})
}

func (c *copier) neighbours(m *takeoff.Structure) []*takeoff.Structure {
	var measured []*takeoff.Structure
	for _, n := range slices.Concat(m.Behind, m.Front) {
		measured = append(measured, c.measured[n.Source])
	}
	return measured
}

// secretBulkheads returns plain walls for the secret doors between an excavation's known rooms and other known
// rooms. Without its door, such a junction would stand open.
func (c *copier) secretBulkheads(m *takeoff.Structure) []model.Partition {
	endsHere := func(space int) bool { return space != access.Nowhere && c.graph.Spaces[space].Structure == m }
	var walls []model.Partition
	for _, owner := range append(c.neighbours(m), m) {
		bulkheads := owner.Bulkheads()
		door := func(bulkhead takeoff.Partition) access.Link {
			return c.doorways[item(owner.Source, shape.Own, bulkhead.Index)]
		}
		for _, bulkhead := range bulkheads {
			link := door(bulkhead)
			bothKnown := !c.isHidden(link.From) && !c.isHidden(link.To)
			if !link.Secret || !bothKnown || !endsHere(link.From) && !endsHere(link.To) {
				continue
			}
			// A plain door in the same junction keeps the bulkhead in place.
			shared := slices.ContainsFunc(bulkheads, func(other takeoff.Partition) bool {
				return other.Seg == bulkhead.Seg && !door(other).Secret
			})
			if !shared && bulkhead.Len() >= shortestWall {
				walls = append(walls, partition(rock, bulkhead.A, bulkhead.B))
			}
		}
	}
	return walls
}
