package generate

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

const (
	// usualWard is the width of the ward that the lodgings' sizes are given for.
	usualWard = 150
	// alley is the ground left open round a lodging or a well.
	alley = 6
	// leastLodgings is how many of a castle's lodgings even the humblest has: a hall and a stable.
	leastLodgings = 2
)

// lodging is a building that stands against the inside of a wall.
type lodging struct {
	name          string
	length, width float64
	// fine lodgings are of the main building's material, and the rest are of wood.
	fine    bool
	hearths bool
	// shed lodgings lean against the wall if it is high enough, and a yard must have room for an essential one.
	shed, essential bool
	// rooms has a list for each story.
	rooms [][]string
}

var (
	greatHall = lodging{
		name: "Great hall", length: 50, width: 25, fine: true, hearths: true,
		rooms: [][]string{{"Great hall", "Buttery", "Pantry"}, {"Guest hall", "Guest chamber", "Solar"}},
	}
	barracks = lodging{
		name: "Barracks", length: 45, width: 20, hearths: true,
		rooms: [][]string{{"Barrack room", "Sergeant's room"}, {"Sleeping loft"}},
	}
	messHall = lodging{
		name: "Mess hall", length: 35, width: 20, hearths: true,
		rooms: [][]string{{"Mess hall", "Kitchen"}},
	}
	kitchen = lodging{
		name: "Kitchen", length: 25, width: 20, fine: true, hearths: true,
		rooms: [][]string{{"Kitchen", "Larder"}},
	}
	chapel = lodging{name: "Chapel", length: 30, width: 20, fine: true, rooms: [][]string{{"Chapel", "Vestry"}}}
	stable = lodging{
		name: "Stable", length: 35, width: 15, shed: true, essential: true,
		rooms: [][]string{{"Stalls", "Tack room"}},
	}
	smithy  = lodging{name: "Smithy", length: 20, width: 15, shed: true, hearths: true, rooms: oneRoom("Smithy")}
	granary = lodging{name: "Granary", length: 30, width: 15, rooms: oneRoom("Granary")}

	// A grade takes as many from the start of one of these lists as it has extras.
	castleLodgings = []lodging{greatHall, stable, chapel, barracks, kitchen, smithy, granary}
	fortLodgings   = []lodging{barracks, stable, messHall, smithy, granary, barracks, chapel, barracks}
)

// openGround is the inside of a ward, with the plots in it that are taken.
type openGround struct {
	yard  geom.Region
	taken []geom.Ring
}

// lodge builds along a ward's walls as many lodgings as there is room for, and sinks a well.
func (s *sketch) lodge(w *ward, lodgings []lodging) {
	const tolerance = 0.1 // lets a lodging touch the wall
	ground := openGround{
		yard:  geom.Region{offset(w.corners, tolerance-w.thickness/2)},
		taken: slices.Concat(w.reserved, s.plots()),
	}
	// Locked lodgings take their plots first, and then those that the yard must have.
	names := make([]string, len(lodgings))
	for n, l := range lodgings {
		names[n] = fmt.Sprint("lodging ", n)
		if locked := s.locked[names[n]]; locked != nil {
			s.begin(names[n], wallPart)
			s.clashes = s.clashes || !ground.hasRoomFor(locked.lodging)
			s.addLodging(w, &ground, l, *locked.lodging)
		}
	}
	for _, essential := range []bool{true, false} {
		for n, l := range lodgings {
			if l.essential != essential || s.locked[names[n]] != nil {
				continue
			}
			s.begin(names[n], wallPart)
			b, found := s.findPlot(w, ground, l, pick(s, "first side", 1, 0, 2, 3)+n)
			if found {
				s.parts[names[n]].lodging = &b
				s.addLodging(w, &ground, l, b)
			}
			s.clashes = s.clashes || essential && !found
		}
	}
	s.sinkWell(w, ground)
}

// addLodging builds a lodging on its plot, with its back to the wall.
func (s *sketch) addLodging(w *ward, ground *openGround, l lodging, b fitout.Building) {
	leans := l.shed && w.height > fitout.StoryFeet+lowRoof
	b.Pitch = min(s.pitchOver(b.Width), steepRoof)
	if leans {
		b.Pitch = lowRoof
	}
	built := s.Add(b)
	if leans {
		leanTowards(built, b.Axis.Perp().Mul(-1))
	} else {
		gableAlong(built, b.Axis)
	}
	ground.taken = append(ground.taken, built.Footprint(0))
}

