package furnish

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
)

// wall is one edge of a room, which is on its right.
type wall struct {
	geom.Seg
	// radius is that of the round wall that the edge is a facet of, or 0.
	radius float64
}

func wallsOf(region geom.Region) []wall {
	const (
		longestFacet = 5   // feet
		sharpestBend = 0.4 // radians
	)
	var walls []wall
	for _, ring := range region {
		edges := geom.Segments(ring, true)
		for i, edge := range edges {
			w := wall{Seg: edge}
			next := edges[(i+1)%len(edges)].Dir()
			bend := math.Atan2(edge.Dir().Cross(next), edge.Dir().Dot(next))
			if edge.Len() < longestFacet && bend > geom.Eps && bend < sharpestBend {
				w.radius = edge.Len() / bend
			}
			walls = append(walls, w)
		}
	}
	return walls
}

// spot is a place for a suite. Those of the lowest rank are tried first.
type spot struct {
	block
	rank float64
}

func inOrder(spots []spot) []block {
	slices.SortFunc(spots, func(a, b spot) int { return cmp.Compare(a.rank, b.rank) })
	blocks := make([]block, len(spots))
	for i, s := range spots {
		blocks[i] = s.block
	}
	return blocks
}

// spotsByWalls returns the places where a suite would have its back to a wall, best first.
func (r *room) spotsByWalls(s *suite) []block {
	var spots []spot
	firstFacet := r.dice.IntN(len(r.walls))
	for i, w := range r.walls {
		// Luck differs from wall to wall, so that each seed favours other walls.
		luck := r.dice.Float64()
		if w.radius > 0 && s.want.Place == catalogue.InRow {
			// A row follows a round wall from facet to facet.
			luck = float64((i+firstFacet)%len(r.walls)) / float64(len(r.walls))
		}
		for _, along := range w.stops(s) {
			b := w.backing(s, along)
			spots = append(spots, spot{block: b, rank: r.rank(s, w, b, along, luck)})
			if s.want.Place == catalogue.AtHead && r.open.reach(b.front()) >= leastHalfNave && b.overlapsAny(r.clear) {
				// In a long room the head may stand out from the wall, with the way to a door behind it.
				b.centre = b.at(0, doorDepth+doorSide)
				spots = append(spots, spot{block: b, rank: r.rank(s, w, b, along, luck) + doorDepth})
			}
		}
	}
	return inOrder(spots)
}

// stops returns the distances along a wall at which the middle of a suite may stand.
func (w wall) stops(s *suite) []float64 {
	const mostStops = 60
	width := s.extent.W()
	middle := w.Len() / 2
	switch {
	case w.radius > width/2:
		return []float64{middle}
	case w.Len() < width:
		return nil
	}
	// A whole number of steps makes the distance between neighbours in a row.
	pitch := width + s.want.Gap.Feet()
	step := pitch / math.Ceil(pitch/max(1.5, w.Len()/mostStops))
	slack := w.Len() - width
	first := width / 2
	if s.want.Place == catalogue.InRow {
		first += math.Mod(slack, pitch) / 2
	}
	stops := make([]float64, 0, int(slack/step)+3)
	for along := first; along <= width/2+slack; along += step {
		stops = append(stops, along)
	}
	if s.want.Place != catalogue.InRow {
		stops = append(stops, middle, width/2+slack)
	}
	return stops
}

// backing returns the floor that a suite covers with its back to the wall. On a round wall only its corners touch.
func (w wall) backing(s *suite, along float64) block {
	const facetDepth = 0.05 // feet
	out := s.extent.H() / 2
	if half := s.extent.W() / 2; w.radius > half {
		out += w.radius - math.Sqrt(w.radius*w.radius-half*half) + facetDepth
	}
	direction := w.Dir()
	return s.standing(w.A.Add(direction.Mul(along)).Add(direction.Perp().Mul(out)), direction)
}

// rank says how poor a place by a wall is for a suite, roughly in feet. Luck is from 0 to 1.
func (r *room) rank(s *suite, w wall, b block, along, luck float64) float64 {
	const (
		luckFeet = 8
		// A row finishes one wall before it starts the next, so its walls rank far apart.
		wallApart = 1e6
		offCentre = 3
		askew     = 60
	)
	fromCorner := min(along, w.Len()-along) - b.halfWidth
	switch s.want.Place {
	case catalogue.AtHead:
		aside := math.Abs(b.centre.Sub(r.open.centre).Dot(b.right))
		slant := 0.0
		if r.isManySided() {
			slant = math.Abs(b.right.X * b.right.Y)
		}
		return offCentre*aside + askew*slant - 2*r.open.reach(b.front()) -
			r.distanceFromEntrances(b.centre) + luckFeet*luck
	case catalogue.InRow:
		if w.radius > 0 {
			return luck
		}
		return wallApart*(luckFeet*luck-w.Len()) + along
	case catalogue.InCorner:
		if w.radius > 0 {
			return luckFeet * luck
		}
		return fromCorner + elbowRoom*r.dice.Float64()
	default:
		// A piece looks placed on purpose in the middle of a wall or at its end.
		tidy := fromCorner < touching || math.Abs(along-w.Len()/2) < touching
		if tidy {
			return r.dice.Float64() / 2
		}
		return r.dice.Float64() + 1.0/4
	}
}

func (r *room) distanceFromEntrances(p geom.Pt) float64 {
	if len(r.entrances) == 0 {
		return 0
	}
	nearest := math.Inf(1)
	for _, way := range r.entrances {
		nearest = min(nearest, way.Dist(p))
	}
	return nearest
}

// leastHalfNave is half the length, in feet, of the shortest room whose head may stand free of the wall.
const leastHalfNave = 18

// isManySided reports whether the room is round or nearly so, in which case its head looks best square to the plan.
func (r *room) isManySided() bool {
	const octagon = 8
	return len(r.walls) >= octagon
}
