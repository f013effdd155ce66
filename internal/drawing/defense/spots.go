package defense

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/siege"
)

// Spot is where a section was drawn.
type Spot struct {
	geom.Ring
	Section *siege.Section
}

func (s Spot) distance(p geom.Pt) float64 {
	region := geom.Region{s.Ring}
	if region.Has(p) {
		return 0
	}
	return region.EdgeDist(p)
}

// Pick returns the section drawn at or near a point, or nil.
func Pick(spots []Spot, p geom.Pt) *siege.Section {
	const reach = 5 // points
	if len(spots) == 0 {
		return nil
	}
	nearest := slices.MinFunc(spots, func(a, b Spot) int { return cmp.Compare(a.distance(p), b.distance(p)) })
	if nearest.distance(p) > reach {
		return nil
	}
	return nearest.Section
}
