package generate

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// The styles here are one main building with wings, in a walled yard at the grandest.

var (
	keepRooms = [][]string{
		{"Guardroom", "Stores", "Armory", "Well room", "Cell"},
		{"Great hall", "Kitchen", "Pantry", "Buttery", "Steward's room"},
		{"Barracks", "Captain's room", "Chapel", "Guest room", "Wardrobe"},
		{"Gallery", "Library", "Treasury", "Nursery", "Linen room"},
		{"Solar", "Lord's chamber", "Lady's chamber", "Study", "Garderobe"},
	}
	towerRooms  = [][]string{{"Guardroom"}, {"Barracks"}, {"Armory"}, {"Watch room"}}
	wizardRooms = [][]string{
		{"Entrance hall", "Stores"}, {"Kitchen", "Larder"}, {"Library", "Scroll room"}, {"Bedchamber", "Study"},
		{"Laboratory", "Still room"}, {"Apprentices' room", "Closet"}, {"Summoning room", "Antechamber"}, {"Observatory"},
	}
	guildRooms = [][]string{
		{"Common room", "Kitchen", "Strongroom", "Porter's lodge", "Cloakroom"},
		{"Guild hall", "Counting room", "Archive", "Clerk's room", "Parlor"},
		{"Training room", "Lock shop", "Wardrobe", "Map room"},
		{"Dormitory", "Master's room", "Lookout", "Guest room"},
	}
)

func only(name string) [][]string { return [][]string{{name}} }

// light is a cheaper wall to go with the main building's.
func (k *sketch) light() fitout.Walls { return walls(k.walls.Material, min(k.walls.Thickness, 5)) }

func (k *sketch) wizardsTower() {
	side := k.full(k.side)
	b := fitout.Building{Name: "Tower", Shape: rotate(k, fitout.Round, fitout.Octagon, fitout.Round, fitout.Square), Length: side, Width: side,
		Heights: fitout.Stories(k.stories), Walls: k.walls, Rooms: wizardRooms, Doors: door(geom.XY(0, side)), Hearths: true}
	if pick(k, "spire", false, true, true) {
		b.Roof, b.Pitch = k.roofing(), min(5*math.Round(k.side/8), 25)
	}
	tower := k.Add(b)
	sides := pick(k, "wings", []geom.Pt{fitout.East, fitout.West}, []geom.Pt{fitout.West, fitout.North}, []geom.Pt{fitout.North, fitout.East}, []geom.Pt{fitout.West, fitout.East})
	if k.extras > 1 || pick(k, "lean-to", false, true, true) {
		k.Wing(tower, 0, fitout.Building{Name: "Workshop", Axis: sides[0], Shape: pick(k, "workshop", fitout.Square, fitout.Apse), Length: k.modest(0.7 * k.side), Width: k.modest(0.65 * k.side),
			Heights: fitout.Stories(1 + k.stories/6), Walls: walls(k.walls.Material, 1), Roof: k.roofing(), Pitch: 5, Rooms: [][]string{{"Workshop"}, {"Menagerie"}}})
	}
	if k.extras > 1 {
		size := k.modest(0.4*k.side + 5)
		k.Wing(tower, 0, fitout.Building{Name: "Turret", Axis: sides[1], Shape: fitout.Apse, Length: size, Width: size,
			Heights: fitout.Stories(min(k.stories-2, 6)), Walls: k.light(), Roof: k.roofing(), Pitch: 10, Rooms: [][]string{{"Closet"}, {"Cabinet"}, {"Aviary"}}})
	}
	if k.maybe("porch") {
		tower.Doors = slices.DeleteFunc(tower.Doors, func(d fitout.Door) bool { return !d.Through })
		size := k.modest(0.2*k.side + 6)
		k.Wing(tower, 0, fitout.Building{Name: "Porch", Axis: fitout.South, Length: size - 2, Width: size, Heights: fitout.Stories(1),
			Walls: walls(k.walls.Material, 1), Roof: k.roofing(), Pitch: 5, Rooms: only("Porch"), Doors: door(geom.XY(0, 2*side))})
	}
	if k.maybe("cellar") {
		k.Cellar(tower, "Cellar")
	}
	k.surround()
}

func (k *sketch) keep() {
	k.greatTower(geom.Pt{}, k.full(k.side), k.extras)
	k.surround()
}

