package geom

// UnionOfMany is Union for regions of which most stand apart. The clipper's work
// grows faster than its input, so it is given only those that may meet each other.
func UnionOfMany(regions []Region) Region {
	bounds := make([]Box, len(regions))
	for i, region := range regions {
		bounds[i] = region.Bounds().Grow(Eps)
	}
	index := NewIndex(bounds)
	taken := make([]bool, len(regions))
	var union Region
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
		if len(group) == 1 {
			union = append(union, group[0]...)
		} else {
			union = append(union, Union(group...)...)
		}
	}
	return union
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
