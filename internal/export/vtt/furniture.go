package vtt

import (
	"math"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// tallFurniture returns a closed line round each piece of a level that blocks sight, such as a column.
func tallFurniture(survey *takeoff.Survey, level model.Length) [][]geom.Pt {
	const sidesOfRound = 8
	pieces := slices.DeleteFunc(slices.Clone(survey.Design.Fixtures), func(f model.Fixture) bool {
		return f.Level != level
	})
	for _, m := range survey.Structures {
		if layer, shown := m.LayerAt(level); shown {
			if floor := m.Floor(layer); floor == nil || floor.Level == level {
				pieces = append(pieces, shape.Contents(m.Source, layer).Fixtures...)
			}
		}
	}
	var outlines [][]geom.Pt
	for _, f := range pieces {
		switch piece := catalogue.PieceOf(f.Item); {
		case !piece.BlocksSight:
		case piece.Round:
			outlines = append(outlines, geom.Arc(shape.Pt(f.At), f.Width.Feet()/2, 0, 2*math.Pi, sidesOfRound))
		default:
			corners := shape.Footprint(f)
			outlines = append(outlines, append(corners, corners[0]))
		}
	}
	return outlines
}
