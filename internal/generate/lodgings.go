package generate

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// lodging is a building against the inside of a wall, sized for a ward of 150'.
type lodging struct {
	name          string
	length, width float64
	// fine ones are of the main building's material, and the rest of wood.
	fine  bool
	rooms [][]string
}

var (
	stable   = lodging{"Stable", 35, 15, false, [][]string{{"Stalls", "Tack room"}}}
	smithy   = lodging{"Smithy", 20, 15, false, only("Smithy")}
	granary  = lodging{"Granary", 30, 15, false, only("Granary")}
	chapel   = lodging{"Chapel", 30, 20, true, [][]string{{"Chapel", "Vestry"}}}
	barracks = lodging{"Barracks", 45, 20, false, [][]string{{"Barrack room", "Sergeant's room"}, {"Sleeping loft"}}}
	kitchen  = lodging{"Kitchen", 25, 20, true, [][]string{{"Kitchen", "Larder"}}}

	castleLodgings = []lodging{
		{"Great hall", 50, 25, true, [][]string{{"Great hall", "Buttery", "Pantry"}, {"Guest hall", "Guest chamber", "Solar"}}},
		stable, chapel, barracks, kitchen, smithy, granary,
	}
	fortLodgings = []lodging{barracks, stable, {"Mess hall", 35, 20, false, [][]string{{"Mess hall", "Kitchen"}}}, smithy, granary, barracks, chapel, barracks}
)

// lodge builds along a ward's walls as much as there is room for, and sinks a well.
func (k *sketch) lodge(w *ward, lodgings []lodging) {
	sides, box := geom.Segments(w.corners, true), geom.BoxOf(w.corners...)
	yard := geom.Region{offset(w.corners, 0.1-w.thickness/2)}
	taken, size := slices.Concat(w.reserved, k.plots()), math.Sqrt(box.W()/150)
	for n, l := range lodgings {
		b := fitout.Building{Name: l.name, Heights: fitout.Stories(len(l.rooms)), Walls: fitout.Walls{Material: "wood", Thickness: 1, Fixed: true},
			Roof: pick(k, "sheds", "thatch", "wood-shingle"), Pitch: 10, Rooms: l.rooms, Hearths: l.name != stable.name && l.name != granary.name && l.name != chapel.name}
		if l.fine {
			b.Walls, b.Roof = walls(k.walls.Material, 1), k.roofing()
		}
		first := pick(k, "first side", 1, 0, 2, 3) + n
		// It tries the middle of each side, then towards the ends, then smaller.
		for try := range 3 * 7 * len(sides) {
			side, place, shrink := sides[(first+try)%len(sides)], try/len(sides)%7, 1-0.2*float64(try/len(sides)/7)
			b.Length, b.Width = max(k.snap(l.length*size*shrink), 15), max(k.snap(l.width*size*shrink), 10)
			along := k.snap(side.Len() * float64((place+1)/2*(1-place%2*2)) / 10)
			b.Axis = side.Dir()
			b.Centre = side.At(0.5).Add(b.Axis.Mul(along)).Add(b.Axis.Perp().Mul((w.thickness + b.Width) / 2))
			if !slices.ContainsFunc(b.Footprint(0), func(p geom.Pt) bool { return !yard.Has(p) }) && isFree(b.Footprint(6), taken) {
				b.Doors = door(b.At(0, b.Width))
				taken = append(taken, k.Add(b).Footprint(0))
				break
			}
		}
	}
	for i := range 16 {
		at := box.Centre().Add(geom.Polar(box.W()*(0.14+0.01*float64(i)), 0.7+2.4*float64(i)))
		if at = geom.XY(math.Round(at.X), math.Round(at.Y)); yard.Has(at) && yard.EdgeDist(at) > 6 && isFree(geom.BoxOf(at).Grow(6).Ring(), taken) {
			k.Well(at)
			break
		}
	}
}

// plots returns the outlines of the buildings so far.
func (k *sketch) plots() (rings []geom.Ring) {
	for _, s := range k.Design.Structures {
		if s.Type == model.Building {
			rings = append(rings, shape.Ring(s.Outline))
		}
	}
	return rings
}

// isFree reports whether a plot touches none of the others.
func isFree(plot geom.Ring, others []geom.Ring) bool {
	region := geom.Region{plot}
	return !slices.ContainsFunc(others, func(ring geom.Ring) bool {
		other := geom.Region{ring}
		return other.Bounds().Touches(region.Bounds()) && (region.Has(ring[0]) ||
			slices.ContainsFunc(geom.Segments(plot, true), func(edge geom.Seg) bool { return len(other.Inside(edge)) > 0 }))
	})
}
