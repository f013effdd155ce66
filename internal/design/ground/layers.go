package ground

import "keepwright/internal/design/geom"

// Under returns the height at a point of the ground that a hill or a mound is laid on.
func (s *Surface) Under(feature *Feature, p geom.Pt) float64 {
	height := 0.0
	for _, f := range s.raised {
		if f == feature {
			break
		}
		height = f.raise(p, height)
	}
	return height
}
