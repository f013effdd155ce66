package stock

import (
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// squeezeIn puts a piece by a wall, with none of the elbow room that Furnish insists on, and reports whether there was
// a place. It is for a bed beside the stair of a narrow tower, say. The piece goes as far from the ways in as it can.
func (r *room) squeezeIn(item string) bool {
	const directions = 24
	var chosen model.Fixture
	farthest := 0.0
	heart := r.space.Heart()
	for i := range directions {
		piece := shape.NewFurniture(item)
		piece.Angle = model.Decimal(i*360/directions) * model.One
		if !r.pushToWall(&piece, heart) {
			continue
		}
		if gap := r.gapAround(piece); gap > farthest {
			chosen = piece
			farthest = gap
		}
	}
	if farthest == 0 || len(r.contents.Fixtures) >= check.MaxItems {
		return false
	}
	r.contents.Fixtures = append(r.contents.Fixtures, chosen)
	return true
}

// pushToWall slides a piece from a point until it meets a wall, a bed side first and anything else back first. It
// reports whether the piece is wholly in the room.
func (r *room) pushToWall(piece *model.Fixture, from geom.Pt) bool {
	const step = 0.25 // feet
	direction := geom.Polar(step, piece.Angle.Float()*math.Pi/180)
	if piece.Length <= piece.Width {
		direction = direction.Perp().Mul(-1)
	}
	isOutside := func(corner geom.Pt) bool { return !r.space.Region.Has(corner) }
	fits := false
	for moved := *piece; ; from = from.Add(direction) {
		moved.At = shape.Point(geom.XY(math.Round(from.X*100)/100, math.Round(from.Y*100)/100))
		if slices.ContainsFunc(corners(moved), isOutside) {
			return fits
		}
		*piece = moved
		fits = true
	}
}

// gapAround returns the feet to spare between a piece and the nearest door or stair, or 0 if it is in anything's way.
func (r *room) gapAround(piece model.Fixture) float64 {
	const (
		doorRadius  = 3.2
		stairRadius = 3.5
		// A piece no larger than a stool may stand this much closer.
		leeway    = 1.2
		smallSqFt = 2.5
	)
	covered := geom.Region{corners(piece)}
	for _, f := range r.contents.Fixtures {
		other := geom.Region{corners(f)}
		if catalogue.FixtureOf(f.Type).Round && covered.Near(shape.Pt(f.At), f.Width.Feet()/2) {
			return 0
		}
		if !catalogue.FixtureOf(f.Type).Round && overlap(covered, other) {
			return 0
		}
	}
	gap := math.Inf(1)
	for _, link := range r.links {
		radius := doorRadius
		if link.Kind == access.Stair {
			radius = stairRadius
		}
		if covered.Area() <= smallSqFt {
			radius -= leeway
		}
		if covered.Near(link.At, radius) {
			return 0
		}
		gap = min(gap, covered.EdgeDist(link.At)-radius)
	}
	return gap
}

func overlap(a, b geom.Region) bool {
	enters := func(edge geom.Seg) bool { return len(b.Inside(edge)) > 0 }
	return a.Bounds().Touches(b.Bounds()) && (a.Has(b[0][0]) || slices.ContainsFunc(geom.Segments(a[0], true), enters))
}

func corners(f model.Fixture) geom.Ring {
	along := geom.Polar(f.Width.Feet()/2, f.Angle.Float()*math.Pi/180)
	half := f.Length.Feet() / 2
	at := shape.Pt(f.At)
	return geom.Strip{Seg: geom.Seg{A: at.Sub(along), B: at.Add(along)}, Left: half, Right: half}.Ring()
}
