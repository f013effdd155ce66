package takeoff

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
)

// Deck is what a bridge, a balcony or a hoarding has in place of walls.
type Deck struct {
	// Edges are the stretches of the floor's edge that have a drop beyond them, with the floor on their right.
	Edges []geom.Seg
	// Straight is the length of the straight edges, in feet. Turns is how much of a circle the others cover.
	Straight, Turns float64
	// Borne means that the deck touches a wall or a building.
	Borne bool
}

// measureDeck measures a deck, which gives way to whatever stands at its floor's height or carries a floor there.
func (m *Structure) measureDeck(self Neighbour, c *cutter) {
	tier := m.Tiers[0]
	m.Deck = &Deck{}
	var cutting []*shape.Shell
	var beside []geom.Region
	for i, n := range slices.Concat(c.front, seenFrom(self, m.Behind)) {
		isDeck := shape.IsDeck(n.Source)
		if isDeck && n.Base() != tier.Base {
			continue
		}
		for _, at := range slices.Compact([]int{n.TierAt(tier.Base - 1), n.TierAt(tier.Base)}) {
			if at < 0 {
				continue
			}
			shell := n.Tiers[at].Shell
			beside = append(beside, shell.Occupied)
			if i < len(c.front) {
				cutting = append(cutting, shell)
			}
			m.Deck.Borne = m.Deck.Borne || !isDeck && touches(tier.Occupied, shell.Occupied)
		}
	}
	floor := c.cut(tier.Inside, cutting)
	contents := &m.Source.Stories[0].Contents
	m.Stories = []Story{{Tier: tier, Floor: newFloor(tier.Base, tier.Top-tier.Base, floor, contents, tier.Sides)}}
	m.Cap.Roof = floor
	for edge := range floor.Edges {
		for _, open := range openStretches(edge, beside) {
			m.Deck.addEdge(open, tier.Sides)
		}
	}
}

// abutting is the gap, in feet, within which two structures touch.
const abutting = 0.02

func touches(a, b geom.Region) bool { return len(a.Grow(abutting).Within(b)) > 0 }

// openStretches returns the parts of a floor's edge that have none of some regions just beyond them.
func openStretches(edge geom.Seg, beside []geom.Region) []geom.Seg {
	out := edge.Dir().Perp().Mul(-abutting)
	beyond := geom.Seg{A: edge.A.Add(out), B: edge.B.Add(out)}
	open := []geom.Seg{beyond}
	for _, region := range beside {
		for _, covered := range region.Inside(beyond) {
			open = geom.Without(open, covered)
		}
	}
	open = slices.DeleteFunc(open, func(s geom.Seg) bool { return s.Len() < 2*abutting })
	for i, s := range open {
		open[i] = geom.Seg{A: s.A.Sub(out), B: s.B.Sub(out)}
	}
	return open
}

func (d *Deck) addEdge(edge geom.Seg, sides []shape.Side) {
	d.Edges = append(d.Edges, edge)
	side := sides[shape.NearestSide(sides, edge.At(0.5))]
	if side.Radius == 0 {
		d.Straight += edge.Len()
		return
	}
	from := edge.A.Sub(side.Centre)
	to := edge.B.Sub(side.Centre)
	d.Turns += math.Abs(math.Atan2(from.Cross(to), from.Dot(to))) / (2 * math.Pi)
}

// parapet lays a plain parapet along the deck's edges.
func (d *Deck) parapet() []Battlement {
	const thickness = 0.5 // feet; it is drawn thin to leave room on a narrow deck
	var all []Battlement
	for _, edge := range d.Edges {
		all = append(all, Battlement{Plan: geom.Strip{Seg: edge, Right: thickness}.Ring(), Merlon: true})
	}
	return all
}

// isInFront reports whether one structure cuts another, given their places in the design's order. The later one does,
// except that a deck never cuts a wall or a building.
func isInFront(all []Neighbour, other, self int) bool {
	selfIsDeck := shape.IsDeck(all[self].Source)
	if selfIsDeck != shape.IsDeck(all[other].Source) {
		return selfIsDeck
	}
	return other > self
}
