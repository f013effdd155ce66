package advice

import (
	"errors"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/access"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// accessCures are listed by the cause of an unreachable finding.
var accessCures = map[access.Cause]cure{
	access.NoGate:      addWayIn,
	access.NoDoor:      addWayIn,
	access.NoStair:     addAnyStair,
	access.ShutRoom:    addInnerDoors,
	access.NoWalkStair: addWalkStairs,
}

// cureOf returns the cure for a finding that has parts, or nil.
func cureOf(f costing.Finding) cure {
	if f.Code == pricing.Unreachable {
		return accessCures[causeOf(f)]
	}
	return cures[f.Code]
}

// causeOf returns why a finding's place cannot be reached, and 0 for a finding of another kind.
func causeOf(f costing.Finding) access.Cause { return pricing.SpotOf(f.Parts[0]).Cause }

// cutOff returns the spaces of a structure that the findings say cannot be reached, for one cause.
func cutOff(state document.State, m *takeoff.Structure, cause access.Cause) []*access.Space {
	var spaces []*access.Space
	for _, f := range state.Estimate.Findings {
		if f.Code == pricing.Unreachable && causeOf(f) == cause && f.Parts[0].StructureID == m.Source.ID {
			spaces = append(spaces, pricing.SpotOf(f.Parts[0]).Space)
		}
	}
	return spaces
}

func addAnyStair(state document.State, m *takeoff.Structure) (string, document.Change) {
	if m.Source.Type != model.Excavation {
		return addStair(state, m)
	}
	return "Add a spiral stair", func(x *document.Edit) error {
		for _, room := range cutOff(state, m, access.NoStair) {
			stair, found := pricing.AccessOf(state.Estimate).StairFrom(room)
			if !found {
				return errors.New("there is no room for a stair")
			}
			s := x.Touch(m.Source.ID)
			s.Fixtures = append(s.Fixtures, stair)
		}
		return nil
	}
}

func addInnerDoors(state document.State, m *takeoff.Structure) (string, document.Change) {
	rooms := cutOff(state, m, access.ShutRoom)
	label := "Add a door"
	if len(rooms) > 1 {
		label = "Add a door to each shut room"
	}
	return label, func(x *document.Edit) error {
		for _, room := range rooms {
			door, found := pricing.AccessOf(state.Estimate).DoorTo(room)
			if !found {
				return errors.New("no interior wall has room for a door")
			}
			contents := shape.Contents(x.Touch(m.Source.ID), room.Layer)
			contents.Openings = append(contents.Openings, door)
		}
		return nil
	}
}

func addWalkStairs(state document.State, m *takeoff.Structure) (string, document.Change) {
	stairs := pricing.AccessOf(state.Estimate).WalkStairs(m)
	label := "Add a stair beside the wall"
	if len(stairs) > 1 {
		label = "Add stairs beside the wall"
	}
	return label, func(x *document.Edit) error {
		x.Fixtures = slices.Concat(x.Fixtures, stairs)
		return nil
	}
}
