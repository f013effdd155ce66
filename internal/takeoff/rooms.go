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

// Bulkheads returns the walls that doors imply where an excavation meets
// another: each runs across the junction that its door is in.
func (s *Structure) Bulkheads() []Partition {
	var walls []Partition
	for _, o := range s.Bottom.Openings {
		if o.Stray || o.Seat.Side < 0 {
			continue
		}
		line := s.Last().Sides[o.Seat.Side].Seg
		if o.Seat.Radius > 0 {
			line = geom.Seg{A: o.Seat.Local(-o.Seat.Radius, 0), B: o.Seat.Local(o.Seat.Radius, 0)}
		}
		for _, n := range slices.Concat(s.Behind, s.Front) {
			for _, across := range n.Last().Inside.Inside(line) {
				if n.TierAt(s.Bottom.Level) >= 0 && across.Dist(o.Seat.At) < 1 {
					walls = append(walls, Partition{Seg: across})
				}
			}
		}
	}
	return walls
}
