package plan

import (
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// replaced traces a structure that is pulled down before the work ends. It goes over the walls that take its line,
// on a pale backing so that it shows on dark masonry too.
func (a *artist) replaced(m *takeoff.Structure) {
	layer, shown := m.LayerAt(a.Level)
	if !shown {
		return
	}
	pen := a.pen(symbolPass)
	edge := draw.Line(mapstyle.Alpha(a.Ink, 0.5), a.weight(0.8)).Dashed(a.weight(3))
	if layer < 0 {
		pen.Region(m.Last().Occupied, edge)
	} else {
		for _, wall := range m.Stories[layer].Walls {
			pen.Region(wall.At(a.Level), edge.On(mapstyle.Alpha(a.Paper, 0.4)))
		}
	}
	floor := m.Floor(layer)
	if floor == nil || floor.Level != a.Level || !a.detailed() {
		return
	}
	for _, p := range floor.Partitions {
		pen.Line(edge, p.A, p.B)
	}
	for _, o := range floor.Openings {
		if !o.Stray {
			pen.Polygon(edge, Gap(o)...)
		}
	}
	for _, f := range floor.Contents.Fixtures {
		pen.Polygon(edge, shape.Footprint(f)...)
	}
}
