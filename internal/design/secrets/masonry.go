package secrets

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Distances in feet.
const (
	// halfWall is half the thickness of an interior wall.
	halfWall = 0.5
	// pastWall reaches from an interior wall's centre line to just beyond its face.
	pastWall = halfWall + 0.05
	// shortestWall is the least length of wall that is worth writing.
	shortestWall = 0.2
)

// speck is the area, in square feet, below which a piece of floor is only a gap between two walls.
const speck = 2

// wallOff returns interior walls that leave nothing of a floor but its known rooms, and the mass that they fill.
// The walls depend on the known rooms alone, so that nothing can be read from them about the rest.
func wallOff(floor *takeoff.Floor, known geom.Region, material string) ([]model.Partition, geom.Region) {
	var facing []takeoff.Partition
	for _, wall := range inDrawnOrder(floor.Partitions) {
		left, right := beside(wall.Seg, known)
		for _, stretch := range joined(wall.Seg, slices.Concat(left, right)) {
			piece := wall
			piece.Seg = stretch
			facing = append(facing, piece)
		}
	}
	var mass geom.Region
	for _, part := range floor.Region.Minus(known, masonry(facing)).Parts() {
		if part.Area() >= speck {
			mass = append(mass, part...)
		}
	}
	var walls []model.Partition
	for _, wall := range facing {
		source := floor.Contents.Partitions[wall.Index]
		left, right := beside(wall.Seg, mass)
		switch {
		case slices.ContainsFunc(slices.Concat(left, right), func(s geom.Seg) bool { return s.Len() > halfWall }):
			// A wooden screen in front of solid stone would hint at a door.
			walls = append(walls, partition(material, wall.A, wall.B))
		case !source.Secret:
			source.Path = shape.Points([]geom.Pt{wall.A, wall.B})
			walls = append(walls, source)
		}
	}
	return append(walls, fill(mass, material)...), mass
}

func inDrawnOrder(walls []takeoff.Partition) []takeoff.Partition {
	return slices.SortedStableFunc(slices.Values(walls), func(a, b takeoff.Partition) int {
		return cmp.Compare(a.Index, b.Index)
	})
}

func masonry(walls []takeoff.Partition) geom.Region {
	var region geom.Region
	for _, wall := range walls {
		region = append(region, wall.Masonry())
	}
	return region
}

func partition(material string, path ...geom.Pt) model.Partition {
	return model.Partition{Path: shape.Points(path), Material: material}
}

// beside returns the stretches of a wall's centre line that have a region against its left face, and its right.
func beside(wall geom.Seg, region geom.Region) (left, right []geom.Seg) {
	along := func(offset float64) []geom.Seg {
		shift := wall.Dir().Perp().Mul(offset)
		stretches := region.Inside(geom.Seg{A: wall.A.Add(shift), B: wall.B.Add(shift)})
		for i, s := range stretches {
			stretches[i] = geom.Seg{A: s.A.Sub(shift), B: s.B.Sub(shift)}
		}
		return stretches
	}
	return along(-pastWall), along(pastWall)
}

// joined carries stretches of a wall on to the centre lines of the walls that they end at, and joins those that meet.
func joined(wall geom.Seg, stretches []geom.Seg) []geom.Seg {
	slices.SortFunc(stretches, func(a, b geom.Seg) int { return cmp.Compare(wall.Along(a.A), wall.Along(b.A)) })
	past := wall.Dir().Mul(halfWall)
	var runs []geom.Seg
	for _, s := range stretches {
		run := geom.Seg{A: wall.Nearest(s.A.Sub(past)), B: wall.Nearest(s.B.Add(past))}
		last := len(runs) - 1
		switch {
		case last < 0 || wall.A.Dist(run.A) > wall.A.Dist(runs[last].B)+2*halfWall:
			runs = append(runs, run)
		case wall.Along(run.B) > wall.Along(runs[last].B):
			runs[last].B = run.B
		}
	}
	return slices.DeleteFunc(runs, func(run geom.Seg) bool { return run.Len() < shortestWall })
}

// fill returns interior walls that lie side by side all over a mass. A design has no other way to say "solid".
func fill(mass geom.Region, material string) []model.Partition {
	const exact = 0.01 // square feet
	var walls []model.Partition
	for _, part := range mass.Parts() {
		box := part.Bounds()
		for _, course := range courses(box) {
			for _, s := range part.Inside(course) {
				// A wall's masonry runs on past each end of its line.
				if trim := s.Dir().Mul(halfWall); s.Len() >= 2*halfWall+shortestWall {
					walls = append(walls, partition(material, s.A.Add(trim), s.B.Sub(trim)))
				}
			}
		}
		if box.W()*box.H()-part.Area() < exact {
			continue
		}
		// Straight courses leave notches along any edge that is not square to them.
		for _, ring := range part {
			if path := lining(ring); len(path) > 1 {
				walls = append(walls, partition(material, path...))
			}
		}
	}
	return walls
}

// courses returns the centre lines of the fewest walls that cover a box.
func courses(box geom.Box) []geom.Seg {
	first := geom.Seg{A: box.Min, B: geom.XY(box.Max.X, box.Min.Y)}
	across := geom.XY(0, box.H())
	if box.H() > box.W() {
		first.B = geom.XY(box.Min.X, box.Max.Y)
		across = geom.XY(box.W(), 0)
	}
	width := across.Len()
	lines := make([]geom.Seg, int(math.Ceil(width-geom.Eps)))
	for i := range lines {
		shift := across.Unit().Mul(min(float64(i)+halfWall, max(width-halfWall, width/2)))
		lines[i] = geom.Seg{A: first.A.Add(shift), B: first.B.Add(shift)}
	}
	return lines
}

// lining returns a closed path a little inside one ring of a region.
func lining(ring geom.Ring) []geom.Pt {
	const (
		inset     = 0.25
		tolerance = 0.1
	)
	corners := geom.Thin(fromLeastCorner(ring), tolerance)
	var path []geom.Pt
	for i, corner := range corners {
		in := corner.Sub(corners[(i+len(corners)-1)%len(corners)]).Unit()
		out := corners[(i+1)%len(corners)].Sub(corner).Unit()
		p := corner.Add(in.Add(out).Unit().Perp().Mul(inset))
		if len(path) == 0 || p.Dist(path[len(path)-1]) >= shortestWall && p.Dist(path[0]) >= shortestWall {
			path = append(path, p)
		}
	}
	if len(path) < 3 {
		return path
	}
	return append(path, path[0])
}

// fromLeastCorner starts a ring at its top left corner. Where the clipper starts it depends on what was cut away.
func fromLeastCorner(ring geom.Ring) geom.Ring {
	least := slices.Index(ring, slices.MinFunc(ring, compareCorners))
	return slices.Concat(ring[least:], ring[:least])
}

func compareCorners(a, b geom.Pt) int {
	p := shape.Point(a)
	q := shape.Point(b)
	return slices.Compare(p[:], q[:])
}
