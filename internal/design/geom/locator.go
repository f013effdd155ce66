package geom

import (
	"math"
	"slices"
)

// Locator answers many questions about one region, reading for each only the
// edges that matter to it. Its answers are those of the region's own methods,
// except that Has may put a point of the boundary on either side.
type Locator struct {
	region Region
	// rings finds the rings round a point, and edges the edges of each long ring.
	rings Index
	edges map[int]Index
}

// NewLocator indexes a region, which must not change afterwards.
func NewLocator(region Region) *Locator {
	const longRing = 200
	l := &Locator{region: region, rings: region.IndexRings().index, edges: map[int]Index{}}
	for i, ring := range region {
		if len(ring) < longRing {
			continue
		}
		boxes := make([]Box, len(ring))
		for j := range ring {
			boxes[j] = BoxOf(ring[j], ring[(j+1)%len(ring)])
		}
		l.edges[i] = NewIndex(boxes)
	}
	return l
}

// visit calls see with at least those edges of a ring that touch a box.
func (l *Locator) visit(number int, box Box, see func(Seg)) {
	ring := l.region[number]
	edges, indexed := l.edges[number]
	if !indexed {
		for edge := range l.region[number : number+1].Edges {
			see(edge)
		}
		return
	}
	for i := range edges.Touching(box) {
		see(Seg{A: ring[i], B: ring[(i+1)%len(ring)]})
	}
}

// Has reports whether p is inside the region.
func (l *Locator) Has(p Pt) bool {
	winding := 0
	for ring := range l.rings.Touching(BoxOf(p)) {
		winding += l.winding(ring, p)
	}
	return winding != 0
}

// winding counts how often a ring goes round p, by the edges that cross a ray
// from p. The ray leaves by the ring's narrower extent, where it meets fewer.
func (l *Locator) winding(ring int, p Pt) int {
	ray := BoxOf(p, Pt{X: math.Inf(1), Y: p.Y})
	turn := func(q Pt) Pt { return q }
	if edges, indexed := l.edges[ring]; indexed && edges.bounds().W() > edges.bounds().H() {
		ray = BoxOf(p, Pt{X: p.X, Y: math.Inf(-1)})
		turn = Pt.Perp
	}
	winding := 0
	l.visit(ring, ray, func(edge Seg) {
		winding += Seg{A: turn(edge.A), B: turn(edge.B)}.winding(turn(p))
	})
	return winding
}

// Near reports whether p is inside the region or within reach of it.
func (l *Locator) Near(p Pt, reach float64) bool {
	near := l.Has(p)
	if !near {
		l.edgesIn(BoxOf(p).Grow(reach), func(edge Seg) { near = near || edge.Dist(p) <= reach })
	}
	return near
}

func (l *Locator) edgesIn(box Box, see func(Seg)) {
	for ring := range l.rings.Touching(box) {
		l.visit(ring, box, see)
	}
}

// Inside returns the stretches of s that lie in the region or along its boundary.
func (l *Locator) Inside(s Seg) []Seg {
	// An edge counts as met a little past its ends, in proportion to its length.
	const slack = 0.1
	var edges []Seg
	l.edgesIn(BoxOf(s.A, s.B).Grow(slack), func(edge Seg) { edges = append(edges, edge) })
	return s.stretches(slices.Values(edges), l.Near)
}
