package stock

import (
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// wellRadius is in feet.
const wellRadius = 2

// sinkWell puts a well in each well room. A place that is still without one gets it in a large, low room, or failing
// that outside a door.
func (h *house) sinkWell() {
	const roomySqFt = 300
	isWell := func(f model.Fixture) bool { return f.Type == model.Well }
	hasWell := func(r *room) bool { return slices.ContainsFunc(r.contents.Fixtures, isWell) }
	for _, r := range h.usedAs("well-room") {
		if !hasWell(r) {
			r.sinkWell()
		}
	}
	if slices.ContainsFunc(h.design.Fixtures, isWell) || slices.ContainsFunc(h.rooms, hasWell) {
		return
	}
	for _, r := range h.usedAs("kitchen", "storeroom", "cellar", "guardroom") {
		if r.sqFt >= roomySqFt && !r.isHidden() && !h.isOverCellar(r) && r.space.Level <= 0 && r.sinkWell() {
			return
		}
	}
	for _, r := range slices.Concat(h.usedAs("kitchen", "hall"), h.rooms) {
		for _, link := range r.links {
			if link.Kind == access.Doorway && link.Level == 0 && h.sinkWellNear(link.At) {
				return
			}
		}
	}
}

func (h *house) isOverCellar(r *room) bool {
	return slices.ContainsFunc(h.rooms, func(other *room) bool {
		return other.space.Level < r.space.Level && other.space.Region.Has(r.centre)
	})
}

func wellAt(p geom.Pt) model.Fixture {
	well := shape.NewFixture(model.Well)
	well.At = shape.Point(p)
	well.Width = 2 * wellRadius * model.Foot
	well.Length = well.Width
	return well
}

// sinkWell puts a well as far as it can from the room's doors, stairs and fire, and reports whether there was room.
func (r *room) sinkWell() bool {
	const (
		offWall   = 0.5
		leastFeet = 6
	)
	var chosen geom.Pt
	farthest := 0.0
	box := r.space.Region.Bounds()
	for x := math.Ceil(box.Min.X); x < box.Max.X; x++ {
		for y := math.Ceil(box.Min.Y); y < box.Max.Y; y++ {
			p := geom.XY(x, y)
			feet := math.Inf(1)
			for _, link := range r.links {
				feet = min(feet, link.At.Dist(p))
			}
			for _, f := range r.contents.Fixtures {
				feet = min(feet, shape.Pt(f.At).Dist(p))
			}
			if feet > farthest && r.space.Region.Has(p) && r.space.Region.EdgeDist(p) >= wellRadius+offWall {
				chosen = p
				farthest = feet
			}
		}
	}
	if farthest < leastFeet {
		return false
	}
	r.contents.Fixtures = append(r.contents.Fixtures, wellAt(chosen))
	return true
}

// sinkWellNear puts a well on open ground to one side of a door, and reports whether there was any.
func (h *house) sinkWellNear(door geom.Pt) bool {
	for _, feet := range []float64{10, 15, 20} {
		for _, corner := range geom.BoxOf(door).Grow(feet).Ring() {
			if p := geom.XY(math.Round(corner.X), math.Round(corner.Y)); h.isOpenGround(p) {
				h.design.Fixtures = append(h.design.Fixtures, wellAt(p))
				return true
			}
		}
	}
	return false
}

func (h *house) isOpenGround(p geom.Pt) bool {
	const margin = wellRadius + 2
	for _, corner := range append(geom.BoxOf(p).Grow(margin).Ring(), p) {
		at := h.graph.SpaceAt(corner, 0)
		if at == access.Nowhere || h.graph.Spaces[at].Kind != access.Country && h.graph.Spaces[at].Kind != access.Yard {
			return false
		}
	}
	return true
}
