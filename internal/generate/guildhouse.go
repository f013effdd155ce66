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

// guildhouse lays out a hall over a cellar. Its extras are a secret vault, two wings and a lookout tower.
func (s *sketch) guildhouse() {
	width := s.full(s.Main.Side)
	house := s.Add(fitout.Building{
		Name:    "Guildhall",
		Length:  s.snap(width * pick(s, "length", 1.6, 1.9, 2.2)),
		Width:   width,
		Heights: fitout.Stories(s.Main.Stories),
		Walls:   s.Main.Walls,
		Roof:    s.roofing(),
		Pitch:   usualRoof,
		Rooms:   guildRooms,
		Doors:   doubleDoor(geom.XY(0, 2*width)),
		Hearths: true,
	})
	s.addGuildWings(house, width)
	if s.Extras > 1 && s.maybe("lookout") {
		s.addLookout(house)
	}
	s.Cellar(house, "Cellar")
	if s.Extras > 0 {
		s.Vault(house, "Vault", s.modest(0.5*s.Main.Side))
	}
	s.surround()
}

// addGuildWings adds a wing at one end of the house or at both, flush with its corner.
func (s *sketch) addGuildWings(house *fitout.Building, width float64) {
	count := min(max(s.Extras-1, 0)+pick(s, "one more wing", 0, 1), len(guildWings))
	hand := s.hand()
	facing := inTurn(s, fitout.North, fitout.South, fitout.East, fitout.South)
	for _, wing := range guildWings[:count] {
		b := fitout.Building{
			Name:    wing.name,
			Axis:    facing,
			Length:  s.snap(0.8 * width),
			Width:   s.snap(min(0.7*width, 0.33*house.Length)),
			Heights: fitout.Stories(max(s.Main.Stories-1, 1)),
			Walls:   s.wallsOf(thinWall),
			Roof:    s.roofing(),
			Pitch:   usualRoof,
			Rooms:   wing.rooms,
			Doors:   door(geom.XY(0, 3*width)),
		}
		shift := hand * (house.Length - b.Width) / 2
		if facing == fitout.East {
			b.Axis = facing.Mul(hand)
			shift = hand * (house.Width - b.Width) / 2
		}
		s.Wing(house, shift, b)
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
