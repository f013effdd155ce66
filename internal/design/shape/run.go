package shape

import (
	"math"

	"keepwright/internal/design/geom"
)

// Run returns a side joined with those that continue it in a straight line with
// the same wall. A corner added part way along a wall must change nothing.
func Run(sides []Side, i int) Side {
	first, last := runEnds(sides, i)
	run := sides[i]
	run.A = sides[first].A
	run.B = sides[last].B
	return run
}

// runEnds returns the indexes of the first and last sides of the run through side i.
func runEnds(sides []Side, i int) (first, last int) {
	n := len(sides)
	first = i
	last = i
	for range n - 1 {
		before := (first + n - 1) % n
		if !sides[before].runsInto(sides[first]) {
			break
		}
		first = before
	}
	for range n - 1 {
		after := (last + 1) % n
		if !sides[last].runsInto(sides[after]) {
			break
		}
		last = after
	}
	return first, last
}

func (s Side) runsInto(next Side) bool {
	const straight = 1e-4
	if s.B != next.A || s.Radius > 0 || next.Radius > 0 || s.Bent() || next.Bent() {
		return false
	}
	if !s.sameWall(next) {
		return false
	}
	return math.Abs(s.Dir().Cross(next.Dir())) < straight && s.Dir().Dot(next.Dir()) > 0
}

func (s Side) sameWall(other Side) bool {
	return s.Material == other.Material && s.Thickness == other.Thickness && s.Open == other.Open
}

// WidestOpening is the length of a straight or bent side, or the diameter of a round one.
func (s Side) WidestOpening() float64 { return s.Stretch().Length() }

// Hole returns the plan of the masonry that an opening of some width takes from
// the seat's wall. In a round wall it is a wedge, of that width along the outer face.
func (s Seat) Hole(width float64) geom.Ring {
	if s.Curve != 0 {
		return s.wedge(width)
	}
	if s.Radius == 0 {
		return geom.Strip{
			Seg:   geom.Seg{A: s.Local(-width/2, 0), B: s.Local(width/2, 0)},
			Left:  s.Thickness / 2,
			Right: s.Thickness / 2,
		}.Ring().Positive()
	}
	const steps = 4
	centre := s.Local(0, s.Thickness/2-s.Radius)
	half := width / s.Radius / 2
	rim := geom.Arc(centre, 2*s.Radius, s.Out.Angle()-half, s.Out.Angle()+half, steps)
	return append(geom.Ring{centre}, rim...)
}

// CentreLine returns the middle of the shell's walls, with a stretch that is drawn twice given once.
func (s *Shell) CentreLine() []geom.Seg {
	const stepsPerTurn = 96
	var line []geom.Seg
	for _, side := range s.Sides {
		switch {
		case side.Open:
		case side.Bent():
			line = append(line, geom.Segments(side.Stretch().Trace(0), false)...)
		case side.Radius == 0:
			seg := geom.Seg{A: side.SeatAt(0).At, B: side.SeatAt(1).At}
			line = append(line, seg.Uncovered(line)...)
		default:
			from := side.A.Sub(side.Centre).Angle()
			radius := side.Radius - side.Thickness.Feet()/2
			arc := geom.Arc(side.Centre, radius, from, from+2*math.Pi*side.Turns, int(stepsPerTurn*side.Turns))
			line = append(line, geom.Segments(arc, false)...)
		}
	}
	return line
}

// Masonry returns the plan of all the shell's walls.
func (s *Shell) Masonry() geom.Region {
	var masonry geom.Region
	for _, piece := range s.Pieces {
		masonry = append(masonry, piece.Footprint...)
	}
	return masonry
}

// standingLength returns the length of a free-standing wall's piece, with
// masonry that is drawn twice counted once. The footprint is the piece's own,
// before the earlier pieces have taken their corners from it.
func (s *Shell) standingLength(piece *Piece, footprint geom.Region, earlier []*Piece) float64 {
	const measuringError = 0.01
	var claimed []geom.Seg
	for _, other := range earlier {
		for _, i := range other.sides {
			if !s.Sides[i].Bent() {
				claimed = append(claimed, s.Sides[i].Seg)
			}
		}
	}
	length := 0.0
	allowance := measuringError
	for _, i := range piece.sides {
		side := s.Sides[i]
		if !side.Bent() {
			length += geom.TotalLength(side.Uncovered(claimed))
			continue
		}
		length += side.Length()
		// Facets, and mitres between curves, cover a little less than their length without being overlaps.
		allowance += piece.Thickness.Feet() / 2
	}
	// A mitred wall covers its length times its thickness, unless it overlaps itself.
	length = min(length, footprint.Area()/piece.Thickness.Feet())
	if piece.Face-length < allowance {
		return piece.Face
	}
	return length
}
