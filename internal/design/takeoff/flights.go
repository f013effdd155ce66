package takeoff

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Flight is a stair, a ladder or a ramp in the open air. It stores no height, but climbs to whatever is at its head.
type Flight struct {
	model.Fixture
	// Foot and Head are heights above the plain.
	Foot, Head model.Length
	// To is the structure that it leads to, or nil if it leads only up a slope, or nowhere.
	To *Structure
	// ToDoor means that it ends at a door, and not on a wall-walk, a roof or a deck.
	ToDoor bool
	// Landing is the length, in feet, of the level part at its head, which lies before a door at its side.
	Landing float64
}

// Flights returns the flights that stand on the ground, on wall-walks and on flat roofs.
func (s *Survey) Flights() []Flight {
	var flights []Flight
	for _, f := range s.Design.Fixtures {
		if shape.LeadsUp(f) && f.Level >= 0 {
			flights = append(flights, s.FlightOf(f, nil))
		}
	}
	for _, m := range s.Structures {
		for _, f := range m.Source.Fixtures {
			if shape.LeadsUp(f) && m.Bottom == nil && m.Source.Roof.Height == 0 {
				flights = append(flights, s.FlightOf(f, m))
			}
		}
	}
	return flights
}

// FlightOf finds the rise of a fixture that stands on top of a structure, or in the open if that is nil. It climbs to
// the lowest door beside it, or else to the lowest walk, roof or deck at its head, or else to the ground there.
func (s *Survey) FlightOf(f model.Fixture, on *Structure) Flight {
	foot, head := shape.FlightEnds(f)
	flight := Flight{Fixture: f, Foot: model.Feet(s.Ground.At(foot)) + f.Level}
	if on != nil {
		flight.Foot = s.GroundUnder(on, foot) + on.Last().Top
	}
	flight.Head = max(flight.Foot, model.Feet(s.Ground.At(head)))
	footprint := geom.Region{shape.Footprint(f)}
	reach := footprint.Bounds().Grow(shape.Stride)
	var near []*Structure
	for _, m := range s.Structures {
		if m.Bottom == nil && m.Bounds.Touches(reach) {
			near = append(near, m)
		}
	}
	lowest := flight.Head
	for _, m := range near {
		flight.tryDoors(m, s.GroundUnder(m, head), lowest, footprint)
	}
	if flight.To != nil {
		return flight
	}
	for _, p := range shape.StairHeads(f, true) {
		for _, m := range near {
			if level, walked := m.openFloorAt(p); walked {
				flight.offer(m, s.GroundUnder(m, p)+level, lowest)
			}
		}
		if flight.To != nil {
			break
		}
	}
	return flight
}

// offer makes a floor the flight's head if it is the lowest so far above some height, and reports whether it is.
func (f *Flight) offer(m *Structure, height, above model.Length) bool {
	if height <= above || f.To != nil && height >= f.Head {
		return false
	}
	f.To = m
	f.Head = height
	return true
}

func (f *Flight) tryDoors(m *Structure, ground, above model.Length, footprint geom.Region) {
	foot, head := shape.FlightEnds(f.Fixture)
	for i, story := range m.Stories {
		for _, o := range story.Floor.Openings {
			if !o.IsOuterDoor() || !footprint.Near(Doorstep(o.Seat), shape.Stride) {
				continue
			}
			if _, ontoWalk := m.WalkBeyond(i, o); ontoWalk && ground+m.Sill(i, o) <= above {
				continue
			}
			isLowest := f.offer(m, ground+story.Base, above)
			if isLowest {
				f.ToDoor = true
				f.Landing = landingBefore(o, geom.Seg{A: foot, B: head})
			}
		}
	}
}

// landingBefore returns how much of a flight, from its foot to its head, must be level to serve a door.
func landingBefore(door Opening, run geom.Seg) float64 {
	jamb := min(run.Along(door.Seat.Local(-door.Width.Feet()/2, door.Seat.Thickness/2)),
		run.Along(door.Seat.Local(door.Width.Feet()/2, door.Seat.Thickness/2)))
	const mostLevel = 0.5
	return min(max(1-jamb, 0), mostLevel) * run.Len()
}

// openFloorAt returns the height of the deck, the wall-walk or the flat roof that a structure has at a point.
func (s *Structure) openFloorAt(p geom.Pt) (model.Length, bool) {
	holds := func(region geom.Region) bool { return region.Has(p) }
	switch {
	case s.Deck != nil:
		return s.Base(), holds(s.Stories[0].Floor.Region)
	case s.Source.Roof.Height > 0:
		return 0, false
	case s.Source.Type == model.Wall || s.Source.Roof.Type == model.NoRoof:
		return s.Last().Top, slices.ContainsFunc(s.Cap.Walls, holds)
	}
	return s.Last().Top, holds(s.Cap.Roof)
}
