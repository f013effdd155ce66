package takeoff

import (
	"slices"

	"keepwright/model"
)

// succession says which structures replace which. It holds places in the design's order.
type succession struct {
	// successors lists, for each replaced structure, those that name it.
	successors map[int][]int
}

func newSuccession(structures []*model.Structure) succession {
	named := map[string][]int{}
	for i, s := range structures {
		for _, id := range s.Replaces {
			named[id] = append(named[id], i)
		}
	}
	successors := map[int][]int{}
	for i, s := range structures {
		if later := named[s.ID]; later != nil {
			successors[i] = later
		}
	}
	return succession{successors: successors}
}

func (s succession) replaced(place int) bool { return s.successors[place] != nil }

// heirs returns the structures that replace one, those that replace them, and so on.
func (s succession) heirs(place int) map[int]bool {
	found := map[int]bool{}
	queue := []int{place}
	for i := 0; i < len(queue); i++ {
		for _, next := range s.successors[queue[i]] {
			if !found[next] {
				found[next] = true
				queue = append(queue, next)
			}
		}
	}
	return found
}

// separate takes out of each structure's neighbours those that it never meets. What stays meets nothing that is
// replaced, and a replaced structure meets neither its heirs nor its forebears.
func (s succession) separate(near [][]int) {
	if len(s.successors) == 0 {
		return
	}
	heirs := make(map[int]map[int]bool, len(s.successors))
	for place := range s.successors {
		if len(near[place]) > 0 {
			heirs[place] = s.heirs(place)
		}
	}
	for i := range near {
		near[i] = slices.DeleteFunc(near[i], func(j int) bool {
			return heirs[i][j] || heirs[j][i] || s.replaced(j) && !s.replaced(i)
		})
	}
}

// markReplaced notes which structures are replaced. One whose mark changes gets a new pointer, since the pricing and
// the plan keep their work by it.
func (s *Survey) markReplaced(order succession) {
	for i, m := range s.Structures {
		if m.Replaced != order.replaced(i) {
			s.Structures[i] = new(*m)
			s.Structures[i].Replaced = order.replaced(i)
		}
	}
}

// Finished returns the stronghold as it stands when all the work is done, without the structures that are replaced.
// It is the survey itself if there are none. Its structures do not match an estimate's place for place.
func (s *Survey) Finished() *Survey {
	return s.without(func(m *Structure) bool { return m.Replaced })
}

// While returns the stronghold with one replaced structure standing in place of its heirs.
func (s *Survey) While(old *Structure) *Survey {
	gone := map[*Structure]bool{}
	for place := range newSuccession(s.Design.Structures).heirs(slices.Index(s.Structures, old)) {
		gone[s.Structures[place]] = true
	}
	return s.without(func(m *Structure) bool { return m != old && (m.Replaced || gone[m]) })
}

func (s *Survey) without(gone func(*Structure) bool) *Survey {
	if !slices.ContainsFunc(s.Structures, gone) {
		return s
	}
	rest := &Survey{
		Design:     new(*s.Design),
		Ground:     s.Ground,
		Structures: slices.DeleteFunc(slices.Clone(s.Structures), gone),
	}
	rest.Design.Structures = make([]*model.Structure, len(rest.Structures))
	for i, m := range rest.Structures {
		rest.Design.Structures[i] = m.Source
	}
	return rest
}
