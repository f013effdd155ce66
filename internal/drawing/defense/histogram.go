package defense

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/siege"
)

// Histogram draws how a forecast's trials are spread, labelling its axis with format.
func Histogram(pen draw.Pen, box geom.Box, s siege.Spread, format func(float64) string, p *mapstyle.Palette) {
	const mostBins = 24
	if len(s.Sorted) == 0 {
		return
	}
	// The highest half a percent of the trials is left out, since it would squeeze all the rest.
	low, high := s.Sorted[0], s.Sorted[(len(s.Sorted)-1)*995/1000]
	counts := make([]int, min(len(slices.Compact(slices.Clone(s.Sorted))), mostBins))
	bin := func(v float64) int {
		fraction := (v - low) / max(high-low, 1e-9)
		return min(int(fraction*float64(len(counts))), len(counts)-1)
	}
	for _, v := range s.Sorted {
		if v <= high {
			counts[bin(v)]++
		}
	}
	t := p.Note(10.5)
	floor := box.Max.Y - 15
	step := box.W() / float64(len(counts))
	for i, n := range counts {
		colour := p.Selection
		if i < bin(s.P10) || i > bin(s.P90) {
			colour = mapstyle.Alpha(colour, 0.4)
		}
		height := (floor - box.Min.Y) * float64(n) / float64(slices.Max(counts))
		pen.Box(geom.Rect(box.Min.X+step*float64(i)+0.5, floor-height, step-1, height), draw.Filled(colour))
	}
	pen.Line(draw.Line(p.Faint, 0.8), geom.XY(box.Min.X, floor), geom.XY(box.Max.X, floor))
	pen.Label(geom.XY(box.Min.X, floor+8), format(low), t)
	pen.Label(geom.XY(box.Max.X, floor+8), format(high), t.Aligned(draw.Right))
}
