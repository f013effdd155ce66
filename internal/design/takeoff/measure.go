package takeoff

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

func measure(self Neighbour, front, behind []Neighbour) *Structure {
	s, c := self.Source, &cutter{front: front}
	m := &Structure{Source: s, Solid: self.Solid, Front: front, Behind: behind, Crown: s}
	last := m.Last()
	if s.Type == model.Excavation {
		m.Dug = c.bands(last.Inside, last.Base, last.Top)
		m.Bottom = new(newFloor(last.Base, s.Depth, m.Dug[0].Remains, &s.Contents, last.Sides))
		return m
	}
	for i := range m.Tiers {
		m.Stories = append(m.Stories, m.measureStory(c, i))
	}
	m.openEntrances()
	m.continuations = m.findContinuations()
	over := c.reaching(last.Top)
	// What carries on the walls takes the place of their roof, whichever is in front.
	for _, upper := range m.continuations {
		over = append(over, upper.Tiers[upper.TierAt(last.Top)].Shell)
	}
	for _, piece := range last.Pieces {
		m.Cap.Walls = append(m.Cap.Walls, c.cut(piece.Footprint, over))
	}
	if s.Type == model.Building {
		m.Cap.Roof = c.cut(last.Occupied, over)
	}
	if s.Roof.Attic != nil {
		m.Attic = new(newFloor(last.Top, s.Roof.Height, c.cut(last.Inside, over), s.Roof.Attic, last.Sides))
	}
	return m
}

func (m *Structure) measureStory(c *cutter, i int) Story {
	tier := m.Tiers[i]
	story := Story{Tier: tier}
	story.Floor = newFloor(tier.Base, tier.Top-tier.Base, c.cut(tier.Inside, c.standing(tier.Base)), &m.Source.Stories[i].Contents, tier.Sides)
	for _, piece := range tier.Pieces {
		story.Walls = append(story.Walls, Wall{Piece: piece, Bands: c.bands(piece.Footprint, tier.Base, tier.Top)})
	}
	for j := range story.Floor.Openings {
		o := &story.Floor.Openings[j]
		if o.Stray || o.Seat.Side < 0 {
			continue
		}
		at := slices.Index(tier.Pieces, tier.PieceOf(o.Seat.Side))
		// An opening in a stretch that another structure has taken was deducted with it.
		o.Stray = at < 0 || !story.Walls[at].Bands[0].Remains.Near(o.Seat.At, 0.01)
	}
	if i+1 < len(m.Tiers) && m.Tiers[i+1].Shell != tier.Shell {
		story.Ledge = c.cut(tier.Inside.Minus(m.Tiers[i+1].Occupied), c.reaching(tier.Top))
	}
	return story
}

func newFloor(level, height model.Length, region geom.Region, contents *model.Contents, sides []shape.Side) Floor {
	floor := Floor{Level: level, Height: height, Region: region, Contents: contents}
	for _, o := range contents.Openings {
		seat, _, found := shape.FindSeat(sides, contents.Partitions, shape.Pt(o.At), o.Width.Feet())
		floor.Openings = append(floor.Openings, Opening{Opening: o, Seat: seat, Stray: !found})
	}
	var drawn []Partition
	for i, p := range slices.Backward(contents.Partitions) {
		for _, seg := range geom.Segments(shape.Pts(p.Path), false) {
			drawn = append(drawn, Partition{seg, i, p.Material, cmp.Or(p.Height, height)})
		}
	}
	// Of two walls on one stretch the taller counts, or else the later.
	slices.SortStableFunc(drawn, func(a, b Partition) int { return cmp.Compare(b.Height, a.Height) })
	for _, p := range drawn {
		stretches := region.Inside(p.Seg)
		for _, counted := range floor.Partitions {
			stretches = geom.Without(stretches, counted.Seg)
		}
		for _, p.Seg = range stretches {
			floor.Partitions = append(floor.Partitions, p)
		}
	}
	return floor
}
