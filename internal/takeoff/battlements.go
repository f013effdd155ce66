package takeoff

import (
	"math"
	"slices"

	"keepwright/internal/geom"
	"keepwright/internal/shape"
	"keepwright/model"
)

// Battlement is a short length of parapet: a merlon, or the crenel between two.
type Battlement struct {
	Plan   geom.Ring
	Merlon bool
}

// Battlements lays the parapet along the outer face of what remains of the walls.
func (s *Structure) Battlements() []Battlement {
	const length = 3
	if !s.Source.Parapet {
		return nil
	}
	var all []Battlement
	for _, side := range s.Last().Sides {
		n := 2*int(math.Round(side.Length()/length/2)) + 1
		at := side.PointAt
		if side.Radius > 0 {
			n = max(n-1, 4)
		} else if s.Source.Type == model.Wall {
			at = s.outerFace(side).At
		}
		for i := range n {
			strip := geom.Strip{Seg: geom.Seg{A: at(float64(i) / float64(n)), B: at(float64(i+1) / float64(n))}, Right: 1}
			middle := strip.At(0.5).Add(strip.Dir().Perp().Mul(0.5))
			if !side.Open && slices.ContainsFunc(s.Cap.Walls, func(g geom.Region) bool { return g.Has(middle) }) {
				all = append(all, Battlement{strip.Ring(), i%2 == 0})
			}
		}
	}
	return all
}

// outerFace returns a wall's face away from the area that its path goes round,
// with the masonry on its right.
func (s *Structure) outerFace(side shape.Side) geom.Seg {
	seg, half := side.Seg, side.Thickness.Feet()/2
	// Run past both ends and keep what lies on the masonry, to meet at the mitres.
	out, past := seg.Dir().Perp().Mul(0.001-half), seg.Dir().Mul(half)
	face := geom.Seg{A: seg.A.Add(out).Sub(past), B: seg.B.Add(out).Add(past)}
	if on := s.Last().Occupied.Inside(face); len(on) > 0 {
		face = geom.Seg{A: on[0].A, B: on[len(on)-1].B}
	}
	return face
}
