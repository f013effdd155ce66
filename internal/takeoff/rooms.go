package takeoff

import (
	"slices"

	"keepwright/internal/geom"
	"keepwright/internal/shape"
	"keepwright/model"
)

// Room is a part of a floor that walls enclose.
type Room struct {
	Region geom.Region
	// Index is the place of its description in Contents.Rooms, or -1.
	Index int
	model.Room
}

// Masonry returns the plan of a stretch of interior wall, carried half a foot
// past each end so that corners close.
func (p Partition) Masonry() geom.Ring {
	end := p.Dir().Mul(0.5)
	return geom.Strip{Seg: geom.Seg{A: p.A.Sub(end), B: p.B.Add(end)}, Left: 0.5, Right: 0.5}.Ring()
}

// Rooms finds the floor's rooms from its walls.
func (f *Floor) Rooms() []Room {
	const smallest = 2 // square feet; less is a gap between two walls
	var walls geom.Region
	for _, p := range f.Partitions {
		walls = append(walls, p.Masonry())
	}
	var rooms []Room
	for _, part := range f.Region.Minus(walls).Parts() {
		if part.Area() < smallest {
			continue
		}
		room := Room{Region: part, Index: slices.IndexFunc(f.Contents.Rooms, func(r model.Room) bool {
			return part.Near(shape.Pt(r.At), 0.49)
		})}
		if room.Index >= 0 {
			room.Room = f.Contents.Rooms[room.Index]
		}
		rooms = append(rooms, room)
	}
	return rooms
}
