package change

import (
	"errors"
	"slices"

	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/internal/pricing/schedule"
	"keepwright/model"
)

// Phases spells out the whole order of work in the design, and returns it to be changed.
func Phases(x *document.Edit) []model.Phase {
	phases := slices.Clone(x.Schedule.Phases)
	for n, phase := range schedule.Phases(x.Before.Survey, x.Estimate) {
		if n == len(phases) {
			phases = append(phases, model.Phase{})
		}
		phases[n].Structures = nil
		for _, i := range phase.Structures {
			phases[n].Structures = append(phases[n].Structures, x.Structures[i].ID)
		}
	}
	x.Schedule.Phases = phases
	return phases
}

// takeFromPhase takes a structure out of its phase, and says where it was.
func takeFromPhase(phases []model.Phase, id string) (phase, place int) {
	phase = phaseOf(phases, id)
	place = slices.Index(phases[phase].Structures, id)
	phases[phase].Structures = slices.Delete(phases[phase].Structures, place, place+1)
	return phase, place
}

// Reorder builds a structure some places later, or earlier, within its phase.
func Reorder(id string, by int) document.Change {
	return func(x *document.Edit) error {
		phases := Phases(x)
		n, place := takeFromPhase(phases, id)
		rest := phases[n].Structures
		phases[n].Structures = slices.Insert(rest, min(max(place+by, 0), len(rest)), id)
		return nil
	}
}

// Rephase moves a structure to the next phase, making one if need be, or to the one before.
func Rephase(id string, later bool) document.Change {
	return func(x *document.Edit) error {
		phases := Phases(x)
		from, _ := takeFromPhase(phases, id)
		to := from - 1
		if later {
			to = from + 1
		}
		if to < 0 {
			return errors.New("it is in the first phase already")
		}
		if to == len(phases) {
			phases = append(phases, model.Phase{})
		}
		phases[to].Structures = append(phases[to].Structures, id)
		x.Schedule.Phases = phases
		prunePhases(x)
		return nil
	}
}

// RemoveEvent forgets something recorded.
func RemoveEvent(index int) document.Change {
	return func(x *document.Edit) error {
		x.Schedule.Events = slices.Delete(slices.Clone(x.Schedule.Events), index, index+1)
		return nil
	}
}

// prunePhases drops deleted structures from the phases, and the later phases that are left empty.
func prunePhases(x *document.Edit) {
	exists := selection.IDs(x.Structures)
	var kept []model.Phase
	for n, phase := range x.Schedule.Phases {
		phase.Structures = slices.DeleteFunc(slices.Clone(phase.Structures), func(id string) bool {
			return !exists[id]
		})
		if n == 0 || len(phase.Structures) > 0 {
			kept = append(kept, phase)
		}
	}
	x.Schedule.Phases = kept
}
