package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// motteAndBailey lays out a yard with a keep to its north. It has no mound, since the rules price none: the motte is
// a ring of wall inside its own ditch.
func (s *sketch) motteAndBailey() {
	const (
		roundKeep  = 10 // the open ground between the keep and the motte's wall
		pathWidth  = 16
		pathLength = 25
	)
	d := s.defenses("Bailey wall")
	d.moatUse = pick(s, "wet", model.Ditch, model.Moat)
	width := s.full(s.Ward.Width)
	depth := s.snap(width * pick(s, "depth", 0.7, 0.85))
	bailey := s.enclose(s.stretch(inTurn(s, octagon, shield, hexagon, fan), width, depth), d)

	northGate := geom.XY(s.snap(pick(s, "motte's side", 0, 0.1, -0.1)*width), geom.BoxOf(bailey.corners...).Min.Y)
	fitout.Gateway(bailey.wall, northGate, model.Gate, 0)
	path := geom.Rect(northGate.X-pathWidth/2, northGate.Y, pathWidth, pathLength)
	bailey.reserved = append(bailey.reserved, path.Ring())

	// The two ditches run together between the gates, and one drawbridge crosses them.
	side := s.modest(s.Main.Side)
	radius := s.snap(0.8*side + roundKeep + bailey.thickness)
	wallToDitch := bailey.berm + d.moatWidth/2 // between their centre lines
	centre := geom.XY(northGate.X, northGate.Y-2*wallToDitch-radius)
	ring := motteRing(centre, radius)
	wall := s.Curtain("Motte wall", ring, d.height, d.walls)
	s.Ditch("Motte ditch", d.moatUse, offset(ring, wallToDitch), d.moatWidth, ditchDepth)
	fitout.Gateway(wall, centre.Add(geom.XY(0, radius)), model.Gate, 2*wallToDitch-bailey.thickness)

	keep := fitout.Building{
		Name:    "Keep",
		Shape:   pick(s, "keep", fitout.Square, fitout.Round, fitout.Octagon),
		Centre:  centre,
		Length:  side,
		Width:   side,
		Heights: fitout.Stories(s.Main.Stories),
		Walls:   s.Main.Walls,
		Rooms:   keepRooms,
		Doors:   door(northGate),
		Hearths: true,
	}
	if s.maybe("keep's roof") {
		keep.Roof = s.roofing()
		keep.Pitch = usualRoof
	}
	s.Add(keep)
	s.lodge(bailey, castleLodgings[:s.Extras])
}

// motteRing returns a regular polygon whose sides are a radius from its centre, with one of them facing south.
func motteRing(centre geom.Pt, radius float64) []geom.Pt {
	const sides = 12
	var ring []geom.Pt
	for i := range sides {
		angle := (float64(i) + 0.5) * math.Pi / (sides / 2)
		ring = append(ring, centre.Add(geom.Polar(radius/math.Cos(math.Pi/sides), angle)))
	}
	return ring
}
