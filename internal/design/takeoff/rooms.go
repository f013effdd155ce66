package takeoff

import (
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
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
func (f *Floor) Rooms() []Room { return f.RoomsBetween(nil) }

// RoomsBetween finds the floor's rooms from its own walls and some others, such as bulkheads.
func (f *Floor) RoomsBetween(others []Partition) []Room {
	const smallest = 2 // square feet; less is a gap between two walls
	var walls geom.Region
	for _, p := range slices.Concat(f.Partitions, others) {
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

// LivedInUnderground returns the square feet of a dungeon's rooms whose uses make them living space.
func (s *Structure) LivedInUnderground() float64 {
	isLivedIn := func(r model.Room) bool { return catalogue.UseOf(r.Use).Living }
	if s.Bottom == nil || s.OpenToSky() || !slices.ContainsFunc(s.Source.Rooms, isLivedIn) {
		return 0
	}
	sqFt := 0.0
	for _, room := range s.Bottom.Rooms() {
		if isLivedIn(room.Room) {
			sqFt += room.Region.Area()
		}
	}
	return sqFt
}

// Bulkheads returns the walls that doors imply where an excavation meets
// another: each runs across the junction that its door is in. A bulkhead's
// Index is the place of that door in Contents.Openings.
func (s *Structure) Bulkheads() []Partition {
	var walls []Partition
	neighbours := slices.Concat(s.Behind, s.Front)
	for i, o := range s.Bottom.Openings {
		if o.Stray {
			continue
		}
		for _, n := range neighbours {
			for _, across := range bulkheadsAt(o.Seat, s.Solid, n.Solid) {
				walls = append(walls, Partition{Seg: across, Index: i})
			}
		}
	}
	return walls
}

// AllBulkheads returns an excavation's own bulkheads and those that its neighbours' doors put across it.
func (s *Structure) AllBulkheads() []Partition {
	walls := s.Bulkheads()
	for _, n := range slices.Concat(s.Behind, s.Front) {
		for i, o := range n.Source.Openings {
			seat, _, found := shape.FindSeat(n.Last().Sides, n.Source.Partitions, shape.Pt(o.At), o.Width.Feet())
			if !found {
				continue
			}
			for _, across := range bulkheadsAt(seat, n.Solid, s.Solid) {
				walls = append(walls, Partition{Seg: across, Index: i})
			}
		}
	}
	return walls
}

// bulkheadsAt returns the stretches of an excavation's edge, at a door's seat, that cross another excavation.
func bulkheadsAt(seat shape.Seat, owner, other *shape.Solid) []geom.Seg {
	if seat.Side < 0 || other.Base() >= owner.Last().Top || owner.Base() >= other.Last().Top {
		return nil
	}
	line := owner.Last().Sides[seat.Side].Seg
	if seat.Radius > 0 {
		line = geom.Seg{A: seat.Local(-seat.Radius, 0), B: seat.Local(seat.Radius, 0)}
	}
	return slices.DeleteFunc(other.Last().Inside.Inside(line), func(across geom.Seg) bool {
		return across.Dist(seat.At) >= 1
	})
}
