package snap

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// Scenery is what there is to snap to.
type Scenery struct {
	Survey *takeoff.Survey
	// Levels are the one shown and the one traced under it.
	Levels []model.Length
	// Skip is what is being moved, which must not snap to itself.
	Skip []selection.Ref
}

// guides are the places near the pointer that it can snap to.
type guides struct {
	corners, centres []geom.Pt
	faces            []geom.Seg
}

func (s Scenery) guides(near geom.Box) guides {
	var g guides
	for _, level := range s.Levels {
		for _, shown := range selection.Around(s.Survey, level, near) {
			if slices.Contains(s.Skip, selection.Ref{ID: shown.Source.ID}) {
				continue
			}
			g.addShell(shown)
			if shown.Floor == nil {
				continue
			}
			for i, partition := range shown.Floor.Contents.Partitions {
				if !slices.Contains(s.Skip, shown.Ref(selection.Partition, i)) {
					g.addPath(shape.Pts(partition.Path), false)
				}
			}
		}
	}
	return g
}

func (g *guides) addPath(path []geom.Pt, closed bool) {
	g.corners = append(g.corners, path...)
	g.faces = append(g.faces, geom.Segments(path, closed)...)
}

func (g *guides) addShell(s selection.Shown) {
	g.corners = append(g.corners, shape.Pts(s.Source.Path)...)
	g.faces = append(g.faces, geom.Segments(shape.LineOf(s.Source).Trace(s.Source.Closed), s.Source.Closed)...)
	round := len(s.Source.Bends) > 0
	for _, side := range s.Shell.Sides {
		if side.Radius > 0 {
			round = true
			g.centres = append(g.centres, side.Centre)
		} else if s.Source.Type == model.Wall {
			g.centres = append(g.centres, side.Middle())
		}
	}
	if !round && s.Source.Outline != nil {
		g.centres = append(g.centres, s.Shell.Bounds.Centre())
	}
	rings := s.Shell.Occupied
	if !s.OnTop() { // A roof hides the inner faces.
		rings = slices.Concat(rings, s.Shell.Inside)
	}
	for _, ring := range rings {
		if round { // The points of an arc are not corners.
			g.faces = append(g.faces, geom.Segments(ring, true)...)
		} else {
			g.addPath(ring, true)
		}
	}
}
