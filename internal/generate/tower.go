package generate

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
)

var wizardRooms = [][]string{
	{"Entrance hall", "Stores"},
	{"Kitchen", "Larder"},
	{"Library", "Scroll room"},
	{"Bedchamber", "Study"},
	{"Laboratory", "Still room"},
	{"Apprentices' room", "Closet"},
	{"Summoning room", "Antechamber"},
	{"Observatory"},
}

// towerWings are the ways in which a tower's two wings may face.
var towerWings = []struct{ workshop, turret geom.Pt }{
	{workshop: fitout.East, turret: fitout.West},
	{workshop: fitout.West, turret: fitout.North},
	{workshop: fitout.North, turret: fitout.East},
	{workshop: fitout.West, turret: fitout.East},
}

// wizardsTower lays out a tall tower, with a workshop and a turret for its extras.
func (s *sketch) wizardsTower() {
	const tallestSpire = 25
	side := s.full(s.Main.Side)
	b := fitout.Building{
		Name:    "Tower",
		Shape:   inTurn(s, fitout.Round, fitout.Octagon, fitout.Round, fitout.Square),
		Length:  side,
		Width:   side,
		Heights: fitout.Stories(s.Main.Stories),
		Walls:   s.Main.Walls,
		Rooms:   wizardRooms,
		Doors:   door(geom.XY(0, side)),
		Hearths: true,
	}
	if s.often("spire") {
		b.Roof = s.roofing()
		b.Pitch = min(lowRoof*math.Round(s.Main.Side/8), tallestSpire)
	}
	tower := s.Add(b)
	wings := pick(s, "wings", towerWings...)
	if s.Extras > 1 || s.often("lean-to") {
		s.addWorkshop(tower, wings.workshop)
	}
	if s.Extras > 1 {
		s.addSideTurret(tower, wings.turret)
	}
	if s.maybe("porch") {
		s.addPorch(tower, geom.XY(0, 2*side))
	}
	if s.maybe("cellar") {
		s.Cellar(tower, "Cellar")
	}
	s.surround()
}

func (s *sketch) addWorkshop(tower *fitout.Building, facing geom.Pt) {
	s.Wing(tower, 0, fitout.Building{
		Name:    "Workshop",
		Axis:    facing,
		Shape:   pick(s, "workshop", fitout.Square, fitout.Apse),
		Length:  s.modest(0.7 * s.Main.Side),
		Width:   s.modest(0.65 * s.Main.Side),
		Heights: fitout.Stories(1 + s.Main.Stories/6),
		Walls:   s.wallsOf(thinWall),
		Roof:    s.roofing(),
		Pitch:   lowRoof,
		Rooms:   [][]string{{"Workshop"}, {"Menagerie"}},
	})
}

func (s *sketch) addSideTurret(tower *fitout.Building, facing geom.Pt) {
	const mostStories = 6
	size := s.modest(0.4*s.Main.Side + 5)
	s.Wing(tower, 0, fitout.Building{
		Name:    "Turret",
		Axis:    facing,
		Shape:   fitout.Apse,
		Length:  size,
		Width:   size,
		Heights: fitout.Stories(min(s.Main.Stories-2, mostStories)),
		Walls:   s.lightWalls(),
		Roof:    s.roofing(),
		Pitch:   usualRoof,
		Rooms:   [][]string{{"Closet"}, {"Cabinet"}, {"Aviary"}},
	})
}

// addPorch replaces a tower's outer door with a porch, whose own door is near a point.
func (s *sketch) addPorch(tower *fitout.Building, front geom.Pt) {
	tower.Doors = slices.DeleteFunc(tower.Doors, func(d fitout.Door) bool { return !d.Through })
	width := s.modest(0.2*s.Main.Side + 6)
	s.Wing(tower, 0, fitout.Building{
		Name:    "Porch",
		Axis:    fitout.South,
		Length:  width - 2,
		Width:   width,
		Heights: fitout.Stories(1),
		Walls:   s.wallsOf(thinWall),
		Roof:    s.roofing(),
		Pitch:   lowRoof,
		Rooms:   oneRoom("Porch"),
		Doors:   door(front),
	})
}
