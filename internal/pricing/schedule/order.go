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
	indexOf := map[string]int{}
	for i, measured := range survey.Structures {
		indexOf[measured.Source.ID] = i
	}
	supports := make([][]int, len(survey.Structures))
	for i, measured := range survey.Structures {
		for _, support := range supportsOf(measured) {
			supports[i] = append(supports[i], indexOf[support.Source.ID])
		}
		for _, id := range measured.Source.Replaces {
			if old, exists := indexOf[id]; exists {
				supports[i] = append(supports[i], old)
			}
		}
	}
	built := make([]bool, len(survey.Structures))
	ready := func(i int) bool {
		return !slices.ContainsFunc(supports[i], func(support int) bool { return !built[support] })
	}

	requested := requestedOrder(survey, indexOf)
	phases := make([]Phase, len(requested))
	for n, stored := range survey.Design.Schedule.Phases {
		phases[n].Name = stored.Name
	}
	// Whatever order was asked for, a turret waits for what it stands on and a new wall for the one that it
	// replaces, even into a later phase.
	var waiting []int
	for n := range phases {
		phase := &phases[n]
		phase.Name = cmp.Or(phase.Name, "Phase "+strconv.Itoa(n+1))
		phase.coin = estimate.Coin
		for _, next := range requested[n] {
			waiting = append(waiting, next)
			for at := slices.IndexFunc(waiting, ready); at >= 0; at = slices.IndexFunc(waiting, ready) {
				i := waiting[at]
				waiting = slices.Delete(waiting, at, at+1)
				built[i] = true
				phase.add(i, estimate)
			}
		}
	}
	// Structures that wait for one another, as when one replaces the turret on its own roof's turret, come last.
	for _, i := range waiting {
		phases[len(phases)-1].add(i, estimate)
	}
	addMounds(phases, survey, estimate)
	return phases
}

func (p *Phase) add(structure int, estimate *pricing.Estimate) {
	p.Structures = append(p.Structures, structure)
	p.GP += estimate.Structures[structure].Total
	p.WorkerDays += estimate.Structures[structure].WorkerDays
}

// requestedOrder returns the indexes of the structures that the design puts in each phase. There is always a
// first phase, and it ends with every structure that no phase lists.
func requestedOrder(survey *takeoff.Survey, indexOf map[string]int) [][]int {
	stored := survey.Design.Schedule.Phases
	requested := make([][]int, max(len(stored), 1))
	listed := map[int]bool{}
	for n, phase := range stored {
		for _, id := range phase.Structures {
			requested[n] = append(requested[n], indexOf[id])
			listed[indexOf[id]] = true
		}
	}
	unlisted := slices.DeleteFunc(usualOrder(survey), func(i int) bool { return listed[i] })
	requested[0] = append(requested[0], unlisted...)
	return requested
}

// supportsOf returns what a raised structure, such as a turret or a bridge, stands on or hangs from.
func supportsOf(raised *takeoff.Structure) []takeoff.Neighbour {
	if raised.Base() <= 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(raised.Behind, raised.Front), func(neighbour takeoff.Neighbour) bool {
		// An old turret stands on the old tower, and cannot wait for the new one.
		if raised.Replaced && len(neighbour.Source.Replaces) > 0 {
			return true
		}
		under := neighbour.TierAt(raised.Base() - 1)
		return under < 0 || !meet(raised.Tiers[0].Occupied, neighbour.Tiers[under].Occupied)
	})
}

// meet reports whether two footprints overlap or abut.
func meet(a, b geom.Region) bool {
	const toleranceFeet = 0.05
	return a.Meets(b, toleranceFeet)
}

// usualOrder returns the indexes of the dungeons from the top down, then the buildings, the walls and the moats.
func usualOrder(survey *takeoff.Survey) []int {
	order := make([]int, len(survey.Structures))
	for i := range order {
		order[i] = i
	}
	// A dungeon ranks by its depth, and everything else ranks after the greatest possible depth.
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