// greatTower adds a keep, with a forebuilding or turrets for its extras.
func (k *sketch) greatTower(centre geom.Pt, side float64, extras int) {
	b := fitout.Building{Name: "Keep", Centre: centre, Length: side, Width: side, Heights: fitout.Stories(k.stories), Walls: k.walls, Rooms: keepRooms, Hearths: true}
	if b.Shape = rotate(k, fitout.Square, fitout.Square, fitout.Round, fitout.Square, fitout.Square, fitout.Square, fitout.Octagon); b.Shape == fitout.Square {
		b.Length = k.snap(side * rotate(k, 1, 1.3, 1.15, 1.45))
	} else {
		b.Length = k.snap(side * 1.1)
		b.Width, b.Heights = b.Length, fitout.Stories(k.stories+1)
	}
	if pick(k, "keep's roof", false, false, true) {
		b.Roof, b.Pitch = k.roofing(), 10+5*math.Floor(k.side/50)
	}
	keep := k.Add(b)
	turrets := pick(k, "turrets", nil, []int{1}, []int{0, 2}, []int{0, 1}, []int{0, 1, 2, 3}, []int{0, 1, 2, 3})
	if extras < 2 {
		turrets = turrets[:min(len(turrets), extras)]
	}
	if b.Shape != fitout.Square {
		turrets = nil
	}
	front := centre.Add(geom.XY(0, keep.Width))
	if extras > 0 && (len(turrets) == 0 || k.maybe("forebuilding") && len(turrets) < 4) {
		size := 2*k.light().Thickness + k.modest(0.2*k.side+5)
		k.Wing(keep, 0, fitout.Building{Name: "Forebuilding", Axis: fitout.South, Length: size - 5, Width: size, Heights: fitout.Stories(max(k.stories/2, 1)),
			Walls: k.light(), Rooms: [][]string{{"Vestibule"}, {"Chapel"}}, Doors: door(front), Slits: true})
	} else {
		keep.Doors = portal(front)
	}
	for _, corner := range turrets {
		k.turret(keep, keep.Footprint(0)[corner])
	}
	if extras > 0 && k.maybe("cellar") {
		k.Cellar(keep, "Dungeon")
	}
}

// turret clasps a corner, reaching far enough in to have doors from the floors.
func (k *sketch) turret(keep *fitout.Building, corner geom.Pt) {
	thickness := k.Thickness(keep)
	size, inward := 10+2*thickness, keep.Centre.Sub(corner)
	centre := corner.Add(geom.XY(math.Copysign(thickness/2, inward.X), math.Copysign(thickness/2, inward.Y)))
	b := fitout.Building{Name: humanize.Capital(corner.Sub(keep.Centre).Compass()) + " turret", Shape: pick(k, "turret", fitout.Round, fitout.Square), Centre: centre, Length: size, Width: size,
		Heights: fitout.Stories(len(keep.Structure.Stories) + 1), Walls: k.light(), Rooms: only("Turret"), Slits: true,
		Doors: []fitout.Door{{Near: centre.Add(geom.XY(math.Copysign(size/2, inward.X), math.Copysign(size/2, inward.Y))), Type: model.Door, Through: true}}}
	if b.Shape == fitout.Square {
		b.Length, b.Width = size+5, size+5
	}
	if k.maybe("turret's roof") {
		b.Roof, b.Pitch = k.roofing(), 15
	}
	k.Add(b)
}

