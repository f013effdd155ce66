package takeoff

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// turretShare is the part of the plan beneath it that a building must reach to
// be more than a turret. A turret is always a portion of its own.
const turretShare = 0.25

// continuation is a structure whose walls stand on part of another's.
type continuation struct {
	Neighbour
	// share is the part of the lower structure's length that it stands on.
	share float64
}

// risingPast returns the neighbours that have walls just above a structure's top.
func risingPast(lower *shape.Solid, neighbours []Neighbour) []Neighbour {
	var rising []Neighbour
	for _, n := range neighbours {
		if n.Source.Type != model.Excavation && n.TierAt(lower.Last().Top) >= 0 {
			rising = append(rising, n)
		}
	}
	return rising
}

// findContinuations returns the structures that carry on these walls, if
// together they stand on more than half of their length.
func (m *Structure) findContinuations() []continuation {
	top := m.Last()
	var masonry geom.Region
	for _, wall := range m.Stories[len(m.Stories)-1].Walls {
		masonry = append(masonry, wall.At(top.Top-1)...)
	}
	var found []continuation
	var line []geom.Seg
	total := 0.0
	for _, n := range risingPast(m.Solid, slices.Concat(m.Behind, m.Front)) {
		upper := n.Tiers[n.TierAt(top.Top)].Shell
		if !m.mayCarry(n, upper) || !mayOverlap(masonry, upper) {
			continue
		}
		if line == nil {
			line = stretchesOn(top.CentreLine(), masonry)
		}
		// Either wall may be so much the thinner that the other's centre line misses it.
		under := geom.TotalLength(stretchesOn(line, upper.Masonry()))
		over := geom.TotalLength(stretchesOn(upper.CentreLine(), masonry))
		if len(line) > 0 && max(under, over) > 0 {
			share := max(under, over) / geom.TotalLength(line)
			found = append(found, continuation{Neighbour: n, share: share})
			total += share
		}
	}
	if !overHalf(total) {
		return nil
	}
	return found
}

// mayCarry rules out turrets, and a structure in front that has already taken the masonry beneath its own.
func (m *Structure) mayCarry(n Neighbour, upper *shape.Shell) bool {
	top := m.Last()
	if n.Source.Type == model.Building && upper.Occupied.Area() < turretShare*top.Occupied.Area() {
		return false
	}
	below := n.TierAt(top.Top - 1)
	return below < 0 || n.Tiers[below].Shell != upper || !slices.Contains(m.Front, n)
}

func overHalf(share float64) bool { return share > 0.5+geom.Eps }

func stretchesOn(line []geom.Seg, region geom.Region) []geom.Seg {
	var stretches []geom.Seg
	bounds := region.Bounds()
	for _, seg := range line {
		if bounds.Touches(geom.BoxOf(seg.A, seg.B)) {
			stretches = append(stretches, region.Inside(seg)...)
		}
	}
	return stretches
}

// joinPortions gives each structure the crown of its portion. It replaces any
// structure whose crown has changed, so that figures kept for it are not reused.
func (s *Survey) joinPortions() {
	var carrying []int
	for i, m := range s.Structures {
		if len(m.continuations) > 0 {
			carrying = append(carrying, i)
		}
	}
	// A continuation ends higher than what it stands on, so going downwards finds its crown first.
	slices.SortFunc(carrying, func(a, b int) int {
		return cmp.Compare(s.Structures[b].Last().Top, s.Structures[a].Last().Top)
	})
	crowns := make(map[*model.Structure]*model.Structure, len(carrying))
	for _, i := range carrying {
		m := s.Structures[i]
		crown := m.findCrown(crowns)
		crowns[m.Source] = crown
		if crown != m.Crown {
			joined := *m
			joined.Crown = crown
			s.Structures[i] = &joined
		}
	}
}

// findCrown returns the structure at the greatest height to which more than half of the walls are carried.
func (m *Structure) findCrown(crowns map[*model.Structure]*model.Structure) *model.Structure {
	crownOf := func(c continuation) *model.Structure { return cmp.Or(crowns[c.Source], c.Source) }
	highestFirst := slices.SortedStableFunc(slices.Values(m.continuations), func(a, b continuation) int {
		x, y := crownOf(a), crownOf(b)
		return cmp.Or(cmp.Compare(y.Top(), x.Top()), cmp.Compare(y.Roof.Height, x.Roof.Height))
	})
	total := 0.0
	for _, c := range highestFirst {
		total += c.share
		if overHalf(total) {
			return crownOf(c)
		}
	}
	return m.Source
}

// Carried reports whether other structures carry on these walls, and so make one portion with them.
func (s *Structure) Carried() bool { return s.Crown != s.Source }
