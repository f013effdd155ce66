package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
)

var priestsRooms = [][]string{
	{"Refectory", "Kitchen", "Vestry"},
	{"Library", "Scriptorium"},
	{"Dormitory", "High priest's room"},
}

// temple lays out a nave or a rotunda with a sanctuary to the north. Its extras are a priests' house, a side chapel,
// a bell tower and a crypt.
func (s *sketch) temple() {
	width := s.full(s.Main.Side)
	nave := s.Add(s.nave(width))
	s.addTempleWings(nave, width)
	front := geom.XY(0, 3*nave.Length)
	if s.Extras > 3 || s.maybe("belfry") {
		s.addBellTower(nave, front)
	} else {
		nave.Doors = append(nave.Doors, doubleDoor(front)...)
	}
	if s.Extras > 1 && s.maybe("crypt") {
		s.Cellar(nave, "Crypt")
	}
	s.surround()
}

// nave returns a single tall story, which is as high as the grade's stories and one more.
func (s *sketch) nave(width float64) fitout.Building {
	b := fitout.Building{
		Name:    "Nave",
		Axis:    fitout.North,
		Length:  s.snap(width * pick(s, "nave", 1.6, 1.9, 2.2)),
		Width:   width,
		Heights: []float64{fitout.StoryFeet * float64(s.Main.Stories+1)},
		Walls:   s.Main.Walls,
		Roof:    s.roofing(),
		Pitch:   lowRoof * math.Round(s.Main.Side/10),
	}
	isRotunda := inTurn(s, false, true, false, false)
	if isRotunda {
		b.Name = "Rotunda"
		b.Shape = pick(s, "rotunda's shape", fitout.Octagon, fitout.Round)
		b.Length = s.snap(1.6 * width)
		b.Width = b.Length
	}
	b.Rooms = oneRoom(b.Name)
	return b
}

func (s *sketch) addTempleWings(nave *fitout.Building, width float64) {
	const lowestWing = 15
	addWing := func(shift float64, b fitout.Building) {
		b.Walls = s.lightWalls()
		b.Roof = s.roofing()
		b.Pitch = usualRoof
		s.Wing(nave, shift, b)
	}
	belowNave := []float64{max(nave.Heights[0]-fitout.StoryFeet, lowestWing)}
	addWing(0, fitout.Building{
		Name:    "Sanctuary",
		Axis:    fitout.North,
		Shape:   pick(s, "apse", fitout.Apse, fitout.Apse, fitout.Square),
		Length:  s.snap(0.65 * width),
		Width:   s.snap(0.8 * width),
		Heights: belowNave,
		Rooms:   oneRoom("Sanctuary"),
	})

	// The side wings face each other across the nave, north of its middle.
	crossing := s.snap(0.3 * (nave.Length - nave.Width))
	hand := s.hand()
	if s.Extras > 1 {
		addWing(-hand*crossing, fitout.Building{
			Name:    "Priests' house",
			Axis:    fitout.East.Mul(hand),
			Length:  s.snap(width),
			Width:   s.snap(0.75 * width),
			Heights: fitout.Stories(s.Main.Stories + 1),
			Rooms:   priestsRooms,
			Hearths: true,
		})
	}
	if s.Extras > 2 || s.Extras > 1 && s.maybe("chapel") {
		addWing(hand*crossing, fitout.Building{
			Name:    "Side chapel",
			Axis:    fitout.West.Mul(hand),
			Shape:   pick(s, "chapel's end", fitout.Square, fitout.Apse),
			Length:  s.snap(0.6 * width),
			Width:   s.snap(0.75 * width),
			Heights: belowNave,
			Rooms:   oneRoom("Side chapel"),
		})
	}
}

func (s *sketch) addBellTower(nave *fitout.Building, front geom.Pt) {
	const leastFloor = 10
	walls := s.lightWalls()
	width := max(s.modest(0.55*s.Main.Side), 2*walls.Thickness+leastFloor)
	s.Wing(nave, 0, fitout.Building{
		Name:    "Bell tower",
		Axis:    fitout.South,
		Length:  width - walls.Thickness,
		Width:   width,
		Heights: fitout.Stories(s.Main.Stories + 4),
		Walls:   walls,
		Roof:    s.roofing(),
		Pitch:   spireRoof,
		Rooms:   [][]string{{"Porch"}, {"Ringing room"}, {"Loft"}, {"Belfry"}},
		Doors:   doubleDoor(front),
	})
}
