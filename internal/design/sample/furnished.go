package sample

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// FurnishedCastle returns the Castle with 5,000 pieces of furniture. All are on the ground floors of its buildings,
// so that one plan shows them all, and the largest buildings hold the most.
func FurnishedCastle() *model.Design {
	const (
		count   = 5000
		longest = 7 * model.Foot
	)
	var items []string
	for _, piece := range catalogue.Pieces() {
		if max(piece.Width, piece.Length) <= longest {
			items = append(items, piece.Item)
		}
	}
	d := castles("Furnished castle", 1)
	placed := 0
	for spacing := 3.0; placed < count; spacing++ {
		for _, s := range d.Structures {
			for _, at := range floorPoints(s, spacing) {
				if placed == count {
					return d
				}
				piece := shape.NewFurniture(items[placed%len(items)])
				piece.At = shape.Point(at)
				s.Stories[0].Fixtures = append(s.Stories[0].Fixtures, piece)
				placed++
			}
		}
	}
	return d
}

// floorPoints returns points at some spacing, in feet, all over a building's ground floor.
func floorPoints(s *model.Structure, spacing float64) []geom.Pt {
	if s.Type != model.Building {
		return nil
	}
	floor := shape.NewSolid(s).Tiers[0].Inside
	box := floor.Bounds().Grow(-spacing / 2)
	var points []geom.Pt
	for y := box.Min.Y; y <= box.Max.Y; y += spacing {
		for x := box.Min.X; x <= box.Max.X; x += spacing {
			if floor.Has(geom.XY(x, y)) {
				points = append(points, geom.XY(x, y))
			}
		}
	}
	return points
}
