package access

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// enclosure is a group of structures that touch one another, with the yards that they close off.
type enclosure struct {
	footprints geom.Region
	yards      []*Space
}

// footing returns the plan of a structure where it meets the ground, or nil if it does not stand on the ground.
func footing(solid *shape.Solid) *shape.Shell {
	tier := solid.TierAt(0)
	if tier < 0 {
		return nil
	}
	return solid.Tiers[tier].Shell
}

// roughFootprint returns a structure's plan at the ground, with a round building's curve cut short wherever no
// neighbour's edge comes near. That closes off the same yards, and the time to find them goes with the corners.
func roughFootprint(m *takeoff.Structure) geom.Region {
	const chord = 8 // One chord takes the place of this many edges.
	own := footing(m.Solid)
	if own == nil {
		return nil
	}
	if m.Source.Type != model.Building || !slices.ContainsFunc(own.Sides, isRound) {
		return own.Occupied
	}
	var nearby []geom.Box
	for _, n := range slices.Concat(m.Front, m.Behind) {
		other := footing(n.Solid)
		if other == nil {
			continue
		}
		for edge := range other.Occupied.Edges {
			if box := geom.BoxOf(edge.A, edge.B).Grow(pastFace); box.Touches(own.Bounds) {
				nearby = append(nearby, box)
			}
		}
	}
	ring := own.Occupied[0]
	var rough geom.Ring
	for start := 0; start < len(ring); start += chord {
		end := min(start+chord, len(ring))
		arc := geom.BoxOf(ring[start:end]...).Join(geom.BoxOf(ring[end%len(ring)]))
		// The last corners stay, since those of a D shape are not on its curve.
		if end+chord > len(ring) || slices.ContainsFunc(nearby, arc.Touches) {
			rough = append(rough, ring[start:end]...)
		} else {
			rough = append(rough, ring[start])
		}
	}
	return geom.Region{rough}
}

func isRound(side shape.Side) bool { return side.Radius > 0 }

// mayTouch is false for most shells that are apart, such as a curtain and a hall that stands clear inside it.
func mayTouch(a, b *shape.Shell) bool {
	return edgeEnters(a.Occupied, b.Bounds) && edgeEnters(b.Occupied, a.Bounds)
}

func edgeEnters(region geom.Region, box geom.Box) bool {
	for edge := range region.Edges {
		if geom.BoxOf(edge.A, edge.B).Touches(box) {
			return true
		}
	}
	return false
}

// addYards adds a space for every hole in what stands on the ground. Finding holes is slow, so an enclosure
// whose footprints are unchanged is taken from the earlier ones, which are kept by their first corner.
func (g *Graph) addYards(earlier map[geom.Pt]*enclosure) {
	g.enclosures = make(map[geom.Pt]*enclosure, len(earlier))
	var boxes []geom.Box
	for _, footprints := range g.touchingFootprints() {
		// One ring alone encloses nothing.
		if len(footprints) < 2 {
			continue
		}
		corner := footprints[0][0]
		e := earlier[corner]
		if e == nil || !slices.EqualFunc(e.footprints, footprints, slices.Equal) {
			e = newEnclosure(footprints)
		}
		g.enclosures[corner] = e
		for _, yard := range e.yards {
			g.Spaces = append(g.Spaces, yard)
			boxes = append(boxes, yard.bounds)
		}
	}
	g.yards = geom.NewIndex(boxes)
}

// touchingFootprints gathers the footprints of each group of structures that touch on the ground.
func (g *Graph) touchingFootprints() []geom.Region {
	groups := newSets(len(g.placed))
	for i, p := range g.placed {
		for _, other := range p.adjoining {
			groups.join(i, g.places[other])
		}
	}
	footprints := make([]geom.Region, len(g.placed))
	for i, p := range g.placed {
		group := groups.find(i)
		footprints[group] = append(footprints[group], p.footprint...)
	}
	return footprints
}

func newEnclosure(footprints geom.Region) *enclosure {
	const smallest = 25 // square feet; less is a chink between a tower and a wall
	e := &enclosure{footprints: footprints}
	for _, ring := range geom.Union(footprints) {
		if -ring.Area() >= smallest {
			region := geom.Region{ring.Reversed()}
			e.yards = append(e.yards, &Space{Kind: Yard, Region: region, bounds: region.Bounds()})
		}
	}
	return e
}

// groundAt returns the innermost yard around a point, or else Outside.
func (g *Graph) groundAt(p geom.Pt) int {
	innermost := Outside
	for _, i := range g.yards.AppendTouching(make([]int, 0, few), geom.BoxOf(p)) {
		index := Outside + 1 + i
		yard := g.Spaces[index]
		if yard.Region.Has(p) && (innermost == Outside || g.Spaces[innermost].bounds.Holds(yard.bounds)) {
			innermost = index
		}
	}
	return innermost
}
