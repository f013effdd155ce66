// Package route finds the way from outside to a room, as a line that a person could walk.
package route

import (
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Way leads from outside to a room.
type Way struct {
	// Legs are in the order in which they are walked.
	Legs []Leg
	// Feet is the length of the legs on the plan, and the height of every stair.
	Feet float64
	// Wades means that it starts inside a moat or water that nothing crosses.
	Wades bool
}

// Leg is a part of a way that stays on one of the plan's levels.
type Leg struct {
	Level model.Length
	Path  []geom.Pt
	// Passes are the doors, gates and stairs that it takes, in order.
	Passes []Pass
}

// Pass is one link of a way, with the space that it leads into.
type Pass struct {
	Link access.Link
	Into *access.Space
}

// Find returns the shortest way on foot to a space of a graph, and false if there is none. It takes a secret door, or
// wades a moat, only if it must.
func Find(survey *takeoff.Survey, graph *access.Graph, room int) (Way, bool) {
	if graph.Groups(access.OnFoot)[room] != access.Outside {
		return Way{}, false
	}
	wading := newSite(survey, graph)
	dry := wading.keepingDry()
	for _, on := range []*site{dry, wading} {
		s := newSearch(on, room)
		if stops := s.run(); stops != nil {
			way := s.trace(stops)
			way.Wades = on == wading && dry.moated.Has(way.Legs[0].Path[0])
			return way, true
		}
	}
	return Way{}, false
}

// trace lays out the line through some stops.
func (s *search) trace(stops []int) Way {
	way := Way{Legs: []Leg{{Path: []geom.Pt{s.foothold(stops[0])}}}}
	for i := 1; i < len(stops); i++ {
		pair := [2]int{stops[i-1], stops[i]}
		leg := &way.Legs[len(way.Legs)-1]
		if !s.crosses(pair) {
			leg.Path = append(leg.Path, s.walks[pair]...)
			continue
		}
		from, to := s.stops[pair[0]], s.stops[pair[1]]
		into := s.graph.Spaces[to.space]
		leg.Path = append(leg.Path, from.near, to.near)
		leg.Passes = append(leg.Passes, Pass{Link: *to.link, Into: into})
		way.Feet += s.climb(to.link)
		if level := planLevel(into); level != leg.Level {
			way.Legs = append(way.Legs, Leg{Level: level, Path: []geom.Pt{to.near}})
		}
	}
	for i := range way.Legs {
		way.Legs[i].Path = slices.Compact(way.Legs[i].Path)
		way.Feet += lengthOf(way.Legs[i].Path)
	}
	return way
}

// planLevel returns the level of the plan that shows a space. A ditch is seen from the ground.
func planLevel(space *access.Space) model.Length {
	if space.Kind == access.Ditch {
		return 0
	}
	return space.Level
}
