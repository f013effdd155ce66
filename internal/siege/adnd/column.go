package adnd

import (
	"slices"

	"keepwright/internal/siege"
)

// columnOf returns the sections that a breach at the target takes, from top to bottom.
// For a Typical section, that is the tallest column to hold one like it.
func columnOf(target *siege.Section) []*siege.Section {
	if !target.Typical {
		return sectionsOver(target)
	}
	tallest := []*siege.Section{target}
	alike := func(s *siege.Section) bool { return s.Story == target.Story && s.Kind() == target.Kind() }
	for s := range target.Fort.Sections {
		if !alike(s) || s.Below != nil && alike(s.Below) {
			continue
		}
		if column := sectionsOver(s); len(column) > len(tallest) {
			tallest = column
		}
	}
	return tallest
}

// sectionsOver returns a section of the grids with all above and below it, from top to bottom.
func sectionsOver(s *siege.Section) (column []*siege.Section) {
	for _, row := range slices.Backward(s.Fort.Faces[s.Face-1].Rows) {
		if row[s.Column] != nil {
			column = append(column, row[s.Column])
		}
	}
	return column
}
