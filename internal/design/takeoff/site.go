package takeoff

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// GroundUnder returns the height above the plain from which a structure's own heights run at a
// point. A building is level throughout; a wall on the ground follows it up and down.
func (s *Survey) GroundUnder(m *Structure, p geom.Pt) model.Length {
	if m.FollowsGround() {
		return model.Feet(s.Ground.At(p))
	}
	return m.Ground
}

// FollowsGround reports whether the structure rises and falls with the ground, as a wall or a ditch does.
func (s *Structure) FollowsGround() bool { return s.Source.Type == model.Wall || s.OpenToSky() }

// groundRaisedStructures gives each turret or bridge the ground of the building that bears it,
// since its base is counted from there and not from the slope that it overhangs.
func groundRaisedStructures(all []Neighbour, near [][]int) {
	var raised []int
	for i, n := range all {
		if n.Base() > 0 {
			raised = append(raised, i)
		}
	}
	slices.SortStableFunc(raised, func(a, b int) int { return cmp.Compare(all[a].Base(), all[b].Base()) })
	for _, i := range raised {
		for _, j := range near[i] {
			bearer := all[j]
			bears := bearer.TierAt(all[i].Base()-1) >= 0 && bearer.Reaches(all[i].Tiers[0].Occupied)
			if bears && bearer.Source.Type == model.Building {
				all[i].Ground = bearer.Ground
				break
			}
		}
	}
}

// seenFrom returns neighbours with their heights counted from a building's own ground.
// A wall follows the ground, so where it meets a building the two share theirs.
func seenFrom(self Neighbour, neighbours []Neighbour) []Neighbour {
	if self.Source.Type != model.Building {
		return neighbours
	}
	seen := slices.Clone(neighbours)
	for i, n := range seen {
		rise := n.Ground - self.Ground
		if rise == 0 || n.Source.Type != model.Building {
			continue
		}
		lifted := &shape.Solid{Tiers: slices.Clone(n.Tiers), Bounds: n.Bounds}
		for t := range lifted.Tiers {
			lifted.Tiers[t].Base += rise
			lifted.Tiers[t].Top += rise
		}
		seen[i].Solid = lifted
	}
	return seen
}
