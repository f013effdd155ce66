package view3d

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
)

// platformsIn returns the level tops that cut a pitched roof and are too low to hide what they cut from it.
func platformsIn(m *takeoff.Structure) []geom.Region {
	var platforms []geom.Region
	eaves := m.Ground + m.Last().Top
	for _, n := range m.Front {
		top := n.Ground + n.Last().Top
		if n.Source.Roof.Height == 0 && eaves <= top && top < eaves+m.Source.Roof.Height {
			platforms = append(platforms, n.Last().Occupied)
		}
	}
	return platforms
}

// cutPane returns what the platforms leave of a pane, and whether they take anything.
func cutPane(pane shape.Pane, platforms []geom.Region) (rest geom.Region, isCut bool) {
	if len(platforms) == 0 {
		return nil, false
	}
	rest = geom.Region{pane.Plan}.Minus(platforms...)
	return rest, rest.Area() < pane.Plan.Area()-flat
}

// gablesAround returns a roof's gables outside the platforms, and the walls that close the roof along them.
func gablesAround(roof shape.Roof, platforms []geom.Region) []shape.Gable {
	if len(platforms) == 0 {
		return roof.Gables()
	}
	borders := slices.Concat(geom.Region{roof.Eaves}, slices.Concat(platforms...))
	var gables []shape.Gable
	for _, pane := range roof.Panes {
		rest, _ := cutPane(pane, platforms)
		for edge := range rest.Edges {
			g := shape.Gable{Seg: edge, HeightA: pane.HeightAt(edge.A), HeightB: pane.HeightAt(edge.B)}
			if max(g.HeightA, g.HeightB) > flat && edge.Len() > flat && borders.EdgeDist(edge.At(0.5)) < flat {
				gables = append(gables, g)
			}
		}
	}
	return gables
}
