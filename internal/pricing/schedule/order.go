package schedule

import (
	"cmp"
	"slices"
	"strconv"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Phases returns the phases, not yet timed, with their structures in building order.
func Phases(survey *takeoff.Survey, estimate *pricing.Estimate) []Phase {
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
	supports := make([][]int, len(survey.Structures))
	for i, m := range survey.Structures {
		for _, n := range bearers(m) {
			supports[i] = append(supports[i], index[n.Source.ID])
		}
	}
	ready := func(i int) bool {
		return !slices.ContainsFunc(supports[i], func(support int) bool { return !built[support] })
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
				phase.Structures = append(phase.Structures, i)
				phase.GP += estimate.Structures[i].Total
				phase.WorkerDays += estimate.Structures[i].WorkerDays
			}
		}
	}
	return phases
}

// bearers returns what a raised structure, such as a turret or a bridge, stands on or hangs from.
func bearers(m *takeoff.Structure) []takeoff.Neighbour {
	if m.Base() <= 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(m.Behind, m.Front), func(n takeoff.Neighbour) bool {
		under := n.TierAt(m.Base() - 1)
		return under < 0 || !meet(m.Tiers[0].Occupied, n.Tiers[under].Occupied)
	})
}

// meet reports whether two footprints overlap or abut. Their bounds cannot
// tell, since a curtain's bounds hold all of its bailey.
func meet(a, b geom.Region) bool {
	return cornerTouches(a, b) || cornerTouches(b, a) || len(a.Within(b)) > 0
}

func cornerTouches(corners, region geom.Region) bool {
	const touch = 0.05 // feet
	near := region.Bounds().Grow(touch)
	for edge := range corners.Edges {
		if near.Has(edge.A) && region.Near(edge.A, touch) {
			return true
		}
	}
	return false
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
