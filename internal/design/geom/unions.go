package geom

import "slices"

// UnionOfMany is Union for regions of which most stand apart, less what any
// cutters cover. The clipper's work grows faster than its input, so it is given
// only those that may meet each other.
func UnionOfMany(regions []Region, cutters ...Ring) Region {
	index := Region(cutters).IndexRings()
	var union Region
	regions = slices.DeleteFunc(slices.Clone(regions), func(g Region) bool { return len(g) == 0 })
	for _, group := range groups(regions) {
		joined := group[0]
		if len(group) > 1 {
			joined = Union(group...)
		}
		union = append(union, joined.Minus(index.Touching(joined.Bounds()))...)
	}
	return union
}

// groups sorts regions into groups, so that no region meets one of another group.
func groups(regions []Region) (all [][]Region) {
	bounds := make([]Box, len(regions))
	for i, region := range regions {
		bounds[i] = region.Bounds().Grow(Eps)
	}
	index := NewIndex(bounds)
	taken := make([]bool, len(regions))
	for first := range regions {
		if taken[first] {
			continue
		}
		taken[first] = true
		var group []Region
		for waiting := []int{first}; len(waiting) > 0; waiting = waiting[1:] {
			i := waiting[0]
			group = append(group, regions[i])
			for j := range index.Touching(bounds[i]) {
				if !taken[j] && regions[i].reaches(bounds[j]) && regions[j].reaches(bounds[i]) {
					taken[j] = true
					waiting = append(waiting, j)
				}
			}
		}
		all = append(all, group)
	}
	return all
}

// reaches reports whether the region may cover some of a box. It does not if the box lies clear in a hole.
func (g Region) reaches(box Box) bool {
	for edge := range g.Edges {
		if BoxOf(edge.A, edge.B).Touches(box) {
			return true
		}
	}
	return g.Has(box.Centre())
}