func (k *sketch) temple() {
	width, roof := k.full(k.side), k.roofing()
	b := fitout.Building{Name: "Nave", Axis: fitout.North, Length: k.snap(width * pick(k, "nave", 1.6, 1.9, 2.2)), Width: width, Heights: []float64{10 + 10*float64(k.stories)},
		Walls: k.walls, Roof: roof, Pitch: 5 * math.Round(k.side/10), Rooms: only("Nave")}
	rotunda := rotate(k, false, true, false, false)
	if rotunda {
		b.Name, b.Rooms, b.Shape, b.Length = "Rotunda", only("Rotunda"), pick(k, "rotunda's shape", fitout.Octagon, fitout.Round), k.snap(1.6*width)
		b.Width = b.Length
	}
	nave := k.Add(b)
	wing := func(name string, axis geom.Pt, shift float64, shape fitout.Shape, length, width float64, heights []float64, rooms ...[]string) {
		k.Wing(nave, shift, fitout.Building{Name: name, Axis: axis, Shape: shape, Length: k.snap(length), Width: k.snap(width), Heights: heights,
			Walls: k.light(), Roof: roof, Pitch: 10, Rooms: rooms, Hearths: len(rooms) > 1})
	}
	low := []float64{max(b.Heights[0]-10, 15)}
	wing("Sanctuary", fitout.North, 0, pick(k, "apse", fitout.Apse, fitout.Apse, fitout.Square), 0.65*width, 0.8*width, low, []string{"Sanctuary"})
	crossing, hand := k.snap(0.15*(nave.Length-nave.Width)*2), pick(k, "hand", 1.0, -1)
	if k.extras > 1 {
		wing("Priests' house", fitout.East.Mul(hand), -hand*crossing, fitout.Square, width, 0.75*width, fitout.Stories(k.stories+1),
			[]string{"Refectory", "Kitchen", "Vestry"}, []string{"Library", "Scriptorium"}, []string{"Dormitory", "High priest's room"})
	}
	if k.extras > 2 || k.extras > 1 && k.maybe("chapel") {
		wing("Side chapel", fitout.West.Mul(hand), hand*crossing, pick(k, "chapel's end", fitout.Square, fitout.Apse), 0.6*width, 0.75*width, low, []string{"Side chapel"})
	}
	front := geom.XY(0, 3*nave.Length)
	if k.extras > 3 || k.maybe("belfry") {
		size := max(k.modest(0.55*k.side), 2*k.light().Thickness+10)
		k.Wing(nave, 0, fitout.Building{Name: "Bell tower", Axis: fitout.South, Length: size - k.light().Thickness, Width: size, Heights: fitout.Stories(k.stories + 4),
			Walls: k.light(), Roof: roof, Pitch: 20, Rooms: [][]string{{"Porch"}, {"Ringing room"}, {"Loft"}, {"Belfry"}}, Doors: portal(front)})
	} else {
		nave.Doors = append(nave.Doors, portal(front)...)
	}
	if k.extras > 1 && k.maybe("crypt") {
		k.Cellar(nave, "Crypt")
	}
	k.surround()
}

func (k *sketch) guildhouse() {
	width, roof := k.full(k.side), k.roofing()
	house := k.Add(fitout.Building{Name: "Guildhall", Length: k.snap(width * pick(k, "length", 1.6, 1.9, 2.2)), Width: width, Heights: fitout.Stories(k.stories),
		Walls: k.walls, Roof: roof, Pitch: 10, Rooms: guildRooms, Doors: portal(geom.XY(0, 2*width)), Hearths: true})
	wings := []struct {
		name  string
		rooms [][]string
	}{
		{"Warehouse", [][]string{{"Warehouse", "Fence's office"}, {"Loft"}}},
		{"Lodging wing", [][]string{{"Taproom", "Scullery"}, {"Lodgings", "Box room"}}},
	}
	hand, side := pick(k, "hand", 1.0, -1), rotate(k, fitout.North, fitout.South, fitout.East, fitout.South)
	for _, wing := range wings[:min(max(k.extras-1, 0)+pick(k, "one more wing", 0, 1), 2)] {
		b := fitout.Building{Name: wing.name, Axis: side, Length: k.snap(0.8 * width), Width: k.snap(min(0.7*width, 0.33*house.Length)),
			Heights: fitout.Stories(max(k.stories-1, 1)), Walls: walls(k.walls.Material, 1), Roof: roof, Pitch: 10, Rooms: wing.rooms, Doors: door(geom.XY(0, 3*width))}
		shift := hand * (house.Length - b.Width) / 2
		if side == fitout.East {
			b.Axis, shift = side.Mul(hand), hand*(house.Width-b.Width)/2
		}
		k.Wing(house, shift, b)
		hand = -hand
	}
	if k.extras > 1 && k.maybe("lookout") {
		size := 2*k.light().Thickness + 12
		k.Wing(house, 0, fitout.Building{Name: "Lookout tower", Axis: fitout.South, Length: size - 5, Width: size, Heights: fitout.Stories(min(k.stories+1, 6)),
			Walls: k.walls, Roof: roof, Pitch: 15, Rooms: [][]string{{"Porch"}, {"Landing"}, {"Lookout"}}, Doors: house.Doors[:1:1]})
		house.Doors = house.Doors[1:]
	}
	if k.Cellar(house, "Cellar"); k.extras > 0 {
		k.Vault(house, "Vault", k.modest(0.5*k.side))
	}
	k.surround()
}

// surround walls in what has been built, if the grade has a ward.
func (k *sketch) surround() {
	if k.ward == 0 {
		return
	}
	box := geom.BoxOf(slices.Concat(k.plots()...)...)
	margin := k.modest(k.ward)
	corners := k.stretch(pick(k, "ward", rectangle, shield, octagon), 1.1*box.W()+margin, 1.1*box.H()+margin)
	for i := range corners {
		corners[i] = corners[i].Add(geom.XY(k.snap(box.Centre().X), k.snap(box.Centre().Y)))
	}
	k.lodge(k.enclose(corners, k.defenses("Curtain wall")), castleLodgings[1:k.extras])
}
