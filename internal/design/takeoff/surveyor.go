package takeoff

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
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
	bounds := make([]geom.Box, len(all))
	for i, n := range all {
		bounds[i] = n.Bounds
	}
	index := geom.NewIndex(bounds)
	near := make([][]int, len(all))
	for i, n := range all {
		for j := range index.Touching(n.Bounds) {
			if j != i && (n.Source.Type == model.Excavation) == (all[j].Source.Type == model.Excavation) {
				near[i] = append(near[i], j)
			}
		}
		slices.Sort(near[i])
	}
	return near
}
