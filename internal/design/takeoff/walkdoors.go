package takeoff

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// doorstep is how far outside a door, in feet, to look for what it opens on.
const doorstep = 0.5

// Doorstep returns the point just outside a seat.
func Doorstep(seat shape.Seat) geom.Pt { return seat.Local(0, seat.Thickness/2+doorstep) }

// IsOuterDoor reports whether people can pass through the opening, and it is in an outer wall.
func (o Opening) IsOuterDoor() bool {
	return !o.Stray && o.Seat.Side >= 0 && catalogue.OpeningOf(o.Type).Passage
}

// WalkBeyond returns the height of the wall-walk on which a door in one of a building's stories opens, if there is one.
// A walk need not be level with the floor. The door takes a few steps up to one that meets its story higher up, and a
// few steps down to one that is less than a usual story below.
func (s *Structure) WalkBeyond(story int, o Opening) (model.Length, bool) {
	if s.Source.Type != model.Building || !o.IsOuterDoor() {
		return 0, false
	}
	tier := s.Tiers[story]
	for _, neighbours := range [2][]Neighbour{s.Behind, s.Front} {
		for _, n := range neighbours {
			walk := n.Last()
			inReach := tier.Base-shape.StoryHeight < walk.Top && walk.Top < tier.Top
			if n.Source.Type == model.Wall && inReach && walk.Occupied.Has(Doorstep(o.Seat)) {
				return walk.Top, true
			}
		}
	}
	return 0, false
}

// Sill returns the height of an opening's foot, which is that of its floor unless it opens on a higher wall-walk.
func (s *Structure) Sill(story int, o Opening) model.Length {
	walk, _ := s.WalkBeyond(story, o)
	return max(walk, s.Tiers[story].Base)
}

// showsWithWalk reports whether a door climbs to a wall-walk that the plan at height z looks down on.
func (s *Structure) showsWithWalk(story int, o Opening, z model.Length) bool {
	tier := s.Tiers[story]
	if z <= tier.Base || z > tier.Top {
		return false
	}
	sill := s.Sill(story, o)
	return tier.Base < sill && sill <= z
}
