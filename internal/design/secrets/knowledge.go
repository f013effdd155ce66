package secrets

import (
	"cmp"
	"fmt"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// knowledge says which spaces and ways the players do not know of.
type knowledge struct {
	graph *access.Graph
	// hidden matches graph.Spaces one for one.
	hidden []bool
	// spaces lists each structure's indexes in graph.Spaces.
	spaces map[*takeoff.Structure][]int
	// doorways holds the link that each door makes.
	doorways map[access.Item]access.Link
	// hiddenFixtures are the stairs and trapdoors that are secret, or lead to something hidden.
	hiddenFixtures map[access.Item]bool
	guesses        []string
}

func item(s *model.Structure, layer, index int) access.Item {
	return access.Item{Structure: s, Layer: layer, Index: index}
}

func discover(survey *takeoff.Survey) *knowledge {
	k := &knowledge{
		graph:          access.Build(survey),
		spaces:         map[*takeoff.Structure][]int{},
		doorways:       map[access.Item]access.Link{},
		hiddenFixtures: map[access.Item]bool{},
	}
	k.findHidden()
	for i, space := range k.graph.Spaces {
		k.spaces[space.Structure] = append(k.spaces[space.Structure], i)
	}
	for _, link := range k.graph.Links {
		switch link.Kind {
		case access.Doorway:
			k.doorways[link.Item] = link
		case access.Stair, access.Trapdoor:
			k.hiddenFixtures[link.Item] = k.betrays(link)
		default:
		}
	}
	return k
}

// findHidden hides every space that is secret, or that can be reached only by passing a secret.
func (k *knowledge) findHidden() {
	spaces := k.graph.Spaces
	connected := k.graph.Groups(func(access.Link) bool { return true })
	open := k.graph.Groups(func(link access.Link) bool {
		return !link.Secret && !spaces[link.From].Secret && !spaces[link.To].Secret
	})
	starts := k.starts(connected, open)
	k.hidden = make([]bool, len(spaces))
	guessed := map[int]bool{}
	for i, space := range spaces {
		start := starts[connected[i]]
		k.hidden[i] = space.Secret || open[i] != start
		if k.hidden[i] && !space.Secret && space.Kind == access.Room && start != access.Outside && !guessed[start] {
			guessed[start] = true
			k.guesses = append(k.guesses, fmt.Sprintf(
				"No way into %s is drawn, so Keepwright guessed which side of its secrets the players know. "+
					"Draw the door or stair that they use.", space.Structure.Source.Name))
		}
	}
}

// starts returns, for each group of connected spaces, the open group in it that the players know. That is the
// outside where it can be. A place with no way in drawn is no secret, so the players are taken to start in the
// part of it that is nearest to the ground, or else in the largest.
func (k *knowledge) starts(connected, open []int) map[int]int {
	type candidate struct {
		group int
		// remote is how far the group's nearest floor is from the ground.
		remote model.Length
		area   float64
	}
	candidates := make([]*candidate, len(open))
	for i, space := range k.graph.Spaces {
		if space.Secret {
			continue
		}
		remote := max(space.Level, -space.Level)
		if candidates[open[i]] == nil {
			candidates[open[i]] = &candidate{group: open[i], remote: remote}
		}
		c := candidates[open[i]]
		c.remote = min(c.remote, remote)
		c.area += space.Region.Area()
	}
	candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c == nil })
	slices.SortStableFunc(candidates, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(a.remote, b.remote), cmp.Compare(b.area, a.area))
	})
	starts := map[int]int{access.Outside: access.Outside}
	for _, c := range candidates {
		if _, chosen := starts[connected[c.group]]; !chosen {
			starts[connected[c.group]] = c.group
		}
	}
	return starts
}

func (k *knowledge) isHidden(space int) bool { return space != access.Nowhere && k.hidden[space] }

// betrays reports whether showing a link would give a secret away.
func (k *knowledge) betrays(link access.Link) bool {
	return link.Secret || k.isHidden(link.From) || k.isHidden(link.To)
}

// onlyHiddenRooms reports whether a structure has rooms, and the players know none of them.
func (k *knowledge) onlyHiddenRooms(m *takeoff.Structure) bool {
	found := false
	for _, i := range k.spaces[m] {
		if k.graph.Spaces[i].Kind != access.Room {
			continue
		}
		if !k.hidden[i] {
			return false
		}
		found = true
	}
	return found
}

// floorRooms are the rooms of one floor, or the pieces of one roof or wall-walk.
type floorRooms struct{ known, hidden []geom.Region }

func (k *knowledge) roomsOn(m *takeoff.Structure, layer int) floorRooms {
	var rooms floorRooms
	for _, i := range k.spaces[m] {
		space := k.graph.Spaces[i]
		isLedge := space.Kind == access.Roof && layer != shape.Own
		switch {
		case space.Layer != layer || isLedge:
		case k.hidden[i]:
			rooms.hidden = append(rooms.hidden, space.Region)
		default:
			rooms.known = append(rooms.known, space.Region)
		}
	}
	return rooms
}

func (r floorRooms) allHidden() bool { return len(r.hidden) > 0 && len(r.known) == 0 }

// hides reports whether a point is in a hidden room, or in a wall and nearer to a hidden room than to a known one.
func (r floorRooms) hides(p geom.Pt) bool {
	if len(r.hidden) == 0 {
		return false
	}
	known := slices.Concat(r.known...)
	hidden := slices.Concat(r.hidden...)
	return !known.Has(p) && (hidden.Has(p) || hidden.EdgeDist(p) < known.EdgeDist(p)-geom.Eps)
}

// hiddenIn reports whether a region holds one of the hidden rooms.
func (r floorRooms) hiddenIn(region geom.Region) bool { return holdsAny(region, r.hidden) }

// holdsAny reports whether a region holds one of some rooms, each of which is all in it or all out of it.
func holdsAny(region geom.Region, rooms []geom.Region) bool {
	const inset = 0.01
	return slices.ContainsFunc(rooms, func(room geom.Region) bool {
		edge := slices.MaxFunc(geom.Segments(room[0], true), func(a, b geom.Seg) int {
			return cmp.Compare(a.Len(), b.Len())
		})
		return region.Has(edge.At(0.5).Add(edge.Dir().Perp().Mul(inset)))
	})
}
