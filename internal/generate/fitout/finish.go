package fitout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// spot is some floor that must be kept clear.
type spot struct {
	level  model.Length
	at     geom.Pt
	radius float64
	// stair marks a stair, which a window may light.
	stair bool
}

// fitter places what is free in one building.
type fitter struct {
	*Site
	*Building
	m      *takeoff.Structure
	survey *takeoff.Survey
}

// Finish adds the doors, stairs, fireplaces, windows and room numbers, none of which changes the price.
func (s *Site) Finish() *model.Design {
	survey := takeoff.Measure(s.Design)
	// Each step is done everywhere before the next, since a door needs room on both its sides.
	for _, step := range []func(fitter){fitter.doors, fitter.wallWalks, fitter.stairs, fitter.hearths, fitter.windows} {
		for _, b := range s.buildings {
			step(fitter{s, b, survey.Structure(b.Structure.ID), survey})
		}
	}
	n := 0
	number := func(rooms []model.Room) {
		for i := range rooms {
			n++
			rooms[i].Number = strconv.Itoa(n)
		}
	}
	for story, before := 0, -1; n > before; story++ {
		before = n
		for _, b := range s.buildings {
			if story < len(b.Structure.Stories) {
				number(b.Structure.Stories[story].Rooms)
			}
		}
	}
	for _, structure := range slices.Backward(s.Design.Structures) {
		number(structure.Rooms)
	}
	return s.Design
}

// clear reports whether a floor has room for something round, between its interior walls.
func (s *Site) clear(floor *takeoff.Floor, at geom.Pt, radius float64) bool {
	return floor.Region.Has(at) &&
		!slices.ContainsFunc(floor.Partitions, func(p takeoff.Partition) bool { return p.Dist(at) < radius+0.5 }) &&
		!slices.ContainsFunc(s.taken, func(t spot) bool { return t.level == floor.Level && t.at.Dist(at) < t.radius+radius })
}

// seats returns places along a story's outer walls, about a step apart, that
// are clear of the corners by a margin.
func (f fitter) seats(story int, step, margin float64) (seats []shape.Seat) {
	for _, side := range f.m.Tiers[story].Sides {
		length, end := side.Length(), side.Thickness.Feet()+margin
		if side.Radius > 0 {
			end = 0
		} else if f.Shape == Octagon {
			end = min(end, length/2)
		}
		run := length - 2*end
		n := max(math.Round(run/step), 1)
		if side.Turns == 1 {
			n = 4 * max(math.Round(n/4), 1)
		}
		for i := 0.5; i < n && run >= 0; i++ {
			seats = append(seats, side.SeatAt((end+run*i/n)/length))
		}
	}
	return seats
}

// nearest returns the seat nearest to a point that will do.
func (f fitter) nearest(story int, p geom.Pt, margin float64, ok func(shape.Seat) bool) (shape.Seat, bool) {
	seats, sides := f.seats(story, 0.5, margin), f.m.Tiers[story].Sides
	slices.SortStableFunc(seats, func(a, b shape.Seat) int { return cmp.Compare(a.At.Dist(p), b.At.Dist(p)) })
	seats = slices.Insert(seats, 0, shape.SeatOn(sides, shape.NearestSide(sides, p), p, 2*margin))
	if at := slices.IndexFunc(seats, ok); at >= 0 {
		return seats[at], true
	}
	return shape.Seat{}, false
}

func within(seat shape.Seat, by float64) geom.Pt { return seat.Local(0, -seat.Thickness/2-by) }
func beyond(seat shape.Seat, by float64) geom.Pt { return seat.Local(0, seat.Thickness/2+by) }

// pierceable reports whether a seat is in a wall that stands, with clear floor behind it.
func (f fitter) pierceable(story int, seat shape.Seat, width float64) bool {
	st := &f.m.Stories[story]
	return f.clear(&st.Floor, within(seat, 1.5), width/2) && !slices.ContainsFunc([]float64{-width / 2, 0, width / 2}, func(x float64) bool {
		return !slices.ContainsFunc(st.Walls, func(w takeoff.Wall) bool { return w.Bands[0].Remains.Near(seat.Local(x, 0), 0.1) })
	})
}

// outdoors reports whether nothing stands before a seat.
func (f fitter) outdoors(story int, seat shape.Seat, width float64) bool {
	return !slices.ContainsFunc(slices.Concat(f.m.Behind, f.m.Front), func(n takeoff.Neighbour) bool {
		tier := n.TierAt(f.m.Tiers[story].Base)
		return tier >= 0 && n.Tiers[tier].Occupied.Near(beyond(seat, width/2+0.5), width/2+0.3)
	})
}

// nextDoor reports whether a seat gives on to a neighbour's floor.
func (f fitter) nextDoor(story int, seat shape.Seat) bool {
	return slices.ContainsFunc(slices.Concat(f.m.Behind, f.m.Front), func(n takeoff.Neighbour) bool {
		return slices.ContainsFunc(f.survey.Structure(n.Source.ID).Stories, func(other takeoff.Story) bool {
			return other.Base == f.m.Tiers[story].Base && f.clear(&other.Floor, beyond(seat, 1.5), 1.5)
		})
	})
}

