package change

import (
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

// walkDoorway is the place for a door from a tower onto a wall-walk.
type walkDoorway struct {
	seat shape.Seat
	// level is that of the tower's floor.
	level model.Length
}

// findWalkDoorway returns the doorway that a door is meant for, if it is put where a curtain meets a tower. Lower down
// the door would open onto masonry, so it goes up to the walk. A story above the walk keeps its own door.
func (l Landing) findWalkDoorway(x *document.Edit, o model.Opening) (walkDoorway, bool) {
	const slack = 3 // feet
	entry := catalogue.OpeningOf(o.Type)
	if !l.ByHand || l.Snapper.Suspended || x.Level < 0 || !entry.Passage || entry.Gateway || entry.Open {
		return walkDoorway{}, false
	}
	at := shape.Pt(o.At)
	for _, tower := range l.hosts(x, geom.BoxOf(at).Grow(slack)) {
		if tower.Source.Type != model.Building || tower.Deck != nil {
			continue
		}
		for _, wall := range slices.Concat(tower.Behind, tower.Front) {
			doorway, found := doorwayOnto(tower.Structure, wall, at, o.Width.Feet())
			near := doorway.seat.At.Dist(at) <= doorway.seat.Thickness/2+slack
			if found && near && (x.Level <= max(doorway.level, wall.Last().Top) || x.Level == takeoff.Sky) {
				return doorway, true
			}
		}
	}
	return walkDoorway{}, false
}

// doorwayOnto returns the doorway in the middle of a wall's walk, where it meets a tower near a point.
func doorwayOnto(tower *takeoff.Structure, wall takeoff.Neighbour, near geom.Pt, width float64) (walkDoorway, bool) {
	walk := wall.Last()
	story, level := storyLevelWith(tower.Solid, walk.Top)
	if !level {
		story = tower.TierAt(walk.Top)
	}
	if wall.Source.Type != model.Wall || story < 0 {
		return walkDoorway{}, false
	}
	tier := tower.Tiers[story]
	face, out := tier.Sides[shape.NearestSide(tier.Sides, near)].Face(near)
	if !walk.Occupied.Has(face.Add(out.Mul(0.5))) {
		return walkDoorway{}, false
	}
	middle, _ := walk.Sides[shape.NearestSide(walk.Sides, face)].Face(face)
	seat := shape.SeatOn(tier.Sides, shape.NearestSide(tier.Sides, middle), middle, width)
	return walkDoorway{seat: seat, level: tier.Base}, walk.Occupied.Has(takeoff.Doorstep(seat))
}
