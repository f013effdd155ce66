package fitout

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// pierce puts an opening in a seat, and keeps the floor clear for some radius on both its sides.
func (f fitter) pierce(story int, o model.Opening, seat shape.Seat, radius float64) {
	o.At = point(seat.At)
	f.Structure.Stories[story].Openings = append(f.Structure.Stories[story].Openings, o)
	level := f.measured.Tiers[story].Base
	f.taken = append(f.taken,
		spot{level: level, at: within(seat, 1), radius: radius},
		spot{level: level, at: beyond(seat, 1), radius: radius})
}

// doors keeps the openings that are there already clear, and adds the doors that the building wishes for.
func (f fitter) doors() {
	const leastRadius = 2.5
	for i, story := range f.measured.Stories {
		for _, o := range story.Floor.Openings {
			radius := max(o.Width.Feet()/2, leastRadius)
			f.taken = append(f.taken, spot{level: story.Base, at: o.Seat.At, radius: radius})
		}
		for _, c := range f.closets {
			if c.story == &f.Structure.Stories[i] {
				f.taken = append(f.taken, spot{level: story.Base, at: c.middle, radius: c.radius})
			}
		}
		for _, door := range f.Doors {
			if i == 0 || door.Through {
				f.addDoor(i, door)
			}
		}
	}
}

func (f fitter) addDoor(story int, door Door) {
	const (
		farthestThrough = 20 // from where it was wished; further off, it might lead into some other neighbour
		jamb            = 0.5
	)
	o := shape.NewOpening(door.Type)
	width := o.Width.Feet()
	leadsSomewhere := func(seat shape.Seat) bool {
		if door.Through {
			return seat.At.Dist(door.Near) < farthestThrough && f.facesNeighbour(story, seat)
		}
		return f.facesOutdoors(story, seat, width)
	}
	seat, found := f.nearest(story, door.Near, width/2, func(seat shape.Seat) bool {
		return leadsSomewhere(seat) && f.isPierceable(story, seat, width)
	})
	if found {
		f.pierce(story, o, seat, width/2+jamb)
	}
}

// wallWalkDoors gives a tower a door wherever the top of a curtain meets one of its floors.
func (f fitter) wallWalkDoors() {
	for _, neighbour := range f.measured.Behind {
		top := neighbour.Last().Top
		story := f.measured.TierAt(top)
		if neighbour.Source.Type != model.Wall || story < 0 || f.measured.Tiers[story].Base != top {
			continue
		}
		for _, p := range meetings(neighbour, f.measured.Tiers[story].Occupied) {
			f.addWallWalkDoor(story, p)
		}
	}
}

// meetings returns the points at which a curtain's centre line crosses the edge of a tower.
func meetings(curtain takeoff.Neighbour, tower geom.Region) []geom.Pt {
	var found []geom.Pt
	for _, side := range curtain.Last().Sides {
		for _, inside := range tower.Inside(side.Seg) {
			found = append(found, inside.A, inside.B)
		}
	}
	return slices.DeleteFunc(found, func(p geom.Pt) bool { return tower.EdgeDist(p) > touching })
}

func (f fitter) addWallWalkDoor(story int, meeting geom.Pt) {
	const (
		width       = 3
		farthest    = 4
		clearRadius = 2
	)
	seat, found := f.nearest(story, meeting, width/2.0, func(seat shape.Seat) bool {
		return beyond(seat, 0).Dist(meeting) < farthest && f.isPierceable(story, seat, width)
	})
	if found {
		f.pierce(story, shape.NewOpening(model.Door), seat, clearRadius)
	}
}

// windows lights every story, wherever there is wall to spare and nothing outside.
func (f fitter) windows() {
	const (
		spacing     = 13
		fromCorner  = 1
		width       = 3
		wallNeeded  = 4
		clearRadius = 1.5
	)
	f.taken = slices.DeleteFunc(f.taken, func(s spot) bool { return s.stair })
	for i := range f.Structure.Stories {
		window := f.windowFor(i)
		for _, seat := range f.seats(i, spacing, fromCorner) {
			if f.facesOutdoors(i, seat, width) && f.isPierceable(i, seat, wallNeeded) {
				f.pierce(i, window, seat, clearRadius)
			}
		}
	}
}

// windowFor returns an arrow slit for the foot of a tall, thick building, and a tall window for a tall story.
func (f fitter) windowFor(index int) model.Opening {
	story := f.Structure.Stories[index]
	if f.Slits || index == 0 && story.Thickness > model.Foot && len(f.measured.Stories) > 2 {
		return shape.NewOpening(model.Slit)
	}
	window := shape.NewOpening(model.Window)
	if story.Height > shape.StoryHeight {
		window.Height = story.Height / 2
	}
	return window
}
