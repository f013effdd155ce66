package access

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
)

// walkBeyond returns the wall-walk that a door reaches by a few steps up or down, or Nowhere.
func (g *Graph) walkBeyond(on *takeoff.Structure, door Item, threshold []geom.Pt) int {
	if door.Layer < 0 {
		return Nowhere
	}
	level, found := on.WalkBeyond(door.Layer, on.Stories[door.Layer].Floor.Openings[door.Index])
	if !found {
		return Nowhere
	}
	isWalk := func(space *Space) bool { return space.Kind == WallWalk && space.Level == level }
	return firstFound(threshold, func(p geom.Pt) int {
		for i := range g.spacesOver(p, isWalk) {
			return i
		}
		return Nowhere
	})
}
