package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// motteAndBailey lays out a yard with a keep on a mound to its north. The gate between them is at the origin.
func (s *sketch) motteAndBailey() {
	const (
		roundKeep  = 10 // the open ground between the keep and the motte's wall
		pathWidth  = 16
		pathLength = 25
	)
	moatUse := pick(s, "wet", model.Ditch, model.Moat)
	s.begin(wallPart, standsAlone)
	d := s.defenses("Bailey wall")
	d.moatUse = moatUse
	// The towers set how far out the ditch lies, and so where the motte stands. That must not vary with the bailey.
	d.towerWidth = s.Ward.TowerWidth
	width := s.full(s.Ward.Width)
	depth := s.snap(width * pick(s, "depth", 0.7, 0.85))
	corners := s.stretch(inTurn(s, octagon, shield, hexagon, fan), width, depth)
	toGate := geom.XY(s.snap(pick(s, "motte's side", 0, 0.1, -0.1)*width), geom.BoxOf(corners...).Min.Y)
	for i := range corners {
		corners[i] = corners[i].Sub(toGate)
	}
	bailey := s.enclose(corners, d)

	var northGate geom.Pt
	fitout.Gateway(bailey.wall, northGate, model.Gate, bailey.bridgeLength(bailey.thickness/2))
	path := geom.Rect(northGate.X-pathWidth/2, northGate.Y, pathWidth, pathLength)
	bailey.reserved = append(bailey.reserved, path.Ring())

	s.begin(mainPart, standsAlone)
	side := s.modest(s.Main.Side)
	centre := s.addMotte(bailey, northGate, s.snap(0.8*side+roundKeep+bailey.thickness))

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
		keep.Pitch = s.pitchOver(side)
	}
	roofToSuit(s.Add(keep))
	s.lodge(bailey, castleLodgings[:max(s.Extras, leastLodgings)])
}

// addMotte raises a mound beyond a gate in the bailey's north side, with a ring of wall on its top, and returns its
// centre. The two ditches run together before that gate. Its drawbridge crosses them, and a stair climbs the slope.
func (s *sketch) addMotte(bailey *ward, gate geom.Pt, wallRadius float64) geom.Pt {
	const (
		slopePerFoot = 1.5
		brow         = 3 // the level ground before the motte's gate
		stairWidth   = 6 * model.Foot
	)
	height := s.Main.MoundHeight
	slope := slopePerFoot * height
	topRadius := math.Ceil((wallRadius+bailey.thickness/2)/math.Cos(math.Pi/motteSides)) + brow
	ditchRadius := topRadius + slope + bank + bailey.moatWidth/2
	centre := geom.XY(gate.X, gate.Y-bailey.berm-bailey.moatWidth/2-ditchRadius)
	s.Mound("Motte", centre, 2*topRadius, height, slope)
	s.Ditch("Motte ditch", bailey.moatUse, motteRing(centre, ditchRadius), bailey.moatWidth, ditchDepth)

	wall := s.Curtain("Motte wall", motteRing(centre, wallRadius), bailey.height, bailey.walls)
	fitout.Gateway(wall, centre.Add(geom.XY(0, wallRadius)), model.Gate, 0)
	s.Steps(centre.Add(geom.XY(0, topRadius+slope/2)), stairWidth, model.Feet(slope))
	return centre
}

const motteSides = 12

// motteRing returns a regular polygon whose sides are a radius from its centre, with one of them facing south.
func motteRing(centre geom.Pt, radius float64) []geom.Pt {
	var ring []geom.Pt
	for i := range motteSides {
		angle := (float64(i) + 0.5) * math.Pi / (motteSides / 2)
		ring = append(ring, centre.Add(geom.Polar(radius/math.Cos(math.Pi/motteSides), angle)))
	}
	return ring
}
