package takeoff

import (
	"cmp"
	"slices"

	"keepwright/internal/shape"
	"keepwright/model"
)

// Measure surveys a design from scratch.
func Measure(d *model.Design) *Survey { return Remeasure(d, nil) }

// Remeasure surveys a design, keeping from an earlier survey (which may be nil)
// every structure that is the same, with the same neighbours. It compares
// pointers, so an edit must replace a structure rather than change it.
func Remeasure(d *model.Design, earlier *Survey) *Survey {
	known := make(map[*model.Structure]*Structure, len(d.Structures))
	if earlier != nil {
		for _, m := range earlier.Structures {
			known[m.Source] = m
		}
	}
	all := make([]Neighbour, len(d.Structures))
	for i, s := range d.Structures {
		if m := known[s]; m != nil {
			all[i] = Neighbour{s, m.Solid}
		} else {
			all[i] = Neighbour{s, shape.NewSolid(s)}
		}
	}
	survey := &Survey{Design: d, Structures: make([]*Structure, len(all))}
	for i, near := range touching(all) {
		var front, behind []Neighbour
		for _, j := range near {
			if j > i {
				front = append(front, all[j])
			} else {
				behind = append(behind, all[j])
			}
		}
		m := known[all[i].Source]
		switch {
		case m == nil || !slices.Equal(m.Front, front),
			!slices.Equal(risingPast(m.Solid, m.Behind), risingPast(m.Solid, behind)):
			m = measure(all[i], front, behind)
		case !slices.Equal(m.Behind, behind):
			m = new(*m)
			m.Behind = behind
		}
		survey.Structures[i] = m
	}
	survey.joinPortions()
	return survey
}

// touching lists, for each structure and in design order, the others whose
// bounds touch its own. Excavations meet only excavations.
func touching(all []Neighbour) [][]int {
	order := make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(all[a].Bounds.Min.X, all[b].Bounds.Min.X) })
	near := make([][]int, len(all))
	for at, i := range order {
		a := all[i]
		for _, j := range order[at+1:] {
			b := all[j]
			if b.Bounds.Min.X > a.Bounds.Max.X {
				break
			}
			if a.Bounds.Touches(b.Bounds) && (a.Source.Type == model.Excavation) == (b.Source.Type == model.Excavation) {
				near[i], near[j] = append(near[i], j), append(near[j], i)
			}
		}
		slices.Sort(near[i])
	}
	return near
}
