package access

import (
	"iter"
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// few is room for the structures or yards that usually lie at one place. A list that short stays on the stack.
const few = 8

// SpaceAt returns the index of the space in which someone at a point and a level stands, or Nowhere.
func (g *Graph) SpaceAt(p geom.Pt, level model.Length) int {
	found := Nowhere
	onLevel := func(space *Space) bool {
		return withinStep(space.Level, level) || space.dug() && space.Structure.TierAt(level) >= 0
	}
	for i, space := range g.spacesOver(p, onLevel) {
		// A turret's room is preferred to the roof that it stands on.
		if found == Nowhere || space.Kind == Room && g.Spaces[found].Kind != Room {
			found = i
		}
	}
	if found == Nowhere && withinStep(level, groundLevel(p)) && !g.builtAt(p, groundLevel(p)) {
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
func (g *Graph) builtAt(p geom.Pt, level model.Length) bool {
	for _, place := range g.structures.AppendTouching(make([]int, 0, few), geom.BoxOf(p)) {
		m := g.placed[place].structure
		tier := m.TierAt(level)
		if m.Bottom == nil && tier >= 0 && m.Tiers[tier].Occupied.Has(p) {
			return true
		}
	}
	return false
}

// nearestBetween returns the space over or under a point whose floor is nearest to one level, but not at it, and
// is no farther than another level. The open ground counts as a floor.
func (g *Graph) nearestBetween(p geom.Pt, from, to model.Length) int {
	found := Nowhere
	nearer := func(level model.Length) bool {
		return level != from && min(from, to) <= level && level <= max(from, to)
	}
	if ground := groundLevel(p); nearer(ground) && !g.builtAt(p, ground) {
		found = g.groundAt(p)
		to = ground
	}
	for i, space := range g.spacesOver(p, func(space *Space) bool { return nearer(space.Level) }) {
		if found == Nowhere || space.Level != to || space.Kind == Room {
			found = i
			to = space.Level
		}
	}
	return found
}

// landingUnder returns the roof, walk or ground that lies under a point in the air, or Nowhere for any other point.
func (g *Graph) landingUnder(p geom.Pt, level model.Length) int {
	if level <= groundLevel(p) || g.builtAt(p, level) {
		return Nowhere
	}
	under := g.nearestBetween(p, level, groundLevel(p))
	if under != Nowhere && g.Spaces[under].Kind == Room && g.Spaces[under].Structure.Source.Roof.Type != model.NoRoof {
		return Nowhere // A pitched roof is in between.
	}
	return under
}

// farEnd returns the space that a stair or a trapdoor leads to from a point.
func (g *Graph) farEnd(link Link, p geom.Pt) int {
	s := link.Item.Structure
	switch {
	case link.Kind == Trapdoor:
		return g.nearestBetween(p, link.Level, math.MinInt64)
	case s != nil && link.Item.Layer >= 0:
		return g.SpaceAt(p, link.Level+s.Stories[link.Item.Layer].Height)
	case link.Item.Layer == shape.Attic:
		return g.nearestBetween(p, link.Level, link.Level+s.Roof.Height)
	case link.Level < groundLevel(p):
		return g.nearestBetween(p, link.Level, groundLevel(p)+step)
	}
	return g.nearestBetween(p, link.Level, math.MaxInt64)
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
