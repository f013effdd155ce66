package adnd

import (
	"slices"

	"keepwright/internal/siege"
)

// columnOf returns the sections that a breach at the target takes, from top to bottom.
// For a section that only stands for its kind of wall, that is the tallest column to hold one like it.
func columnOf(target *siege.Section) []*siege.Section {
	if placed(target) {
		return sectionsOver(target)
	}
	tallest := []*siege.Section{target}
	alike := func(s *siege.Section) bool {
		return s.Story == target.Story && s.Material == target.Material && s.Thickness == target.Thickness
	}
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

// placed tells a section of the grids from one that only stands for a kind of wall, as a command's target does.
func placed(s *siege.Section) bool { return len(s.Plan) > 0 }

// sectionsOver returns a placed section with all above and below it, from top to bottom.
func sectionsOver(s *siege.Section) (column []*siege.Section) {
	for _, row := range slices.Backward(s.Fort.Faces[s.Face-1].Rows) {
		if row[s.Column] != nil {
			column = append(column, row[s.Column])
		}
	}
	return column
}
