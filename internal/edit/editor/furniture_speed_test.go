package editor_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/editor"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/tools"
	"keepwright/model"
)

// BenchmarkFurnitureInHand moves a piece about over the structure that has the most fixtures, close up, and lists what
// each frame shows.
func BenchmarkFurnitureInHand(b *testing.B) {
	for _, d := range []*model.Design{sample.Castle(), sample.FurnishedCastle()} {
		b.Run(d.Name, func(b *testing.B) {
			e := editor.New(d, edittest.Book)
			fullest := e.State().Survey.Structures[0]
			for _, m := range e.State().Survey.Structures {
				if len(m.Stories) > 0 && len(m.Source.Stories[0].Fixtures) > len(fullest.Source.Stories[0].Fixtures) {
					fullest = m
				}
			}
			e.View.Size = geom.XY(770, 710)
			e.View.Fit(fullest.Bounds)
			e.TakeUpPiece("dais")
			for step := 1.0; b.Loop(); step = -step {
				e.Move(tools.Pointer{At: fullest.Bounds.Centre().Add(geom.XY(step, 0))})
				e.Scene(mapstyle.Light, 0)
			}
			b.ReportMetric(float64(len(fullest.Source.Stories[0].Fixtures)), "fixtures")
		})
	}
}
