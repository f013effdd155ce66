package generate

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
)

var guildRooms = [][]string{
	{"Common room", "Kitchen", "Strongroom", "Porter's lodge", "Cloakroom"},
	{"Guild hall", "Counting room", "Archive", "Clerk's room", "Parlor"},
	{"Training room", "Lock shop", "Wardrobe", "Map room"},
	{"Dormitory", "Master's room", "Lookout", "Guest room"},
}

var guildWings = []struct {
	name  string
	rooms [][]string
}{
	{name: "Warehouse", rooms: [][]string{{"Warehouse", "Fence's office"}, {"Loft"}}},
	{name: "Lodging wing", rooms: [][]string{{"Taproom", "Scullery"}, {"Lodgings", "Box room"}}},
}

// guildhouse lays out a steeply gabled hall over a cellar, with its end or its side to the road. Its extras are a
// secret vault, two wings and a lookout tower.
func (s *sketch) guildhouse() {
	width := s.full(s.Main.Side)
	house := s.Add(fitout.Building{
		Name:    "Guildhall",
		Axis:    inTurn(s, fitout.North, fitout.East),
		Length:  s.snap(width * pick(s, "length", 1.6, 1.9, 2.2)),
		Width:   width,
		Heights: fitout.Stories(s.Main.Stories),
		Walls:   s.Main.Walls,
		Roof:    s.roofing(),
		Pitch:   s.pitchOver(guildSteepness * width),
		Rooms:   guildRooms,
		Doors:   doubleDoor(geom.XY(0, 2*width)),
		Hearths: true,
	})
	gableAlong(house, house.Axis)
	s.Cellar(house, "Cellar")
	if s.Extras > 0 {
		s.Vault(house, "Vault", s.modest(0.5*s.Main.Side))
	}
	s.begin("wings", mainPart)
	s.addGuildWings(house)
	s.begin("lookout", mainPart)
	if s.Extras > 1 && s.seldom("lookout") {
		s.addLookout(house)
	}
	s.surround()
}

// guildSteepness is how much steeper a guildhouse's roofs are than others.
const guildSteepness = 1.3

// addGuildWings adds one wing or two, each with a gable to the road. They stand in a row with a hall whose end is to
// the road, and reach forward from the ends of any other.
func (s *sketch) addGuildWings(house *fitout.Building) {
	count := min(max(s.Extras, 1)+pick(s, "one more wing", 0, 1), len(guildWings))
	hand := s.hand()
	for _, wing := range guildWings[:count] {
		b := fitout.Building{
			Name:    wing.name,
			Axis:    fitout.South,
			Length:  s.full(pick(s, "wing's length", 0.6, 0.8) * s.Main.Side),
			Width:   s.snap(min(0.7*house.Width, 0.33*house.Length)),
			Heights: fitout.Stories(max(s.Main.Stories-1, 1)),
			Walls:   s.wallsOf(thinWall),
			Roof:    s.roofing(),
			Rooms:   wing.rooms,
		}
		span := b.Width
		if house.Axis == fitout.North {
			b.Axis = fitout.East.Mul(hand)
			b.Width = s.snap(house.Length * pick(s, wing.name+"'s depth", 0.6, 0.8))
			span = b.Length
		}
		b.Pitch = s.pitchOver(guildSteepness * span)
		b.Doors = door(geom.XY(hand*house.Width, 3*house.Length))
		gableAlong(s.Wing(house, hand*(house.Length-b.Width)/2, b), fitout.South)
		hand = -hand
	}
}

// addLookout stands a tower before the house, and moves the front door to it.
func (s *sketch) addLookout(house *fitout.Building) {
	const (
		floorWidth  = 12
		mostStories = 6
	)
	frontDoor := house.Doors[0]
	house.Doors = house.Doors[1:]
	width := 2*s.lightWalls().Thickness + floorWidth
	s.Wing(house, 0, fitout.Building{
		Name:    "Lookout tower",
		Axis:    fitout.South,
		Length:  width - sturdyWall,
		Width:   width,
		Heights: fitout.Stories(min(s.Main.Stories+1, mostStories)),
		Walls:   s.Main.Walls,
		Roof:    s.roofing(),
		Pitch:   steepRoof,
		Rooms:   [][]string{{"Porch"}, {"Landing"}, {"Lookout"}},
		Doors:   []fitout.Door{frontDoor},
	})
}