// findPlot places a lodging. It tries the middle of each side, then places towards the ends, and then smaller sizes.
func (s *sketch) findPlot(w *ward, ground openGround, l lodging, firstSide int) (b fitout.Building, found bool) {
	const (
		leastLength = 15
		leastWidth  = 10
	)
	b = s.unplaced(l)
	sides := geom.Segments(w.corners, true)
	// Inside a locked wall, the lodgings take up what the wall cannot of a change of scale.
	size := math.Sqrt(geom.BoxOf(w.corners...).W()/usualWard) * s.scale / s.parts[wallPart].scale
	for _, shrink := range []float64{1, 0.8, 0.6, 0.4} {
		b.Length = max(s.snap(l.length*size*shrink), leastLength)
		b.Width = max(s.snap(l.width*size*shrink), leastWidth)
		for _, tenthsFromMiddle := range []float64{0, -1, 1, -2, 2, -3, 3} {
			for i := range sides {
				side := sides[(firstSide+i)%len(sides)]
				b.Axis = side.Dir()
				along := b.Axis.Mul(s.snap(side.Len() * tenthsFromMiddle / 10))
				b.Centre = side.At(0.5).Add(along).Add(b.Axis.Perp().Mul((w.thickness + b.Width) / 2))
				if ground.hasRoomFor(&b) {
					b.Doors = door(b.At(0, b.Width))
					return b, true
				}
			}
		}
	}
	return b, false
}

// unplaced returns a lodging's building, without a size or a place.
func (s *sketch) unplaced(l lodging) fitout.Building {
	b := fitout.Building{
		Name:    l.name,
		Heights: fitout.Stories(len(l.rooms)),
		Walls:   fitout.Walls{Material: wood, Thickness: thinWall, Fixed: true},
		Roof:    pick(s, "sheds", "thatch", "wood-shingle"),
		Rooms:   l.rooms,
		Hearths: l.hearths,
	}
	if l.fine {
		b.Walls = s.wallsOf(thinWall)
		b.Roof = s.roofing()
	}
	return b
}

// sinkWell takes the first free place on a spiral round the middle of the yard.
func (s *sketch) sinkWell(w *ward, ground openGround) {
	const (
		places      = 16
		firstRadius = 0.14 // of the yard's width
		widening    = 0.01
		firstAngle  = 0.7
		goldenAngle = 2.4
	)
	box := geom.BoxOf(w.corners...)
	for i := range places {
		turn := float64(i)
		at := box.Centre().Add(geom.Polar(box.W()*(firstRadius+widening*turn), firstAngle+goldenAngle*turn))
		at = geom.XY(math.Round(at.X), math.Round(at.Y))
		if ground.yard.Has(at) && ground.yard.EdgeDist(at) > alley && ground.isFree(geom.BoxOf(at).Grow(alley).Ring()) {
			s.Well(at)
			return
		}
	}
}

// plots returns the outlines of the buildings so far.
func (s *sketch) plots() []geom.Ring {
	var rings []geom.Ring
	for _, structure := range s.Design.Structures {
		if structure.Type == model.Building {
			rings = append(rings, shape.Ring(structure.Outline))
		}
	}
	return rings
}

// mainPlots returns the outlines of the main building and its wings.
func (s *sketch) mainPlots() []geom.Ring {
	s.begin(s.current, standsAlone)
	var rings []geom.Ring
	for _, structure := range s.Design.Structures {
		name := s.partOf[structure]
		if structure.Type == model.Building && (name == mainPart || s.parts[name].host == mainPart) {
			rings = append(rings, shape.Ring(structure.Outline))
		}
	}
	return rings
}

func (g openGround) hasRoomFor(b *fitout.Building) bool {
	isOutside := func(corner geom.Pt) bool { return !g.yard.Has(corner) }
	return !slices.ContainsFunc(b.Footprint(0), isOutside) && g.isFree(b.Footprint(alley))
}

// isFree reports whether a plot touches none that is taken.
func (g openGround) isFree(plot geom.Ring) bool {
	region := geom.Region{plot}
	for _, ring := range g.taken {
		other := geom.Region{ring}
		if !other.Bounds().Touches(region.Bounds()) {
			continue
		}
		enters := func(edge geom.Seg) bool { return len(other.Inside(edge)) > 0 }
		if region.Has(ring[0]) || slices.ContainsFunc(geom.Segments(plot, true), enters) {
			return false
		}
	}
	return true
}
