package shape

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Stride is how far a stair may stop short of the door or the wall-walk that it serves, in feet.
const Stride = 2

// LeadsUp reports whether a fixture is a stair, a ladder or a ramp.
func LeadsUp(f model.Fixture) bool { return catalogue.FixtureOf(f.Type).Leads == catalogue.Up }

// FlightEnds returns the middles of a stair's bottom and top steps.
func FlightEnds(f model.Fixture) (foot, head geom.Pt) {
	at := Frame(f)
	return at(0, f.Length.Feet()/2), at(0, -f.Length.Feet()/2)
}

// StairHeads returns the points at which a stair may be left at the top, best first. One in the open air may stop a
// little short of the wall that it climbs.
func StairHeads(f model.Fixture, inOpen bool) []geom.Pt {
	const justPast = 0.3 // feet
	at := Frame(f)
	around := func(gap float64) []geom.Pt {
		side := f.Width.Feet()/2 + gap
		end := f.Length.Feet()/2 + gap
		return []geom.Pt{at(0, -end), at(-side, 0), at(side, 0), at(0, end)}
	}
	heads := append([]geom.Pt{Pt(f.At)}, around(justPast)...)
	if inOpen {
		heads = append(heads, around(Stride)...)
	}
	return heads
}
