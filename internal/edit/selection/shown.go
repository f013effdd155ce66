package selection

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Shown is a structure as the plan of one level has it.
type Shown struct {
	*takeoff.Structure
	Layer int
	// Shell is the one cut by the plan, or the top one.
	Shell *shape.Shell
	// Floor is nil unless there is one at this very level.
	Floor *takeoff.Floor
}

// Show returns a structure as it is on a level, and whether that level's plan has it at all.
func Show(m *takeoff.Structure, level model.Length) (Shown, bool) {
	layer, ok := m.LayerAt(level)
	s := Shown{Structure: m, Layer: layer, Shell: m.Last().Shell, Floor: m.Floor(layer)}
	if layer >= 0 {
		s.Shell = m.Tiers[layer].Shell
	}
	if m.Deck != nil {
		// A hoarding's outline takes in the tower that it goes round, but only its floor is there to be picked.
		s.Shell = new(*s.Shell)
		s.Shell.Occupied = m.Stories[0].Floor.Region
	}
	if s.Floor != nil && s.Floor.Level != level && !m.OpenToSky() {
		s.Floor = nil
	}
	return s, ok
}

// Around returns the structures that the plan of a level shows near a box, topmost first.
func Around(survey *takeoff.Survey, level model.Length, box geom.Box) []Shown {
	var all []Shown
	for _, m := range slices.Backward(survey.Structures) {
		if !m.Bounds.Touches(box) {
			continue
		}
		if s, ok := Show(m, level); ok {
			all = append(all, s)
		}
	}
	// All that the plan cuts through count as equally high.
	height := func(s Shown) model.Length { return min(s.Last().Top, level+1) }
	slices.SortStableFunc(all, func(a, b Shown) int { return cmp.Compare(height(b), height(a)) })
	return all
}

// OnTop reports whether the plan looks down on the structure's roof or wall-walk.
func (s Shown) OnTop() bool { return s.Layer == shape.Own && s.Source.Type != model.Excavation }

// Ref points at something on the layer shown.
func (s Shown) Ref(kind Kind, index int) Ref {
	return Ref{ID: s.Source.ID, Kind: kind, Layer: s.Layer, Index: index}
}

// Stands reports whether a seat is in wall that no other structure has taken.
func (s Shown) Stands(seat shape.Seat) bool {
	const halfInteriorWall = 0.5 // feet
	if seat.Side < 0 {
		return s.Floor.Region.Near(seat.At, halfInteriorWall)
	}
	return s.Layer < 0 || slices.ContainsFunc(s.Stories[s.Layer].Walls, func(w takeoff.Wall) bool {
		return w.Bands[0].Remains.Has(seat.At)
	})
}

// RoomAt returns the room of a floor that holds a point.
func RoomAt(floor *takeoff.Floor, p geom.Pt) (takeoff.Room, bool) {
	for _, room := range floor.Rooms() {
		if room.Region.Has(p) {
			return room, true
		}
	}
	return takeoff.Room{}, false
}

// Turrets returns the buildings that stand on a structure's roof, and the hoardings that hang from its top.
func Turrets(m *takeoff.Structure) []*model.Structure {
	if m.Source.Type == model.Wall {
		return hoardingsAlong(m)
	}
	if m.Source.Type != model.Building {
		return nil
	}
	var turrets []*model.Structure
	top := m.Last()
	for _, neighbour := range slices.Concat(m.Behind, m.Front) {
		if neighbour.Source.Base == top.Top && top.Occupied.Near(neighbour.Bounds.Centre(), geom.Eps) {
			turrets = append(turrets, neighbour.Source)
		}
	}
	return turrets
}

// hoardingsAlong returns the hoardings whose middles lie just outside a wall-walk. The middle of one that goes round a
// tower on the wall lies on the walk itself.
func hoardingsAlong(wall *takeoff.Structure) []*model.Structure {
	const reach = 5 // feet
	var hoardings []*model.Structure
	walk := wall.Last()
	for _, neighbour := range wall.Behind {
		s := neighbour.Source
		middle := neighbour.Bounds.Centre()
		beside := !walk.Occupied.Has(middle) && walk.Occupied.Near(middle, reach)
		if s.Use == model.Hoarding && s.Base == walk.Top && beside {
			hoardings = append(hoardings, s)
		}
	}
	return hoardings
}
