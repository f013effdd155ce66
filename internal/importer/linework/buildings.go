package linework

import (
	"math"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

const (
	// smallestBuilding is in square feet. A smaller outline is a pillar.
	smallestBuilding = 40
	// A space is a yard if it is wider than widestHall, wider than widestWithRoom with a building standing free in
	// it, or wider than widestRoom with buildings along its walls.
	widestHall     = 100
	widestWithRoom = 70
	widestRoom     = 35
	// pastCentre carries a room from the face of a thin wall to just beyond its centre line.
	pastCentre = 0.6
)

// findBuildings returns a building, with nothing in it yet, for each block of rooms. The frame may be nil.
func findBuildings(lines []geom.Seg, masonry geom.Region, frame *geom.Box) (buildings []*model.Structure) {
	solid := thickened(lines, masonry)
	solidAt := geom.NewLocator(solid)
	drawn := newLineSet(lines)
	for _, block := range blocks(roomsIn(solid, len(masonry) > 0)) {
		if len(masonry) > 0 {
			buildings = append(buildings, buildingsRound(grown(block, -pastCentre), solidAt)...)
			continue
		}
		// The outer face goes on the map's line, so that a building drawn on the grid stays on it.
		plan := grown(block, thin/2-pastCentre)
		if frame != nil {
			plan = plan.Within(geom.Region{frame.Ring()})
		}
		for _, ring := range plan {
			if ring.Area() < smallestBuilding {
				continue
			}
			building := newBuilding(outlineOf(ring, caveDetail), thin)
			if frame != nil && !invalid(building) {
				openCutSides(building, drawn)
			}
			buildings = append(buildings, building)
		}
	}
	return slices.DeleteFunc(buildings, invalid)
}

func newBuilding(outline *model.Outline, thickness float64) *model.Structure {
	building := newStructure(model.Building, thickness)
	building.Outline = outline
	building.Roof.Type = RoofType
	return building
}

// thickened returns all the ground that walls cover. Each line is carried on at its ends, which shuts small gaps.
func thickened(lines []geom.Seg, masonry geom.Region) geom.Region {
	regions := masonry.Parts()
	for _, path := range chain(lines) {
		last := len(path) - 1
		if isClosed(path) {
			regions = append(regions, geom.Band(path[:last], true, thin))
			continue
		}
		path[0] = path[0].Add(path[0].Sub(path[1]).Unit().Mul(thin / 2))
		path[last] = path[last].Add(path[last].Sub(path[last-1]).Unit().Mul(thin / 2))
		regions = append(regions, geom.Band(path, false, thin))
	}
	return geom.UnionOfMany(regions)
}

// roomsIn returns the spaces that walls shut in, except for the yards. Where masonry is drawn by its faces, buildings
// that stand against a yard's wall show as the yard's inward corners.
func roomsIn(solid geom.Region, drawnByFaces bool) (rooms []geom.Ring) {
	// A space with more corners than this is a cave, which no outline could follow and which is slow to grow.
	const mostCorners = 3 * check.MaxPoints
	var spaces []geom.Ring
	for _, ring := range solid {
		if ring.Area() < 0 && len(ring) <= mostCorners {
			spaces = append(spaces, ring.Reversed())
		}
	}
	for _, space := range spaces {
		if !isYard(space, spaces, drawnByFaces) {
			rooms = append(rooms, space)
		}
	}
	return rooms
}

func isYard(space geom.Ring, spaces []geom.Ring, drawnByFaces bool) bool {
	const smallestHouse = 100 // square feet
	if box := geom.BoxOf(space...); min(box.W(), box.H()) <= widestRoom {
		return false
	}
	region := geom.Region{space}
	_, radius := region.Heart()
	switch {
	case 2*radius <= widestRoom:
		return false
	case 2*radius > widestHall:
		return true
	case drawnByFaces && !(geom.Region{simplifiedRing(space, 2*thin)}).Convex():
		return true
	}
	return 2*radius > widestWithRoom && slices.ContainsFunc(spaces, func(other geom.Ring) bool {
		return other[0] != space[0] && other.Area() >= smallestHouse && region.Has(other[0])
	})
}

// blocks merges the rooms that have only a thin wall between them. A block has no holes, as a building has none.
func blocks(rooms []geom.Ring) []geom.Ring {
	var regions []geom.Region
	for _, room := range rooms {
		regions = append(regions, grown(room, pastCentre))
	}
	var filled []geom.Region
	for _, ring := range geom.UnionOfMany(regions) {
		if ring.Area() > 0 {
			filled = append(filled, geom.Region{ring})
		}
	}
	return slices.DeleteFunc(geom.UnionOfMany(filled), func(ring geom.Ring) bool { return ring.Area() < 0 })
}

// grown moves a ring's sides outwards, or inwards if the distance is negative, and keeps its corners sharp.
func grown(ring geom.Ring, distance float64) geom.Region {
	band := geom.Band(ring, true, 2*math.Abs(distance))
	if distance < 0 {
		return geom.Region{ring}.Minus(band)
	}
	return geom.Union(geom.Region{ring}, band)
}

// outlineOf returns the simplest outline that is within some distance of a ring: a circle, a rectangle or a polygon.
func outlineOf(ring geom.Ring, tolerance float64) *model.Outline {
	if centre, radius, round := circleOf(ring, tolerance); round {
		return shape.Circle(shape.Pt(point(centre)), math.Round(4*radius)/2) // to the nearest half foot
	}
	corners := simplifiedRing(ring, tolerance/2)
	if len(corners) > check.MaxPoints {
		corners = simplifiedRing(ring, tolerance)
	}
	polygon := points(corners)
	box := geom.BoxOf(shape.Pts(polygon)...)
	if len(polygon) == 4 && box.Ring().Area()-corners.Area() < sliver*(box.W()+box.H()) {
		return shape.Rect(box)
	}
	return &model.Outline{Polygon: polygon}
}

// circleOf returns the circle that a ring follows, if it has many corners and stays near one.
func circleOf(ring geom.Ring, tolerance float64) (centre geom.Pt, radius float64, round bool) {
	const fewestCorners = 10
	centre = geom.BoxOf(ring...).Centre()
	nearest := geom.Region{ring}.EdgeDist(centre)
	farthest := 0.0
	for _, p := range ring {
		farthest = max(farthest, p.Dist(centre))
	}
	round = farthest-nearest <= tolerance && len(simplifiedRing(ring, sliver)) >= fewestCorners
	return centre, math.Sqrt(ring.Area() / math.Pi), round
}

// openCutSides takes the wall out of each side where the picture's edge cuts through the building's rooms.
func openCutSides(building *model.Structure, drawn lineSet) {
	story := &building.Stories[0]
	for _, side := range shape.Sides(building, 0) {
		if side.Radius > 0 {
			continue
		}
		bare := []geom.Seg{side.Seg}
		for _, i := range drawn.near(boxOf(side.Seg).Grow(sameWall)) {
			bare = notAlong(bare, drawn.lines[i], sameWall)
		}
		if geom.TotalLength(bare) > max(side.Len()/2, 2*thin) {
			story.Sides = append(story.Sides, model.Side{At: shape.Point(side.Middle()), Open: true})
		}
	}
}
