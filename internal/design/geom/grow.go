package geom

import "math"

// Grow returns everything within some distance of the region, so its corners come out round.
func (g Region) Grow(distance float64) Region {
	const stepsPerRadian = 12
	if distance <= 0 {
		return g
	}
	pieces := []Region{g}
	for _, ring := range g {
		edges := Segments(ring, true)
		for i, edge := range edges {
			pieces = append(pieces, Region{Strip{Seg: edge, Left: distance}.Ring()})
			next := edges[(i+1)%len(edges)]
			turn := math.Atan2(edge.Dir().Cross(next.Dir()), edge.Dir().Dot(next.Dir()))
			if turn > Eps {
				from := edge.Dir().Perp().Mul(-1).Angle()
				rim := Arc(edge.B, distance, from, from+turn, int(math.Ceil(turn*stepsPerRadian)))
				pieces = append(pieces, Region{append(Ring{edge.B}, rim...)})
			}
		}
	}
	return Union(pieces...)
}

// Perimeter returns the length of all the region's edges.
func (g Region) Perimeter() float64 {
	total := 0.0
	for edge := range g.Edges {
		total += edge.Len()
	}
	return total
}

// Convex reports whether the region is one ring that never turns inwards.
func (g Region) Convex() bool {
	if len(g) != 1 {
		return false
	}
	edges := Segments(g[0], true)
	for i, edge := range edges {
		if edge.Dir().Cross(edges[(i+1)%len(edges)].Dir()) < -Eps {
			return false
		}
	}
	return true
}

// Smooth rounds off a path by cutting its corners again and again. An open path keeps its ends.
func Smooth(path []Pt, closed bool) []Pt {
	const (
		passes     = 3
		mostPoints = 256
	)
	for range passes {
		if len(path) < 3 || len(path) > mostPoints {
			break
		}
		var cut []Pt
		for _, seg := range Segments(path, closed) {
			cut = append(cut, seg.At(0.25), seg.At(0.75))
		}
		if !closed {
			cut[0] = path[0]
			cut[len(cut)-1] = path[len(path)-1]
		}
		path = cut
	}
	return path
}
