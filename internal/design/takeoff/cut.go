package takeoff

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// cutter takes from one structure whatever those in front of it occupy.
type cutter struct {
	front []Neighbour
	// done holds earlier cuts: most stories repeat the one below.
	done []cut
}

type cut struct {
	subject *geom.Ring
	by      []*shape.Shell
	remains geom.Region
}

// standing returns what the structures in front occupy just above height z.
func (c *cutter) standing(z model.Length) []*shape.Shell {
	var shells []*shape.Shell
	for _, n := range c.front {
		if i := n.TierAt(z); i >= 0 {
			shells = append(shells, n.Tiers[i].Shell)
		}
	}
	return shells
}

// reaching returns what cuts a roof at height z: structures in front whose
// walls reach that high, a turret that starts there among them.
func (c *cutter) reaching(z model.Length) []*shape.Shell {
	var shells []*shape.Shell
	for _, n := range c.front {
		if n.Last().Top >= z {
			shells = append(shells, n.Tiers[max(n.TierAt(z-1), 0)].Shell)
		}
	}
	return shells
}

func (c *cutter) cut(subject geom.Region, by []*shape.Shell) geom.Region {
	if len(subject) == 0 || len(by) == 0 {
		return subject
	}
	for _, done := range c.done {
		if done.subject == &subject[0] && slices.Equal(done.by, by) {
			return done.remains
		}
	}
	// The clipper crosses every edge with every other, so a heap of structures goes a few at a time.
	const batch = 16
	remains := subject
	var regions []geom.Region
	for _, shell := range by {
		if mayOverlap(remains, shell) {
			regions = append(regions, shell.Occupied)
		}
		if len(regions) == batch {
			remains = remains.Minus(regions...)
			regions = nil
		}
	}
	remains = remains.Minus(regions...)
	c.done = append(c.done, cut{subject: &subject[0], by: by, remains: remains})
	return remains
}

// mayOverlap spares the clipper the buildings that stand clear inside a curtain.
func mayOverlap(subject geom.Region, shell *shape.Shell) bool {
	for edge := range subject.Edges {
		if geom.BoxOf(edge.A, edge.B).Touches(shell.Bounds) {
			return true
		}
	}
	return subject.Has(shell.Bounds.Centre())
}

// bands cuts a footprint over a range of heights.
func (c *cutter) bands(footprint geom.Region, base, top model.Length) []Band {
	steps := []model.Length{base, top}
	for _, n := range c.front {
		for _, tier := range n.Tiers {
			for _, z := range [2]model.Length{tier.Base, tier.Top} {
				if base < z && z < top {
					steps = append(steps, z)
				}
			}
		}
	}
	slices.Sort(steps)
	steps = slices.Compact(steps)
	var bands []Band
	for i, z := range steps[:len(steps)-1] {
		remains := c.cut(footprint, c.standing(z))
		if n := len(bands); n > 0 && slices.EqualFunc(bands[n-1].Remains, remains, slices.Equal) {
			bands[n-1].Top = steps[i+1]
		} else {
			bands = append(bands, Band{Base: z, Top: steps[i+1], Remains: remains})
		}
	}
	return bands
}

// Reaches reports whether the neighbour covers any of a region, at any height.
func (n Neighbour) Reaches(region geom.Region) bool {
	for i, tier := range n.Tiers {
		if (i == 0 || tier.Shell != n.Tiers[i-1].Shell) && mayOverlap(region, tier.Shell) {
			return true
		}
	}
	return false
}
