package linework

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// arrange gives the buildings their interior walls, makes free-standing walls of all that is left, and returns
// everything from back to front. What is thick goes in front of what is thin, and a building in front of a wall, so
// that masonry which two structures share belongs to the stronger.
func arrange(buildings []*model.Structure, lines []geom.Seg, masonry geom.Region) []*model.Structure {
	var thinBuildings, thickBuildings, thickWalls []*model.Structure
	slices.SortStableFunc(buildings, func(a, b *model.Structure) int {
		return cmp.Compare(thicknessOf(a), thicknessOf(b))
	})
	lines = slices.Clone(lines)
	for _, wall := range wallsOfMasonry(masonry, buildings) {
		if wall.thickness == thin || insideAny(buildings, wall.At(0.5)) {
			lines = append(lines, wall.Seg)
		} else {
			thickWalls = append(thickWalls, newWall([]geom.Pt{wall.A, wall.B}, wall.thickness))
		}
	}
	lines = withoutRepeats(lines)
	for _, building := range slices.Backward(buildings) {
		lines = takeLines(building, lines)
	}
	for _, building := range buildings {
		if thicknessOf(building) == thin {
			thinBuildings = append(thinBuildings, building)
		} else {
			thickBuildings = append(thickBuildings, building)
		}
	}
	var thinWalls []*model.Structure
	for _, path := range wallPaths(lines) {
		thinWalls = append(thinWalls, newWall(path, thin))
	}
	return slices.Concat(thinWalls, thinBuildings, thickWalls, thickBuildings)
}

func insideAny(buildings []*model.Structure, p geom.Pt) bool {
	return slices.ContainsFunc(buildings, func(b *model.Structure) bool {
		return geom.Region{shape.Ring(b.Outline)}.Has(p)
	})
}

func newWall(path []geom.Pt, thickness float64) *model.Structure {
	wall := newStructure(model.Wall, thickness)
	if isClosed(path) {
		if ring := simplifiedRing(path[:len(path)-1], sliver); len(ring) > 2 {
			wall.Closed = true
			path = ring
		}
	}
	wall.Path = points(path)
	return wall
}

// takeLines drops the lines that a building's outer wall stands for, makes interior walls of those inside it, and
// returns the rest.
func takeLines(building *model.Structure, lines []geom.Seg) (rest []geom.Seg) {
	plan := geom.Region{shape.Ring(building.Outline)}
	reach := plan.Bounds().Grow(sameWall)
	planAt := geom.NewLocator(plan)
	outer := newLineSet(outerWall(building))
	var inside []geom.Seg
	for _, line := range lines {
		if !reach.Touches(boxOf(line)) {
			rest = append(rest, line)
			continue
		}
		for _, part := range outer.apartFrom(line, thicknessOf(building)/2+sameWall) {
			within := planAt.Inside(part)
			inside = append(inside, within...)
			rest = append(rest, without(part, within)...)
		}
	}
	story := &building.Stories[0]
	story.Partitions = nil
	for _, path := range wallPaths(inside) {
		story.Partitions = append(story.Partitions, model.Partition{Path: points(path), Material: PartitionMaterial})
	}
	return rest
}

// outerWall returns the centre line of a building's walls.
func outerWall(building *model.Structure) []geom.Seg {
	shell := shape.Shell{Sides: shape.Sides(building, 0)}
	return shell.CentreLine()
}

// apartFrom returns the stretches of a line that do not follow the set's lines within some reach. A line that meets
// or crosses them keeps its whole length.
func (s lineSet) apartFrom(line geom.Seg, reach float64) []geom.Seg {
	parts := []geom.Seg{line}
	for _, i := range s.near(boxOf(line).Grow(reach)) {
		parts = notAlong(parts, s.lines[i], reach)
	}
	return slices.DeleteFunc(parts, func(part geom.Seg) bool {
		for _, t := range []float64{0, 0.25, 0.5, 0.75, 1} {
			if _, near := s.nearest(part.At(t), reach); !near {
				return false
			}
		}
		return true
	})
}
