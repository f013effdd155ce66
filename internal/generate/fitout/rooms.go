package fitout

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// floor is a building's ground floor, turned so that its length is the longer way.
func (b *Building) floor() *Building {
	walls := 2 * b.Structure.Stories[0].Thickness.Feet()
	f := &Building{Centre: b.Centre, Axis: b.Axis.Unit(), Length: b.Length - walls, Width: b.Width - walls}
	if f.Width > f.Length && !b.Passage {
		f.Axis, f.Length, f.Width = f.Axis.Perp(), f.Width, f.Length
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

// divide lays out a story as a main room with a bay at one end or both. A bay
// holds one room or two, each with its door from the main room. The bays are
// the same on every story, so that one stair can serve them all.
func (b *Building) divide(index int) {
	const oneBay, twoBays, halved, passage = 24, 46, 20, 11
	f, story, names := b.floor(), &b.Structure.Stories[index], b.roomNames(index)
	story.Rooms = []model.Room{{At: point(b.Centre), Name: names[0]}}
	names = names[1:]
	bays, depth := 0, math.Round(min(max(0.3*f.Length, 9), 30))
	switch {
	case b.Passage:
		bays, depth = 2, (f.Length-passage)/2
	case f.Length >= twoBays && (len(names) > 2 || f.Width < halved || b.Shape != Square):
		bays = 2
	case f.Length >= oneBay && (b.Shape == Square || f.Length >= oneBay+4):
		bays = 1
	}
	if bays = min(bays, len(names)); bays == 0 {
		return
	}
	inside := shape.Inside(b.Structure.Outline, shape.Sides(b.Structure, index))
	wall := func(from, to geom.Pt) {
		for _, s := range inside.Inside(geom.Seg{A: from, B: to}) {
			story.Partitions = append(story.Partitions, model.Partition{Path: points(s.A, s.B), Material: "wood"})
		}
	}
	for bay, end := range []float64{1, -1}[:bays] {
		along, far := end*(f.Length/2-depth), b.Length+b.Width
		wall(f.At(along, -far), f.At(along, far))
		rooms := []float64{0}
		if b.Shape == Square && f.Width >= halved && len(names) > bays-bay {
			wall(f.At(along, 0), f.At(end*far, 0))
			rooms = []float64{-f.Width / 4, f.Width / 4}
		}
		for _, across := range rooms {
			door := opening(model.Door, f.At(along, across/2+math.Copysign(min(math.Abs(across), 1), across)))
			door.Flip = end < 0
			story.Openings = append(story.Openings, door)
			story.Rooms = append(story.Rooms, model.Room{At: point(f.At(along+end*2, across/2)), Name: names[0]})
			names = names[1:]
		}
	}
}