func (f fitter) pierce(story int, o model.Opening, seat shape.Seat, radius float64) {
	o.At = point(seat.At)
	f.Structure.Stories[story].Openings = append(f.Structure.Stories[story].Openings, o)
	level := f.m.Tiers[story].Base
	f.taken = append(f.taken, spot{level, within(seat, 1), radius, false}, spot{level, beyond(seat, 1), radius, false})
}

func (f fitter) doors() {
	for i, story := range f.m.Stories {
		for _, o := range story.Floor.Openings {
			f.taken = append(f.taken, spot{story.Base, o.Seat.At, max(o.Width.Feet()/2, 2.5), false})
		}
		for _, door := range f.Doors {
			if i > 0 && !door.Through {
				continue
			}
			o := shape.NewOpening(door.Type)
			width := o.Width.Feet()
			if seat, ok := f.nearest(i, door.Near, width/2, func(seat shape.Seat) bool {
				if door.Through {
					return seat.At.Dist(door.Near) < 20 && f.nextDoor(i, seat) && f.pierceable(i, seat, width)
				}
				return f.outdoors(i, seat, width) && f.pierceable(i, seat, width)
			}); ok {
				f.pierce(i, o, seat, width/2+0.5)
			}
		}
	}
}

// wallWalks gives a tower a door wherever the top of a curtain meets one of its floors.
func (f fitter) wallWalks() {
	for _, n := range f.m.Behind {
		story := f.m.TierAt(n.Last().Top)
		if n.Source.Type != model.Wall || story < 0 || f.m.Tiers[story].Base != n.Last().Top {
			continue
		}
		for _, side := range n.Last().Sides {
			for _, across := range f.m.Tiers[story].Occupied.Inside(side.Seg) {
				for _, p := range []geom.Pt{across.A, across.B} {
					if f.m.Tiers[story].Occupied.EdgeDist(p) > 0.1 {
						continue
					}
					if seat, ok := f.nearest(story, p, 1.5, func(seat shape.Seat) bool { return beyond(seat, 0).Dist(p) < 4 && f.pierceable(story, seat, 3) }); ok {
						f.pierce(story, shape.NewOpening(model.Door), seat, 2)
					}
				}
			}
		}
	}
}

// stairs runs one spiral from the cellar to the top, in the far corner if it fits there.
func (f fitter) stairs() {
	flights := len(f.m.Stories) - 1
	if f.Structure.Parapet {
		flights++
	}
	if flights == 0 && f.cellar == nil {
		return
	}
	floor := f.floor()
	stair := fixture(model.SpiralStairs, f.Centre)
	stair.Width = min(stair.Width, model.Feet(math.Floor(max(floor.Width/2, 4))))
	stair.Length = stair.Width
	r := stair.Width.Feet() / 2
	if seat, ok := f.nearest(0, floor.At(r-floor.Length/2, -floor.Width/2), r, func(seat shape.Seat) bool {
		at := within(seat, r+0.2)
		return !slices.ContainsFunc(f.m.Stories, func(s takeoff.Story) bool { return !f.clear(&s.Floor, at, r) || s.Floor.Region.EdgeDist(at) < r-0.05 })
	}); ok {
		stair.At = point(within(seat, r+0.2))
	}
	for i, tier := range f.m.Tiers {
		if f.taken = append(f.taken, spot{tier.Base, shape.Pt(stair.At), r, true}); i < flights {
			f.Structure.Stories[i].Fixtures = append(f.Structure.Stories[i].Fixtures, stair)
		}
	}
	if f.cellar != nil {
		f.cellar.Fixtures = append(f.cellar.Fixtures, stair)
	}
}

func (f fitter) hearths() {
	floor := f.floor()
	if !f.Hearths || floor.Width < 14 {
		return
	}
	for i := range f.m.Stories {
		story := &f.m.Stories[i]
		if seat, ok := f.nearest(i, floor.At(0, -floor.Width), 4, func(seat shape.Seat) bool { return f.pierceable(i, seat, 7) }); ok {
			hearth := fixture(model.Fireplace, within(seat, 1.4))
			hearth.Angle = model.Decimal(math.Round(seat.Out.Perp().Angle()*180/math.Pi)) * model.One
			f.Structure.Stories[i].Fixtures = append(f.Structure.Stories[i].Fixtures, hearth)
			f.taken = append(f.taken, spot{story.Base, within(seat, 1.4), 3, false})
		}
	}
}

func (f fitter) windows() {
	f.taken = slices.DeleteFunc(f.taken, func(s spot) bool { return s.stair })
	for i, story := range f.Structure.Stories {
		o := shape.NewOpening(model.Window)
		if f.Slits || i == 0 && story.Thickness > model.Foot && len(f.m.Stories) > 2 {
			o = shape.NewOpening(model.Slit)
		} else if story.Height > shape.StoryHeight {
			o.Height = story.Height / 2
		}
		for _, seat := range f.seats(i, 13, 1) {
			if f.outdoors(i, seat, 3) && f.pierceable(i, seat, 4) {
				f.pierce(i, o, seat, 1.5)
			}
		}
	}
}
