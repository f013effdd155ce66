package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

var priestsRooms = [][]string{
	{"Refectory", "Kitchen", "Vestry"},
	{"Library", "Scriptorium"},
	{"Dormitory", "High priest's room"},
}

// temple lays out a gabled nave or a domed rotunda, with an apse to the north. Its extras are a priests' house, a
// side chapel, aisles, a bell tower and a crypt.
func (s *sketch) temple() {
	width := s.full(s.Main.Side)
	nave := s.Add(s.nave(width))
	if nave.Shape == fitout.Square {
		gableAlong(nave, fitout.North)
	} else {
		crown(nave, model.Domed)
	}
	if s.Extras > 1 && s.maybe("crypt") {
		s.Cellar(nave, "Crypt")
	}
	s.begin("apse", mainPart)
	s.addApse(nave, width)
	s.begin("transepts", mainPart)
	s.addTransepts(nave, width)
	s.begin("aisles", mainPart)
	if nave.Shape == fitout.Square && s.Main.Stories > 1 && s.often("aisles") {
		s.addAisles(nave)
	}
	s.begin("bell tower", mainPart)
	front := geom.XY(0, 3*nave.Length)
	if s.Extras > 3 || s.often("belfry") {
		s.addBellTower(nave, front)
	} else {
		nave.Doors = append(nave.Doors, doubleDoor(front)...)
	}
	s.surround()
}

// nave returns a single tall story, which is as high as the grade's stories and one more.
func (s *sketch) nave(width float64) fitout.Building {
	b := fitout.Building{
		Name:    "Nave",
		Axis:    fitout.North,
		Length:  s.snap(width * pick(s, "nave", 1.9, 2.2, 2.5)),
		Width:   width,
		Heights: []float64{fitout.StoryFeet * float64(s.Main.Stories+1)},
		Walls:   s.Main.Walls,
		Roof:    s.roofing(),
		Pitch:   s.pitchOver(width),
	}
	isRotunda := inTurn(s, false, true, false, false)
	if isRotunda {
		b.Name = "Rotunda"
		b.Shape = pick(s, "rotunda's shape", fitout.Octagon, fitout.Round)
		b.Length = s.snap(1.6 * width)
		b.Width = b.Length
		b.Pitch = s.pitchOver(b.Width)
	}
	b.Rooms = oneRoom(b.Name)
	return b
}

// transeptShare is the width of a transept as a share of the nave's.
const transeptShare = 0.75

// crossing returns how far north of the nave's middle the transepts face each other.
func crossing(nave *fitout.Building) float64 { return math.Round(0.4 * (nave.Length - nave.Width)) }

// belowEaves returns the one story of a wing whose roof must rise against the nave's wall.
func belowEaves(nave *fitout.Building) []float64 {
	return []float64{max(nave.Heights[0]-fitout.StoryFeet, fitout.StoryFeet)}
}

// addTempleWing adds a wing with light walls and a steep roof, shifted along the nave or across it.
func (s *sketch) addTempleWing(nave *fitout.Building, shift float64, b fitout.Building) {
	b.Walls = s.lightWalls()
	b.Roof = s.roofing()
	b.Pitch = s.pitchOver(b.Width)
	wing := s.Wing(nave, shift, b)
	if b.Shape == fitout.Apse {
		crown(wing, pick(s, "apse's roof", model.Conical, model.Domed))
	} else {
		gableAlong(wing, b.Axis)
	}
}

func (s *sketch) addApse(nave *fitout.Building, width float64) {
	s.addTempleWing(nave, 0, fitout.Building{
		Name:    "Sanctuary",
		Axis:    fitout.North,
		Shape:   fitout.Apse,
		Length:  max(s.full(0.65*s.Main.Side), s.snap(0.5*width)),
		Width:   s.snap(0.8 * width),
		Heights: belowEaves(nave),
		Rooms:   oneRoom("Sanctuary"),
	})
}

// addTransepts makes a cross of the plan, with the priests' house for one arm and a chapel for the other.
func (s *sketch) addTransepts(nave *fitout.Building, width float64) {
	hand := s.hand()
	if s.Extras > 1 {
		s.addTempleWing(nave, -hand*crossing(nave), fitout.Building{
			Name:    "Priests' house",
			Axis:    fitout.East.Mul(hand),
			Length:  s.full(0.9 * s.Main.Side),
			Width:   s.snap(transeptShare * width),
			Heights: fitout.Stories(max(s.Main.Stories-1, 2)),
			Rooms:   priestsRooms,
			Hearths: true,
		})
	}
	if s.Extras > 2 || s.Extras > 1 && s.maybe("chapel") {
		s.addTempleWing(nave, hand*crossing(nave), fitout.Building{
			Name:    "Side chapel",
			Axis:    fitout.West.Mul(hand),
			Shape:   pick(s, "chapel's end", fitout.Square, fitout.Apse),
			Length:  max(s.full(0.6*s.Main.Side), s.snap(0.45*width)),
			Width:   s.snap(transeptShare * width),
			Heights: belowEaves(nave),
			Rooms:   oneRoom("Side chapel"),
		})
	}
}

// addAisles leans a low aisle against each side of the nave, from its front to just short of the transepts.
func (s *sketch) addAisles(nave *fitout.Building) {
	const gap = 4
	run := math.Floor(nave.Length/2 + crossing(nave) - transeptShare*nave.Width/2 - gap)
	for _, facing := range []geom.Pt{fitout.East, fitout.West} {
		aisle := s.Wing(nave, facing.X*(nave.Length-run)/2, fitout.Building{
			Name:    humanize.Capital(facing.Compass()) + " aisle",
			Axis:    facing,
			Length:  s.modest(0.35 * s.Main.Side),
			Width:   run,
			Heights: []float64{fitout.StoryFeet + lowRoof*float64(s.Main.Stories-2)},
			Walls:   s.wallsOf(thinWall),
			Roof:    s.roofing(),
			Pitch:   lowRoof + float64(s.Main.Stories),
			Rooms:   oneRoom("Aisle"),
		})
		leanTowards(aisle, facing.Mul(-1))
	}
}

func (s *sketch) addBellTower(nave *fitout.Building, front geom.Pt) {
	const leastFloor = 10
	walls := s.lightWalls()
	width := max(s.modest(0.55*s.Main.Side), 2*walls.Thickness+leastFloor)
	tower := s.Wing(nave, 0, fitout.Building{
		Name:    "Bell tower",
		Axis:    fitout.South,
		Length:  width - walls.Thickness,
		Width:   width,
		Heights: fitout.Stories(s.Main.Stories + 3),
		Walls:   walls,
		Roof:    s.roofing(),
		Pitch:   s.bearable(steepRoof + lowRoof*float64(s.Main.Stories)),
		Rooms:   [][]string{{"Porch"}, {"Ringing room"}, {"Loft"}, {"Belfry"}},
		Doors:   doubleDoor(front),
	})
	crown(tower, model.Conical)
}
