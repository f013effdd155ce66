// Package paper lays out the build sheet as pages of display lists.
package paper

import (
	"keepwright/costing"
	"keepwright/internal/draw"
	"keepwright/internal/takeoff"
)

// Size is a paper size in points.
type Size struct {
	Name          string
	Width, Height float64
}

// Sizes are the papers that a sheet can be printed on; the first is the default.
var Sizes = []Size{{"A4", 595.28, 841.89}, {"Letter", 612, 792}}

// sheet is a build sheet being laid out.
type sheet struct {
	flow
	survey   *takeoff.Survey
	estimate *costing.Estimate
}

// Sheet lays out the build sheet of a priced design.
func Sheet(survey *takeoff.Survey, estimate *costing.Estimate, size Size) []draw.Page {
	s := &sheet{flow{size: size}, survey, estimate}
	s.summary()
	s.plans()
	s.bill()
	s.figures()
	s.findings()
	s.rulings()
	return s.finish(survey.Design.Name)
}
