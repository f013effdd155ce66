package change

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// Stretched returns a stair, a ladder or a ramp laid from its foot to its head, as drawn on a level. It stops at the
// face of a wall or a building that it runs into, or nearly reaches.
func Stretched(f model.Fixture, run geom.Seg, survey *takeoff.Survey, level model.Length) model.Fixture {
	const shortest, nearly = 1, 3 // feet
	reach := geom.Seg{A: run.A, B: run.B.Add(run.Dir().Mul(nearly))}
	f.Angle = figure.Facing(run.Dir().Angle())
	floor := floorUnder(survey, run.A, level)
	for _, m := range survey.Structures {
		tier := m.TierAt(floor)
		if tier < 0 || m.Bottom != nil || m.Deck != nil || m.Tiers[tier].Occupied.Has(run.A) {
			continue
		}
		for _, inside := range m.Tiers[tier].Occupied.Inside(reach) {
			if distance := inside.A.Dist(run.A); shortest <= distance && distance < reach.Len() {
				reach.B = inside.A
				run.B = inside.A
			}
		}
	}
	f.At = shape.Point(run.At(0.5))
	f.Length = model.Feet(run.Len())
	return f
}

// floorUnder returns the height of what the plan of a level shows underfoot at a point.
func floorUnder(survey *takeoff.Survey, p geom.Pt, level model.Length) model.Length {
	for _, shown := range selection.Around(survey, level, geom.BoxOf(p)) {
		if shown.Shell.Occupied.Has(p) {
			return min(level, shown.Last().Top)
		}
	}
	return min(level, 0)
}

// addDoorAtHead gives an outside stair that ends at a building's blank wall a door to lead to. The door is on the level
// shown, or on the second story if that level is not one of the building's upper floors.
func addDoorAtHead(x *document.Edit, f model.Fixture) {
	const landing = 2 // feet each way from the head
	if x.Before.Survey.FlightOf(f, nil).ToDoor {
		return
	}
	foot, head := shape.FlightEnds(f)
	beyond := head.Add(head.Sub(foot).Unit().Mul(0.5))
	for _, shown := range selection.Around(x.Before.Survey, 0, geom.BoxOf(beyond)) {
		if shown.Source.Type == model.Building && len(shown.Stories) > 1 && shown.Shell.Occupied.Has(beyond) {
			story := max(shown.TierAt(x.Before.Level), 1)
			area := geom.Region{geom.Circle(head, landing)}.Minus(shown.Tiers[story].Occupied)
			addDoorOnto(x, shown.Structure, story, area)
			return
		}
	}
}
