package generate

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

var keepRooms = [][]string{
	{"Guardroom", "Stores", "Armory", "Well room", "Cell"},
	{"Great hall", "Kitchen", "Pantry", "Buttery", "Steward's room"},
	{"Barracks", "Captain's room", "Chapel", "Guest room", "Wardrobe"},
	{"Gallery", "Library", "Treasury", "Nursery", "Linen room"},
	{"Solar", "Lord's chamber", "Lady's chamber", "Study", "Garderobe"},
}

var keepShapes = []fitout.Shape{
	fitout.Square, fitout.Square, fitout.Round, fitout.Square, fitout.Square, fitout.Square, fitout.Octagon,
}

// The corners of a keep, in the order of its footprint.
const (
	northWest = iota
	northEast
	southEast
	southWest
	cornerCount
)

// turretPlans are the sets of corners that may have turrets.
var turretPlans = [][]int{
	nil,
	{northEast},
	{northWest, southEast},
	{northWest, northEast},
	{northWest, northEast, southEast, southWest},
	{northWest, northEast, southEast, southWest},
}

// keep lays out a keep that stands alone, or in a walled yard at the grandest.
func (s *sketch) keep() {
	s.addKeep(geom.Pt{}, s.full(s.Main.Side), s.Extras)
	s.surround()
}

// addKeep adds a keep, with a forebuilding, turrets or a dungeon for its extras.
func (s *sketch) addKeep(centre geom.Pt, side float64, extras int) {
	keep := s.Add(s.bareKeep(centre, side))
	if keep.Shape != fitout.Square {
		crown(keep, model.Conical)
	}
	if extras > 0 && s.maybe("cellar") {
		s.Cellar(keep, "Dungeon")
	}
	s.begin("choice of turrets", mainPart)
	var turrets []int
	if keep.Shape == fitout.Square {
		turrets = pick(s, "turrets", turretPlans...)
	}
	if extras < 2 {
		turrets = turrets[:min(len(turrets), extras)]
	}
	s.begin("forebuilding", mainPart)
	front := centre.Add(geom.XY(0, keep.Width))
	wantsForebuilding := len(turrets) == 0 || s.maybe("forebuilding") && len(turrets) < cornerCount
	if s.isLocked() || extras > 0 && wantsForebuilding {
		s.addForebuilding(keep, front)
	} else {
		keep.Doors = doubleDoor(front)
	}
	for corner, at := range keep.Footprint(0) {
		s.begin(fmt.Sprint("turret ", corner), mainPart)
		if s.isLocked() || slices.Contains(turrets, corner) {
			s.addCornerTurret(keep, at)
		}
	}
}

func (s *sketch) bareKeep(centre geom.Pt, side float64) fitout.Building {
	b := fitout.Building{
		Name:    "Keep",
		Shape:   inTurn(s, keepShapes...),
		Centre:  centre,
		Walls:   s.Main.Walls,
		Rooms:   keepRooms,
		Hearths: true,
	}
	if b.Shape == fitout.Square {
		b.Length = s.snap(side * inTurn(s, 1, 1.3, 1.15, 1.45))
		b.Width = side
		b.Heights = fitout.Stories(s.Main.Stories)
	} else {
		// A keep without corners has less floor, so it is wider and a story taller.
		b.Length = s.snap(side * 1.1)
		b.Width = b.Length
		b.Heights = fitout.Stories(s.Main.Stories + 1)
	}
	if s.seldom("keep's roof") {
		b.Roof = s.roofing()
		b.Pitch = s.pitchOver(b.Width)
	}
	return b
}

func (s *sketch) addForebuilding(keep *fitout.Building, front geom.Pt) {
	width := min(2*s.lightWalls().Thickness+s.modest(0.2*s.Main.Side+5), keep.Length)
	s.Wing(keep, 0, fitout.Building{
		Name:    "Forebuilding",
		Axis:    fitout.South,
		Length:  width - sturdyWall,
		Width:   width,
		Heights: fitout.Stories(max(s.Main.Stories/2, 1)),
		Walls:   s.lightWalls(),
		Rooms:   [][]string{{"Vestibule"}, {"Chapel"}},
		Doors:   door(front),
		Slits:   true,
	})
}

// addCornerTurret clasps a corner with a turret, which reaches far enough in to have doors from the keep's floors.
func (s *sketch) addCornerTurret(keep *fitout.Building, corner geom.Pt) {
	const (
		floorWidth  = 10
		squareExtra = 5
	)
	toCentre := keep.Centre.Sub(corner)
	inward := func(feet float64) geom.Pt {
		return geom.XY(math.Copysign(feet, toCentre.X), math.Copysign(feet, toCentre.Y))
	}
	thickness := s.Thickness(keep)
	size := floorWidth + 2*thickness
	centre := corner.Add(inward(thickness / 2))
	b := fitout.Building{
		Name:    humanize.Capital(corner.Sub(keep.Centre).Compass()) + " turret",
		Shape:   pick(s, "turret", fitout.Round, fitout.Square),
		Centre:  centre,
		Length:  size,
		Width:   size,
		Heights: fitout.Stories(len(keep.Structure.Stories) + 1),
		Walls:   s.lightWalls(),
		Rooms:   oneRoom("Turret"),
		Doors:   []fitout.Door{{Near: centre.Add(inward(size / 2)), Type: model.Door, Through: true}},
		Slits:   true,
	}
	if b.Shape == fitout.Square {
		b.Length += squareExtra
		b.Width += squareExtra
	}
	if s.maybe("turret's roof") {
		b.Roof = s.roofing()
		b.Pitch = steepRoof
	}
	roofToSuit(s.Add(b))
}
