package generate

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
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

// wizardsTower lays out a tall tower under a spire or a dome, with a workshop and a turret for its extras.
func (s *sketch) wizardsTower() {
	const tallestSpire = 35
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
	b.Roof = s.roofing()
	b.Pitch = s.bearable(min(lowRoof*math.Round(s.Main.Side/6), tallestSpire))
	form := model.Conical
	if b.Shape != fitout.Square && s.seldom("dome") {
		form = model.Domed
		b.Pitch = s.pitchOver(side)
	}
	tower := s.Add(b)
	crown(tower, form)
	if s.maybe("cellar") {
		s.Cellar(tower, "Cellar")
	}

	s.begin("workshop", mainPart)
	var workshop geom.Pt
	if s.Extras > 1 || s.often("lean-to") {
		workshop = pick(s, "wings", towerWings...).workshop
		s.addWorkshop(tower, workshop)
	}
	s.begin("turret", mainPart)
	if s.Extras > 1 {
		turret := pick(s, "wings", towerWings...).turret
		s.clashes = turret == workshop
		s.addSideTurret(tower, turret)
	}
	s.begin("porch", mainPart)
	if s.maybe("porch") {
		s.addPorch(tower, geom.XY(0, 2*side))
	}
	s.surround()
}

// plainTower lays out a fighting tower with battlements, and a lean-to and a porch for its extras.
func (s *sketch) plainTower() {
	side := s.full(s.Main.Side)
	form := inTurn(s, fitout.Square, fitout.Round, fitout.Square, fitout.Octagon)
	length := side
	if form == fitout.Square {
		length = s.snap(side * inTurn(s, 1, 1.15, 1.3))
	}
	tower := s.Add(fitout.Building{
		Name:    "Tower",
		Shape:   form,
		Length:  length,
		Width:   side,
		Heights: fitout.Stories(s.Main.Stories),
		Walls:   s.Main.Walls,
		Rooms:   keepRooms,
		Doors:   door(geom.XY(0, side)),
		Hearths: true,
	})
	if s.maybe("cellar") {
		s.Cellar(tower, "Cellar")
	}
	s.begin("lean-to", mainPart)
	if s.Extras > 1 || s.often("lean-to") {
		s.addLeanTo(tower, pick(s, "lean-to's side", fitout.East, fitout.West, fitout.North))
	}
	s.begin("porch", mainPart)
	if s.maybe("porch") {
		s.addPorch(tower, geom.XY(0, 2*side))
	}
	s.surround()
}

func (s *sketch) addLeanTo(tower *fitout.Building, facing geom.Pt) {
	shed := s.Wing(tower, 0, fitout.Building{
		Name:    "Storehouse",
		Axis:    facing,
		Length:  s.full(0.55 * s.Main.Side),
		Width:   min(s.modest(0.75*s.Main.Side), tower.Width-2),
		Heights: fitout.Stories(1),
		Walls:   s.wallsOf(thinWall),
		Roof:    s.roofing(),
		Pitch:   lowRoof,
		Rooms:   oneRoom("Stores"),
	})
	leanTowards(shed, facing.Mul(-1))
}

func (s *sketch) addWorkshop(tower *fitout.Building, facing geom.Pt) {
	workshop := s.Wing(tower, 0, fitout.Building{
		Name:    "Workshop",
		Axis:    facing,
		Shape:   pick(s, "workshop", fitout.Square, fitout.Apse),
		Length:  s.modest(0.7 * s.Main.Side),
		Width:   min(s.modest(0.65*s.Main.Side), tower.Width-2),
		Heights: fitout.Stories(1 + s.Main.Stories/6),
		Walls:   s.wallsOf(thinWall),
		Roof:    s.roofing(),
		Pitch:   lowRoof,
		Rooms:   [][]string{{"Workshop"}, {"Menagerie"}},
	})
	if workshop.Shape == fitout.Apse {
		crown(workshop, model.Conical)
	} else {
		leanTowards(workshop, facing.Mul(-1))
	}
}

func (s *sketch) addSideTurret(tower *fitout.Building, facing geom.Pt) {
	const mostStories = 6
	size := s.modest(0.4*s.Main.Side + 5)
	turret := s.Wing(tower, 0, fitout.Building{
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
	crown(turret, model.Conical)
}

// addPorch replaces a tower's outer door with a porch, whose own door is near a point.
func (s *sketch) addPorch(tower *fitout.Building, front geom.Pt) {
	tower.Doors = slices.DeleteFunc(tower.Doors, func(d fitout.Door) bool { return !d.Through })
	width := s.modest(0.2*s.Main.Side + 6)
	porch := s.Wing(tower, 0, fitout.Building{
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
	gableAlong(porch, fitout.South)
}
