package access

import (
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Lack is a plain want of one structure, whatever else stands in the way.
type Lack struct {
	Structure *takeoff.Structure
	// Story is 0 for a structure with no way in. Otherwise it is the index of a story to which no stair leads.
	Story int
}

// Lacks returns the buildings and closed walls that have no way in at all, and the lowest story of each building that
// has neither a stair from below nor a door of its own. Each lies at or behind one of the obstacles.
func (g *Graph) Lacks(obstacles []Obstacle) []Lack {
	if len(obstacles) == 0 {
		return nil
	}
	var lacks []Lack
	for _, o := range obstacles {
		if o.Cause == NoGate && o.Structure.Source.Closed {
			lacks = append(lacks, Lack{Structure: o.Structure})
		}
	}
	groups := g.Groups(OnFoot)
	opensOut := g.roomsThatOpenOut()
	for _, p := range g.placed {
		m := p.structure
		if m.Source.Type != model.Building || p.allIn(groups, Outside) {
			continue
		}
		stories := make([]storyAccess, len(m.Stories))
		anyWayIn := false
		for i, space := range g.SpacesOf(m) {
			if space.Kind == Room && space.Layer >= 0 && space.IsWanted() {
				story := &stories[space.Layer]
				story.groups = append(story.groups, groups[i])
				story.served = story.served || opensOut[i] || groups[i] == Outside
				anyWayIn = anyWayIn || story.served
			}
		}
		if !anyWayIn && m.Source.Base == 0 && len(stories[0].groups) > 0 {
			lacks = append(lacks, Lack{Structure: m})
		}
		for i := 1; i < len(stories); i++ {
			if len(stories[i].groups) > 0 && !stories[i].served && !stories[i].joins(stories[i-1]) {
				lacks = append(lacks, Lack{Structure: m, Story: i})
				break
			}
		}
	}
	return lacks
}

// storyAccess holds the groups of a story's rooms, and whether any is reached or has a door out of the building.
type storyAccess struct {
	groups []int
	served bool
}

func (s storyAccess) joins(other storyAccess) bool {
	below := make(map[int]bool, len(other.groups))
	for _, group := range other.groups {
		below[group] = true
	}
	for _, group := range s.groups {
		if below[group] {
			return true
		}
	}
	return false
}

// allIn reports whether every room of a part is in one group.
func (p placedPart) allIn(groups []int, group int) bool {
	for i, space := range p.spaces {
		if space.Kind == Room && groups[p.first+i] != group {
			return false
		}
	}
	return true
}

// roomsThatOpenOut marks the spaces that have a door or an open side to anything but their own structure.
func (g *Graph) roomsThatOpenOut() []bool {
	opensOut := make([]bool, len(g.Spaces))
	for _, link := range g.Links {
		if link.Kind == Stair || link.Kind == Trapdoor || link.From == Nowhere {
			continue
		}
		if link.To == Nowhere {
			opensOut[link.From] = true
		} else if g.Spaces[link.From].Structure != g.Spaces[link.To].Structure {
			opensOut[link.From] = true
			opensOut[link.To] = true
		}
	}
	return opensOut
}
