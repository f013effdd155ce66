package takeoff

import (
	"slices"

	"keepwright/internal/design/shape"
	"keepwright/model"
)

// bearers returns the buildings and walls on which a raised structure stands, or from which a deck hangs.
func (m *Structure) bearers() []*model.Structure {
	const touch = 0.05 // feet
	if m.Source.Base <= 0 || len(m.Tiers) == 0 {
		return nil
	}
	var bearers []*model.Structure
	for _, n := range slices.Concat(m.Behind, m.Front) {
		if n.Source.Type == model.Excavation || shape.IsDeck(n.Source) {
			continue
		}
		under := n.TierAt(m.Source.Base + m.Ground - n.Ground - 1)
		if under >= 0 && n.Tiers[under].Occupied.Meets(m.Tiers[0].Occupied, touch) {
			bearers = append(bearers, n.Source)
		}
	}
	return bearers
}

// BorneOnlyBy reports whether a structure has bearers, and all of them are in a set.
func (m *Structure) BorneOnlyBy(set map[*model.Structure]bool) bool {
	bearers := m.bearers()
	return len(bearers) > 0 && !slices.ContainsFunc(bearers, func(s *model.Structure) bool { return !set[s] })
}
