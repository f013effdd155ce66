package schedule

import (
	"cmp"
	"slices"
	"strconv"

	"keepwright/costing"
	"keepwright/internal/takeoff"
	"keepwright/model"
)

// Phases returns the phases, not yet timed, with their structures in building order.
func Phases(survey *takeoff.Survey, estimate *costing.Estimate) []Phase {
	index := map[string]int{}
	for i, m := range survey.Structures {
		index[m.Source.ID] = i
	}
	own := survey.Design.Schedule.Phases
	phases, wanted, listed := make([]Phase, max(len(own), 1)), make([][]int, max(len(own), 1)), map[int]bool{}
	for n, phase := range own {
		phases[n].Name = phase.Name
		for _, id := range phase.Structures {
			wanted[n], listed[index[id]] = append(wanted[n], index[id]), true
		}
	}
	wanted[0] = append(wanted[0], slices.DeleteFunc(usualOrder(survey), func(i int) bool { return listed[i] })...)

	// Whatever the order asked for, a turret waits for what it stands on.
	built := make([]bool, len(survey.Structures))
	ready := func(i int) bool {
		m := survey.Structures[i]
		return m.Base() <= 0 || !slices.ContainsFunc(slices.Concat(m.Behind, m.Front), func(n takeoff.Neighbour) bool {
			return n.TierAt(m.Base()-1) >= 0 && n.Reaches(m.Tiers[0].Occupied) && !built[index[n.Source.ID]]
		})
	}
	var waiting []int
	for n := range phases {
		phase := &phases[n]
		phase.Name, phase.coin = cmp.Or(phase.Name, "Phase "+strconv.Itoa(n+1)), estimate.Coin
		for _, next := range wanted[n] {
			waiting = append(waiting, next)
			for at := slices.IndexFunc(waiting, ready); at >= 0; at = slices.IndexFunc(waiting, ready) {
				i := waiting[at]
				waiting, built[i] = slices.Delete(waiting, at, at+1), true
				phase.Structures, phase.GP = append(phase.Structures, i), phase.GP+estimate.Structures[i].Total
			}
		}
	}
	return phases
}

// usualOrder is dungeons from the top down, buildings, walls, then moats.
func usualOrder(survey *takeoff.Survey) []int {
	order := make([]int, len(survey.Structures))
	for i := range order {
		order[i] = i
	}
	rank := func(i int) model.Length {
		switch m := survey.Structures[i]; {
		case m.OpenToSky():
			return takeoff.Sky + 2
		case m.Source.Type == model.Wall:
			return takeoff.Sky + 1
		case m.Source.Type == model.Building:
			return takeoff.Sky
		default:
			return -m.Source.Base
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	return order
}
