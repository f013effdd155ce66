package fitout

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// floor returns the inside of a building's ground floor, turned so that its length is the longer way.
func (b *Building) floor() *Building {
	bothWalls := 2 * b.Structure.Stories[0].Thickness.Feet()
	f := &Building{Centre: b.Centre, Axis: b.Axis.Unit(), Length: b.Length - bothWalls, Width: b.Width - bothWalls}
	if f.Width > f.Length && !b.Passage {
		f.Axis = f.Axis.Perp()
		f.Length, f.Width = f.Width, f.Length
	}
	return f
}

func (b *Building) roomNames(story int) []string {
	last := len(b.Rooms) - 1
	switch {
	case story == len(b.Structure.Stories)-1 && story > 0:
		return b.Rooms[last]
	case story < last || last < 2:
		return b.Rooms[min(story, last)]
	}
	return b.Rooms[1+(story-1)%(last-1)] // the middle stories repeat
}

// leastHalved is the least width of a floor whose bays are each split into two rooms.
const leastHalved = 20

// bays returns how many ends of a floor can be walled off to make some lesser rooms, and how deep each bay is.
func (b *Building) bays(floor *Building, lesserRooms int) (count int, depth float64) {
	const (
		leastForOne        = 24 // feet of floor
		leastForOneInRound = 28
		leastForTwo        = 46
		passageWidth       = 11
		usualShare         = 0.3 // of the floor's length
		leastDepth         = 9
		mostDepth          = 30
	)
	depth = math.Round(min(max(usualShare*floor.Length, leastDepth), mostDepth))
	oneBayWillDo := lesserRooms <= 2 && b.canHalveBays(floor)
	switch {
	case b.Passage:
		count = 2
		depth = (floor.Length - passageWidth) / 2
	case floor.Length >= leastForTwo && !oneBayWillDo:
		count = 2
	case floor.Length >= leastForOneInRound, floor.Length >= leastForOne && b.Shape == Square:
		count = 1
	}
	return min(count, lesserRooms), depth
}

func (b *Building) canHalveBays(floor *Building) bool {
	return b.Shape == Square && floor.Width >= leastHalved
}

// divide lays out a story as a main room with a bay at one end or both. A bay holds one room or two, each with its
// door from the main room. The bays are the same on every story, so that one stair can serve them all.
func (b *Building) divide(index int) {
	const nameInset = 2 // how far inside its door a room's name stands
	story := &b.Structure.Stories[index]
	names := b.roomNames(index)
	story.Rooms = []model.Room{{At: point(b.Centre), Name: names[0]}}
	names = names[1:]
	floor := b.floor()
	bays, depth := b.bays(floor, len(names))
	if bays == 0 {
		return
	}
	inside := shape.Inside(b.Structure.Outline, shape.Sides(b.Structure, index))
	addWall := func(from, to geom.Pt) {
		for _, s := range inside.Inside(geom.Seg{A: from, B: to}) {
			story.Partitions = append(story.Partitions, model.Partition{Path: points(s.A, s.B), Material: "wood"})
		}
	}
	outdoors := b.Length + b.Width // from the centre, in any direction
	if b.Hearths && index%2 == 1 {
		b.addPrivy(story, inside, floor.Length/2-depth, floor.Length-float64(bays)*depth)
	}
	for bay, end := range []float64{1, -1}[:bays] {
		along := end * (floor.Length/2 - depth)
		addWall(floor.At(along, -outdoors), floor.At(along, outdoors))
		middles := []float64{0}
		if b.canHalveBays(floor) && len(names) > bays-bay {
			addWall(floor.At(along, 0), floor.At(end*outdoors, 0))
			middles = []float64{-floor.Width / 4, floor.Width / 4}
		}
		for _, middle := range middles {
			// The doors of a pair stand near the wall between them, which leaves the corners free for the stair.
			across := middle/2 + math.Copysign(min(math.Abs(middle), 1), middle)
			door := opening(model.Door, floor.At(along, across))
			door.Flip = end < 0
			story.Openings = append(story.Openings, door)
			room := model.Room{At: point(floor.At(along+end*nameInset, middle/2)), Name: names[0]}
			story.Rooms = append(story.Rooms, room)
			names = names[1:]
		}
	}
}

// addPrivy walls off a closet in the corner of a story's main room, between the back wall and the wall of a bay that
// is some way along the floor. It does nothing if the main room is too short or too narrow to spare the corner.
func (b *Building) addPrivy(story *model.Story, inside geom.Region, along, mainLength float64) {
	const (
		size            = 6.0
		leastMainLength = 18
		leastHalfWidth  = 12
	)
	floor := b.floor()
	outdoors := b.Length + b.Width
	toBackWall := inside.Inside(geom.Seg{A: floor.At(along, 0), B: floor.At(along, -outdoors)})
	if len(toBackWall) != 1 || toBackWall[0].Len() < leastHalfWidth || mainLength < leastMainLength {
		return
	}
	front := size - toBackWall[0].Len()
	corner := floor.At(along-size, front)
	side := inside.Inside(geom.Seg{A: corner, B: floor.At(along-size, -outdoors)})
	if len(side) != 1 {
		return
	}
	walls := model.Partition{Path: points(floor.At(along, front), corner, side[0].B), Material: "wood"}
	middle := floor.At(along-size/2, front-size/2)
	story.Partitions = append(story.Partitions, walls)
	story.Openings = append(story.Openings, opening(model.Door, floor.At(along-size/2, front)))
	story.Rooms = append(story.Rooms, model.Room{At: point(middle), Name: "Privy"})
	b.closets = append(b.closets, closet{story: story, middle: middle, radius: size / 2})
}

// closet is a room that is too small for a door from outside, a stair or a fireplace.
type closet struct {
	story  *model.Story
	middle geom.Pt
	radius float64
}
