package geom

// Meets reports whether two regions overlap, or abut to within a tolerance. Their bounds cannot tell, since a
// curtain's bounds hold all of its bailey.
func (r Region) Meets(other Region, tolerance float64) bool {
	return r.cornerTouches(other, tolerance) || other.cornerTouches(r, tolerance) || len(r.Within(other)) > 0
}

// cornerTouches reports whether any corner of the region lies on or in another.
func (r Region) cornerTouches(other Region, tolerance float64) bool {
	near := other.Bounds().Grow(tolerance)
	for edge := range r.Edges {
		if near.Has(edge.A) && other.Near(edge.A, tolerance) {
			return true
		}
	}
	return false
}
