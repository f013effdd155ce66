package pricing

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// The codes of the findings that come from the access graph. The last two repeat part of what the first says, for
// the programs that read them.
const (
	Unreachable = "unreachable"
	noWayIn     = "no-way-in"
	noStairs    = "no-stairs"
)

// Spot says where exactly in a part an unreachable finding lies.
type Spot struct {
	// Cause is 0 for a part of any other finding.
	Cause access.Cause
	// Space is the place that is cut off.
	Space *access.Space
	// Link is the door or the stair at fault, or nil.
	Link *access.Link
	// Stretches are the pieces of a wall-walk that are cut off, unless they all are.
	Stretches []*access.Space
}

// SpotOf returns the room, door or stair that a part stands for.
func SpotOf(part Part) Spot {
	if part.spot == nil {
		return Spot{}
	}
	return *part.spot
}

// AccessOf returns the access graph of the design that an estimate prices. It is nil for a Quote.
func AccessOf(e *Estimate) *access.Graph { return e.access }

// DistinctFindings returns the findings to show to a person, which leave out those that repeat another.
func DistinctFindings(e *Estimate) []Finding {
	return slices.DeleteFunc(slices.Clone(e.Findings), func(f Finding) bool {
		return f.Code == noWayIn || f.Code == noStairs
	})
}

// inspectAccess reports what cannot be reached. The earlier graph may be nil.
func (e *Estimate) inspectAccess(earlier *access.Graph) {
	e.access = access.Rebuild(e.survey, earlier)
	obstacles := e.access.Obstacles()
	if len(obstacles) == 0 {
		return
	}
	for _, lack := range e.access.Lacks(obstacles) {
		s := lack.Structure.Source
		if lack.Story == 0 {
			e.advise(noWayIn, s, Part{Story: 1, Element: Walls}, "There is no way in: add an entrance or a door.")
			continue
		}
		message := fmt.Sprintf("No stairs lead from story %d to story %d.", lack.Story, lack.Story+1)
		e.advise(noStairs, s, Part{Story: lack.Story, Element: Flooring}, message)
	}
	words := wording{Names: e.access.Names(), units: humanize.UnitsOf(e.survey.Design)}
	for _, o := range obstacles {
		spot := &Spot{Cause: o.Cause, Space: o.Space, Link: o.Link, Stretches: o.Stretches}
		part := Part{Element: Whole, spot: spot}
		if o.Space.Kind == access.Room && o.Space.Layer >= 0 {
			part.Story = o.Space.Layer + 1
			part.Element = Flooring
		}
		e.advise(Unreachable, o.Structure.Source, part, words.explain(o))
	}
}

func (e *Estimate) advise(code string, s *model.Structure, part Part, message string) {
	part.StructureID = s.ID
	finding := Finding{Code: code, Structure: s.Name, Message: message, Advice: true, Parts: []Part{part}}
	e.Findings = append(e.Findings, finding)
}

// wording puts obstacles into sentences, which follow the name of their structure.
type wording struct {
	access.Names
	units humanize.Units
}

func (w wording) explain(o access.Obstacle) string {
	switch o.Cause {
	case access.NoGate:
		return "There is no way into the yard: add a gate or an entrance."
	case access.NoDoor:
		if slices.ContainsFunc(o.Structure.Stories[1:], hasOuterDoor) {
			return "The ground floor cannot be reached: add a door, or stairs to the story above."
		}
		return "There is no way in: add an entrance or a door."
	case access.NoWalkStair:
		return explainWalk(o)
	default:
		return humanize.Capital(w.place(o)) + " cannot be reached: " + w.reason(o) + "."
	}
}

// place names what an obstacle cuts off.
func (w wording) place(o access.Obstacle) string {
	s := o.Structure.Source
	isOneFloor := s.Type == model.Excavation || len(s.Stories) == 1 && s.Roof.Attic == nil
	switch {
	case o.WholeFloor && (isOneFloor || o.Space.Layer == 0):
		return "it"
	case o.WholeFloor:
		return w.FloorOf(o.Space)
	case isOneFloor:
		return w.Space(o.Space)
	case o.Space.Layer == shape.Attic:
		return w.Space(o.Space) + " in the attic"
	}
	return w.Space(o.Space) + " on " + w.FloorOf(o.Space)
}

func (w wording) reason(o access.Obstacle) string {
	isDug := o.Structure.Source.Type == model.Excavation
	switch {
	case o.Cause == access.HighDoor:
		fall := w.units.Distance(math.Round(o.Link.Fall.Feet()))
		return fmt.Sprintf("its %s is %s up, with no stair to it", w.Link(*o.Link), fall)
	case o.Cause == access.BuriedDoor:
		return fmt.Sprintf("its %s opens onto solid ground", w.Link(*o.Link))
	case o.Cause == access.BlockedDoor:
		return fmt.Sprintf("its %s opens onto masonry", w.Link(*o.Link))
	case o.Cause == access.BlindDoor && o.Link.To == access.Nowhere:
		return fmt.Sprintf("its %s has no floor beyond it", w.Link(*o.Link))
	case o.Cause == access.BlindDoor:
		return fmt.Sprintf("its %s opens on a yard that has no way in", w.Link(*o.Link))
	case o.Cause == access.BlindStair:
		return fmt.Sprintf("the %s do not come up to any floor", w.Link(*o.Link))
	case o.Cause == access.ShutRoom:
		return "no door leads to it"
	case isDug:
		return "no stair, trapdoor or passage leads down to it"
	case o.Space.Layer == 0:
		return "no door or stair leads into it"
	}
	return "no stair leads up to it"
}

func explainWalk(o access.Obstacle) string {
	const cure = " cannot be reached: no stair or tower door leads onto "
	switch len(o.Stretches) {
	case 0:
		return "The wall-walk" + cure + "it."
	case 1:
		return "The " + access.Bearing(o.Space) + " stretch of the wall-walk" + cure + "it."
	}
	return humanize.Count(len(o.Stretches), "piece") + " of the wall-walk" + cure + "them."
}

func hasOuterDoor(story takeoff.Story) bool {
	return slices.ContainsFunc(story.Floor.Openings, takeoff.Opening.IsOuterDoor)
}
