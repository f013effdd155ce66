package fitout

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// A seat is a place in a wall. This file finds seats that are fit for an opening or a fixture.

const (
	// pace is how far from the face of a wall someone stands to use an opening.
	pace = 1.5
	// touching is the distance within which two things count as meeting.
	touching = 0.1
)

// spot is some floor that must be kept clear.
type spot struct {
	level  model.Length
	at     geom.Pt
	radius float64
	// stair marks a stair, which a window may light.
	stair bool
}

// isClear reports whether a floor has room for something round, between its interior walls.
func (s *Site) isClear(floor *takeoff.Floor, at geom.Pt, radius float64) bool {
	const halfPartition = 0.5
	wallInTheWay := func(p takeoff.Partition) bool { return p.Dist(at) < radius+halfPartition }
	spotInTheWay := func(t spot) bool { return t.level == floor.Level && t.at.Dist(at) < t.radius+radius }
	return floor.Region.Has(at) &&
		!slices.ContainsFunc(floor.Partitions, wallInTheWay) &&
		!slices.ContainsFunc(s.taken, spotInTheWay)
}

// seats returns places along a story's outer walls, about a step apart, that are clear of the corners by a margin.
func (f fitter) seats(story int, step, margin float64) []shape.Seat {
	const quarters = 4
	var seats []shape.Seat
	for _, side := range f.measured.Tiers[story].Sides {
		length := side.Length()
		fromCorner := side.Thickness.Feet() + margin
		if side.Radius > 0 {
			fromCorner = 0
		} else if f.Shape == Octagon {
			fromCorner = min(fromCorner, length/2)
		}
		run := length - 2*fromCorner
		if run < 0 {
			continue
		}
		count := max(math.Round(run/step), 1)
		if side.Turns == 1 {
			count = quarters * max(math.Round(count/quarters), 1) // A round tower looks the same from every side.
		}
		for i := 0.5; i < count; i++ {
			seats = append(seats, side.SeatAt((fromCorner+run*i/count)/length))
		}
	}
	return seats
}

// nearest returns the seat nearest to a point that will do.
func (f fitter) nearest(story int, p geom.Pt, margin float64, willDo func(shape.Seat) bool) (shape.Seat, bool) {
	const step = 0.5
	sides := f.measured.Tiers[story].Sides
	if exact := shape.SeatOn(sides, shape.NearestSide(sides, p), p, 2*margin); willDo(exact) {
		return exact, true
	}
	seats := f.seats(story, step, margin)
	slices.SortStableFunc(seats, func(a, b shape.Seat) int { return cmp.Compare(a.At.Dist(p), b.At.Dist(p)) })
	if at := slices.IndexFunc(seats, willDo); at >= 0 {
		return seats[at], true
	}
	return shape.Seat{}, false
}

// within returns the point some way inside a seat's wall, and beyond the point some way outside it.
func within(seat shape.Seat, by float64) geom.Pt { return seat.Local(0, -seat.Thickness/2-by) }
func beyond(seat shape.Seat, by float64) geom.Pt { return seat.Local(0, seat.Thickness/2+by) }

// isPierceable reports whether a seat is in a wall that stands for some width, with clear floor behind it.
func (f fitter) isPierceable(story int, seat shape.Seat, width float64) bool {
	measured := &f.measured.Stories[story]
	if !f.isClear(&measured.Floor, within(seat, pace), width/2) {
		return false
	}
	for _, along := range []float64{-width / 2, 0, width / 2} {
		standsThere := func(w takeoff.Wall) bool { return w.Bands[0].Remains.Near(seat.Local(along, 0), touching) }
		if !slices.ContainsFunc(measured.Walls, standsThere) {
			return false
		}
	}
	return true
}

func (f fitter) neighbours() []takeoff.Neighbour {
	return slices.Concat(f.measured.Behind, f.measured.Front)
}

// facesOutdoors reports whether nothing stands before a seat.
func (f fitter) facesOutdoors(story int, seat shape.Seat, width float64) bool {
	// The circle that must be empty stops just short of the seat's own wall.
	centre := beyond(seat, width/2+0.5)
	radius := width/2 + 0.3
	return !slices.ContainsFunc(f.neighbours(), func(n takeoff.Neighbour) bool {
		tier := n.TierAt(f.measured.Tiers[story].Base)
		return tier >= 0 && n.Tiers[tier].Occupied.Near(centre, radius)
	})
}

// facesNeighbour reports whether a seat gives on to a neighbour's floor.
func (f fitter) facesNeighbour(story int, seat shape.Seat) bool {
	isBeyond := func(other takeoff.Story) bool {
		return other.Base == f.measured.Tiers[story].Base && f.isClear(&other.Floor, beyond(seat, pace), pace)
	}
	return slices.ContainsFunc(f.neighbours(), func(n takeoff.Neighbour) bool {
		return slices.ContainsFunc(f.survey.Structure(n.Source.ID).Stories, isBeyond)
	})
}
