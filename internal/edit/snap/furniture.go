package snap

import (
	"math"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// furnitureStep is the step, in feet, that furniture keeps to, which is far finer than the grid.
const furnitureStep = 0.5

// Space is the room, roof or open ground around a point, in which furniture is placed.
type Space struct {
	// room is empty for open ground.
	room geom.Region
	// solid is what stands on open ground.
	solid []geom.Region
	faces []face
}

// face is one face of a wall.
type face struct {
	geom.Seg
	// front is the unit direction from the wall into the space.
	front geom.Pt
}

// SpaceAt returns the space around a point of a level. A point within a wall belongs to the nearest room.
func SpaceAt(survey *takeoff.Survey, level model.Length, p geom.Pt) Space {
	const sight = 100 // feet around the point in which structures on open ground are counted
	var space Space
	for _, shown := range selection.Around(survey, level, geom.BoxOf(p).Grow(sight)) {
		if shown.OpenToSky() {
			continue
		}
		if shown.Shell.Occupied.Has(p) {
			space = Space{room: nearestRoom(shown, p)}
			space.addFaces(space.room, true)
			return space
		}
		space.solid = append(space.solid, shown.Shell.Occupied)
		space.addFaces(shown.Shell.Occupied, false)
	}
	return space
}

// nearestRoom returns the room of a structure that is nearest to a point, or all of its top if it has no rooms.
func nearestRoom(shown selection.Shown, p geom.Pt) geom.Region {
	nearest := shown.Shell.Occupied
	if shown.Floor == nil {
		return nearest
	}
	least := math.Inf(1)
	for _, room := range shown.Floor.Rooms() {
		if room.Region.Has(p) {
			return room.Region
		}
		if distance := room.Region.EdgeDist(p); distance < least {
			least = distance
			nearest = room.Region
		}
	}
	return nearest
}

// addFaces adds the edges of a region, which the space lies inside or else outside.
func (s *Space) addFaces(region geom.Region, inside bool) {
	const probe = 0.02 // feet
	for edge := range region.Edges {
		front := edge.Dir().Perp()
		if region.Has(edge.At(0.5).Add(front.Mul(probe))) != inside {
			front = front.Mul(-1)
		}
		s.faces = append(s.faces, face{Seg: edge, front: front})
	}
}

// Has reports whether a point is in the space.
func (s Space) Has(p geom.Pt) bool {
	for _, solid := range s.solid {
		if solid.Has(p) {
			return false
		}
	}
	return len(s.room) == 0 || s.room.Has(p)
}

// Holds reports whether a piece stands in the space, clear of its walls.
func (s Space) Holds(f model.Fixture) bool {
	const slack = 0.05 // feet
	_, depth := s.deepestWall(f)
	return depth < slack && s.Has(shape.Pt(f.At))
}

// nearestFace returns the face that is nearest to a point, and how far away it is.
func (s Space) nearestFace(p geom.Pt) (nearest face, distance float64) {
	distance = math.Inf(1)
	for _, f := range s.faces {
		if d := f.Dist(p); d < distance {
			nearest = f
			distance = d
		}
	}
	return nearest, distance
}

// Touches reports whether a piece stands flush with the wall that is nearest to a point.
func (s Space) Touches(f model.Fixture, p geom.Pt) bool {
	const touching = 0.1 // feet
	wall, _ := s.nearestFace(p)
	gap := shape.Pt(f.At).Sub(wall.A).Dot(wall.front) - Extent(f, wall.front)
	return math.Abs(gap) < touching
}

// deepestWall returns the way out of the wall that a piece reaches furthest into, and how far in it reaches.
func (s Space) deepestWall(f model.Fixture) (out geom.Pt, depth float64) {
	const graze = 0.02 // feet
	at := shape.Pt(f.At)
	outline := geom.Region{shape.Footprint(f)}
	for _, wall := range s.faces {
		ahead := at.Sub(wall.A).Dot(wall.front)
		into := Extent(f, wall.front) - ahead
		if ahead < 0 || into <= depth {
			continue
		}
		if crossing := outline.Inside(wall.Seg); len(crossing) > 0 && crossing[0].Len() > graze {
			out = wall.front
			depth = into
		}
	}
	return out, depth
}

// Extent returns how far a piece reaches from its centre in a unit direction.
func Extent(f model.Fixture, direction geom.Pt) float64 {
	if catalogue.PieceOf(f.Item).Round {
		return f.Width.Feet() / 2
	}
	right := geom.Polar(1, f.Angle.Float()*math.Pi/180)
	return (f.Width.Feet()*math.Abs(direction.Dot(right)) + f.Length.Feet()*math.Abs(direction.Cross(right))) / 2
}

// Furniture returns a piece placed at a point, flush with a wall if it comes near one. Given a turn, in degrees,
// a piece of a kind that stands against walls also puts its back to that wall, and then turns so much further.
func (s Snapper) Furniture(f model.Fixture, p geom.Pt, space Space, turn *float64) model.Fixture {
	const (
		pull       = 1 // feet of gap that a piece is drawn across, to meet a wall
		mostShoves = 6
	)
	if !s.active() {
		f.At = shape.Point(s.OnGrid(p))
		return f
	}
	at := RoundPoint(p, furnitureStep)
	if wall, distance := space.nearestFace(p); !math.IsInf(distance, 1) {
		flush := f
		if turn != nil && catalogue.PieceOf(f.Item).AgainstWall {
			flush.Angle = figure.Degrees(figure.Facing(wall.front.Mul(-1).Angle()).Float() + *turn)
		}
		if extent := Extent(flush, wall.front); distance < extent+pull || !space.Has(p) {
			f = flush
			at = wall.Nearest(at).Add(wall.front.Mul(extent))
		}
	}
	f.At = shape.Point(at)
	// In a corner, or against a round wall, the piece must also come out of the faces on either side.
	for range mostShoves {
		out, depth := space.deepestWall(f)
		if depth < figure.Tolerance {
			break
		}
		at = at.Add(out.Mul(depth))
		f.At = shape.Point(at)
	}
	return f
}
