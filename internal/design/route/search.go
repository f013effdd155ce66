package route

import (
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// These are added to a way's length in feet, only to choose between ways.
const (
	// secretPenalty keeps the way off secret doors unless it needs one.
	secretPenalty = 1e6
	// archPenalty has the gate named, and not the entrance that it hangs in.
	archPenalty = 0.01
)

// stop is a place in a space: one end of a link, the room sought, or the far end of a bridge.
type stop struct {
	space int
	// near is where the thing is, which for a door is inside its wall.
	near geom.Pt
	// link is nil, and across is 0, unless the stop is one end of a link. Across is then the stop at its other end.
	link   *access.Link
	across int
}

// goal is the index of the stop in the room sought.
const goal = 0

// search looks for the shortest way from a room out to the open country.
type search struct {
	*site
	stops   []stop
	inSpace map[int][]int
	// footholds and walks are worked out only for the stops that promise to be on the way. A nil walk is barred.
	footholds map[int]geom.Pt
	walks     map[[2]int][]geom.Pt
}

func newSearch(on *site, room int) *search {
	s := &search{site: on, inSpace: map[int][]int{}, footholds: map[int]geom.Pt{}, walks: map[[2]int][]geom.Pt{}}
	s.add(stop{space: room, near: on.graph.Spaces[room].Heart()})
	for i := range on.graph.Links {
		link := &on.graph.Links[i]
		if link.From == access.Nowhere || link.To == access.Nowhere || !access.OnFoot(*link) {
			continue
		}
		foot, head := endsOf(on.graph, link)
		first := len(s.stops)
		s.add(stop{space: link.From, near: foot, link: link, across: first + 1})
		s.add(stop{space: link.To, near: head, link: link, across: first})
	}
	for _, p := range on.approaches {
		s.add(stop{space: access.Outside, near: p})
	}
	return s
}

func (s *search) add(place stop) {
	s.inSpace[place.space] = append(s.inSpace[place.space], len(s.stops))
	s.stops = append(s.stops, place)
}

// endsOf returns where a link is stepped on and off. They differ only for a straight stair.
func endsOf(g *access.Graph, link *access.Link) (foot, head geom.Pt) {
	if link.Kind != access.Stair {
		return link.At, link.At
	}
	f := g.Fixture(link.Item)
	if f.Type == model.SpiralStairs {
		return link.At, link.At
	}
	at := shape.Frame(f)
	return at(0, f.Length.Feet()/2), at(0, -f.Length.Feet()/2)
}

func (s *search) foothold(i int) geom.Pt {
	p, known := s.footholds[i]
	if !known {
		p = s.floorOf(s.stops[i].space).foothold(s.stops[i].near)
		s.footholds[i] = p
	}
	return p
}

// run returns the stops of the shortest way, from outside to the room, or nil. It takes every walk across a space to
// be straight until a way depends on it, and then measures that walk and looks again.
func (s *search) run() []int {
	const mostRounds = 200 // After so many, a way that can be walked will do even if it is not the shortest.
	for round := 0; ; round++ {
		way := s.shortest()
		changed := false
		barred := false
		for i := 1; i < len(way); i++ {
			pair := [2]int{way[i-1], way[i]}
			if _, known := s.walks[pair]; known || s.crosses(pair) {
				continue
			}
			s.walks[pair] = s.floorOf(s.stops[way[i]].space).walk(s.foothold(pair[0]), s.foothold(pair[1]))
			changed = true
			barred = barred || s.walks[pair] == nil
		}
		if !changed || round >= mostRounds && !barred {
			return way
		}
		if round >= 2*mostRounds {
			return nil
		}
	}
}

// crosses reports whether two stops are the ends of one link.
func (s *search) crosses(pair [2]int) bool {
	return s.stops[pair[0]].link != nil && s.stops[pair[0]].across == pair[1]
}

// shortest is Dijkstra's search from the room, over the lengths known so far. A walk always follows a link, so that
// the way never stops by a door without passing it.
func (s *search) shortest() []int {
	cost := slices.Repeat([]float64{math.Inf(1)}, len(s.stops))
	next := make([]int, len(s.stops))
	cost[goal] = 0
	open := []int{goal}
	best := math.Inf(1)
	var start []int
	for len(open) > 0 {
		at := 0
		for i, candidate := range open {
			if cost[candidate] < cost[open[at]] {
				at = i
			}
		}
		here := open[at]
		open = slices.Delete(open, at, at+1)
		if cost[here] >= best {
			break
		}
		if s.isFree(here) {
			start = []int{here}
			break
		}
		for _, i := range s.inSpace[s.stops[here].space] {
			there := s.stops[i]
			total := cost[here] + s.walkLength(i, here)
			switch {
			case i == here:
			case there.link == nil && s.isFree(i) && total < best:
				best = total
				start = []int{i, here}
			case there.link != nil && total+s.toll(i) < cost[there.across]:
				if math.IsInf(cost[there.across], 1) {
					open = append(open, there.across)
				}
				cost[there.across] = total + s.toll(i)
				next[there.across] = here
			}
		}
	}
	way := start
	for len(way) > 0 && way[len(way)-1] != goal {
		last := way[len(way)-1]
		way = append(way, s.stops[last].across, next[last])
	}
	return way
}

// isFree reports whether a stop is in the open country, beyond any moat.
func (s *search) isFree(i int) bool {
	return s.stops[i].space == access.Outside && !s.moated.Has(s.stops[i].near)
}

// walkLength returns the length of the walk between two stops if it has been measured, and otherwise their distance.
func (s *search) walkLength(from, to int) float64 {
	walk, known := s.walks[[2]int{from, to}]
	switch {
	case !known:
		return s.stops[from].near.Dist(s.stops[to].near)
	case walk == nil:
		return math.Inf(1)
	}
	return s.stops[from].near.Dist(walk[0]) + lengthOf(walk) + s.stops[to].near.Dist(walk[len(walk)-1])
}

// toll returns what it costs to pass the link at a stop.
func (s *search) toll(i int) float64 {
	here := s.stops[i]
	toll := here.near.Dist(s.stops[here.across].near) + s.climb(here.link)
	if here.link.Secret {
		toll += secretPenalty
	}
	if here.link.Kind == access.Doorway && s.graph.Opening(here.link.Item).Type == model.Entrance {
		toll += archPenalty
	}
	return toll
}

// climb returns the height in feet between a link's ends. A door is level, whatever the plan's levels on its sides.
func (s *search) climb(link *access.Link) float64 {
	if link.Kind == access.Doorway || link.Kind == access.OpenSide {
		return 0
	}
	return math.Abs((s.graph.Spaces[link.To].Level - s.graph.Spaces[link.From].Level).Feet())
}
