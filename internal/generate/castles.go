package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// The styles here are walled yards first.

func (k *sketch) castle() {
	corners := k.outline(k.full(k.ward))
	w := k.enclose(corners, k.defenses("Curtain wall"))
	k.keepIn(w)
	k.lodge(w, castleLodgings[:k.extras])
}

// keepIn stands the grade's keep, if it has one, in the back half of a ward.
func (k *sketch) keepIn(w *ward) {
	if k.side == 0 {
		return
	}
	side, box := k.modest(k.side), geom.BoxOf(w.corners...)
	slack := func(room float64) float64 { return max(room/2-0.9*side-k.tower/2-w.thickness-10, 0) }
	shift := geom.XY(pick(k, "keep's side", 0, 0.5, -0.5)*slack(box.W()), -pick(k, "keep's depth", 0.6, 0.2)*slack(box.H()))
	k.greatTower(geom.XY(k.snap(box.Centre().X+shift.X), k.snap(box.Centre().Y+shift.Y)), side, k.extras/3)
}

func (k *sketch) concentric() {
	inner := k.outline(k.full(k.ward))
	near, far := k.defenses("Inner curtain"), k.defenses("Outer curtain")
	near.prefix, near.moat = "Inner ", 0
	far.prefix, far.height, far.walls.Thickness = "Outer ", max(near.height-20, 10), max(near.walls.Thickness-5, min(near.walls.Thickness, 5))
	far.tower = k.snap(0.75 * near.tower)
	k.enclose(offset(inner, k.snap(near.tower+pick(k, "lists", 15.0, 25))), far)
	w := k.enclose(inner, near)
	if k.ward > 170 || k.maybe("keep") {
		k.keepIn(w)
	}
	k.lodge(w, castleLodgings[:k.extras])
}

func (k *sketch) fort() {
	d := k.defenses("Rampart")
	if d.use = model.Ditch; k.curtain == wood && k.Material == "" || k.Material == "wood" {
		d.name, d.shape = "Palisade", pick(k, "wooden towers", fitout.Square, fitout.Square, fitout.Octagon)
	}
	w := k.enclose(k.outline(k.full(k.ward)), d)
	if side := k.modest(k.side); side > 0 {
		k.Add(fitout.Building{Name: "Blockhouse", Length: k.snap(1.3 * side), Width: side, Heights: fitout.Stories(k.stories), Walls: k.walls, Hearths: true,
			Rooms: [][]string{{"Orderly room", "Armory", "Cell"}, {"Officers' mess", "Map room"}, {"Commander's room", "Strongroom"}}, Doors: door(geom.XY(0, side))})
	}
	k.lodge(w, fortLodgings[:k.extras])
}

// motteAndBailey has no mound, since the rules price none: the motte is a ring of wall inside its own ditch.
func (k *sketch) motteAndBailey() {
	d := k.defenses("Bailey wall")
	d.use = pick(k, "wet", model.Ditch, model.Moat)
	width := k.full(k.ward)
	corners := k.stretch(rotate(k, octagon, shield, hexagon, fan), width, k.snap(width*pick(k, "depth", 0.7, 0.85)))
	bailey := k.enclose(corners, d)

	side := k.modest(k.side)
	radius, north := k.snap(0.8*side+10+bailey.thickness), geom.BoxOf(corners...).Min.Y
	x := k.snap(pick(k, "motte's side", 0, 0.1, -0.1) * width)
	gap := bailey.berm + d.moat/2 // from a wall's centre line to the ditch's
	centre := geom.XY(x, north-2*gap-radius)
	var ring []geom.Pt
	for i := range 12 {
		ring = append(ring, centre.Add(geom.Polar(radius/math.Cos(math.Pi/12), (float64(i)+0.5)*math.Pi/6)))
	}
	shell := k.Curtain("Motte wall", ring, true, d.height, d.walls)
	k.Ditch("Motte ditch", d.use, offset(ring, gap), d.moat, 10)
	fitout.Gateway(shell, centre.Add(geom.XY(0, radius)), model.Gate, 2*gap-bailey.thickness)
	fitout.Gateway(bailey.wall, geom.XY(x, north), model.Gate, 0)
	bailey.reserved = append(bailey.reserved, geom.Rect(x-8, north, 16, 25).Ring())

	b := fitout.Building{Name: "Keep", Shape: pick(k, "keep", fitout.Square, fitout.Round, fitout.Octagon), Centre: centre, Length: side, Width: side,
		Heights: fitout.Stories(k.stories), Walls: k.walls, Rooms: keepRooms, Doors: door(geom.XY(x, north)), Hearths: true}
	if k.maybe("keep's roof") {
		b.Roof, b.Pitch = k.roofing(), 10
	}
	k.Add(b)
	k.lodge(bailey, castleLodgings[:k.extras])
}
