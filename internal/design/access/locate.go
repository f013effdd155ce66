package access

import (
	"iter"
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// few is room for the structures or yards that usually lie at one place. A list that short stays on the stack.
const few = 8

// SpaceAt returns the index of the space that the plan of a level shows at a point, or Nowhere.
func (g *Graph) SpaceAt(p geom.Pt, level model.Length) int { return g.spaceAt(nil, p, level) }

// spaceAt returns the index of the space in which someone at a point and a level stands, or Nowhere.
func (g *Graph) spaceAt(on *takeoff.Structure, p geom.Pt, level model.Length) int {
	found := Nowhere
	onLevel := func(space *Space) bool {
		return withinStep(space.levelFrom(on), level) || space.dug() && space.Structure.TierAt(level) >= 0
	}
	for i, space := range g.spacesOver(p, onLevel) {
		// A turret's room is preferred to the roof that it stands on.
		if found == Nowhere || space.Kind == Room && g.Spaces[found].Kind != Room {
			found = i
		}
	}
	if found == Nowhere && g.meetsGround(on, p, level) && !g.builtAt(nil, p, 0) {
		return g.groundAt(p)
	}
	return found
}

func (s *Space) dug() bool { return s.Structure != nil && s.Structure.Bottom != nil }

// spacesOver yields the structures' spaces whose plan holds a point, among those that pass a quicker test.
func (g *Graph) spacesOver(p geom.Pt, wanted func(*Space) bool) iter.Seq2[int, *Space] {
	return func(yield func(int, *Space) bool) {
		for _, place := range g.structures.AppendTouching(make([]int, 0, few), geom.BoxOf(p)) {
			part := g.placed[place]
			for i, space := range part.spaces {
				if wanted(space) && space.has(p) && !yield(part.first+i, space) {
					return
				}
			}
		}
	}
}

// builtAt reports whether a building or a wall takes up a point just above a level.
func (g *Graph) builtAt(on *takeoff.Structure, p geom.Pt, level model.Length) bool {
	for _, place := range g.structures.AppendTouching(make([]int, 0, few), geom.BoxOf(p)) {
		m := g.placed[place].structure
		tier := m.TierAt(level - riseTo(on, m.Source, m.Ground))
		if m.Bottom == nil && tier >= 0 && m.Tiers[tier].Occupied.Has(p) {
			return true
		}
	}
	return false
}

// nearestBetween returns the space over or under a point whose floor is nearest to one level, but not at it, and
// is no farther than another level. The open ground counts as a floor.
func (g *Graph) nearestBetween(on *takeoff.Structure, p geom.Pt, from, to model.Length) int {
	found := Nowhere
	nearer := func(level model.Length) bool {
		return level != from && min(from, to) <= level && level <= max(from, to)
	}
	if ground := g.groundLevel(on, p); nearer(ground) && !g.builtAt(nil, p, 0) {
		found = g.groundAt(p)
		to = ground
	}
	for i, space := range g.spacesOver(p, func(space *Space) bool { return nearer(space.levelFrom(on)) }) {
		if found == Nowhere || space.levelFrom(on) != to || space.Kind == Room {
			found = i
			to = space.levelFrom(on)
		}
	}
	return found
}

// landingUnder returns the roof, walk or ground that lies under a point in the air, or Nowhere for any other point.
func (g *Graph) landingUnder(on *takeoff.Structure, p geom.Pt, level model.Length) int {
	if level <= g.groundLevel(on, p) || g.builtAt(on, p, level) {
		return Nowhere
	}
	under := g.nearestBetween(on, p, level, g.groundLevel(on, p))
	if under != Nowhere && g.Spaces[under].Kind == Room && g.Spaces[under].Structure.Source.Roof.Type != model.NoRoof {
		return Nowhere // A pitched roof is in between.
	}
	return under
}

// farEnd returns the space that a stair or a trapdoor leads to from a point.
func (g *Graph) farEnd(on *takeoff.Structure, link Link, p geom.Pt) int {
	s := link.Item.Structure
	switch {
	case link.Kind == Trapdoor:
		return g.nearestBetween(on, p, link.Level, math.MinInt64)
	case s != nil && s.Type == model.Wall && link.Item.Layer >= 0:
		// A stair in a wall goes past its courses to the top.
		return g.spaceAt(on, p, s.Top())
	case s != nil && link.Item.Layer >= 0:
		return g.spaceAt(on, p, link.Level+s.Stories[link.Item.Layer].Height)
	case link.Item.Layer == shape.Attic:
		return g.nearestBetween(on, p, link.Level, link.Level+s.Roof.Height)
	case link.Level < g.groundLevel(on, p):
		return g.nearestBetween(on, p, link.Level, g.groundLevel(on, p)+step)
	}
	return g.nearestBetween(on, p, link.Level, math.MaxInt64)
}

// firstFound returns the first space that a search finds at some points, or Nowhere.
func firstFound(points []geom.Pt, search func(geom.Pt) int) int {
	for _, p := range points {
		if found := search(p); found != Nowhere {
			return found
		}
	}
	return Nowhere
}
