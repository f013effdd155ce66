package selection

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

// Terrain is the kind of a hill, a mound, water, a road or woods.
const Terrain Kind = "terrain"

var terrain = List[*model.Terrain]{
	Kind:     Terrain,
	In:       func(d *model.Design) *[]*model.Terrain { return &d.Terrain },
	Backdrop: true,
	ShownOn:  func(_ *model.Terrain, level model.Length) bool { return level >= 0 },
	Covers:   func(s Sheet, t *model.Terrain) geom.Region { return s.Survey.Ground.Feature(t.ID).Foot },
	Moved:    movedTerrain,
	Copied:   Identified,
	Figure:   terrainFigure,
	Reshaped: reshapedTerrain,
}

func movedTerrain(m figure.Motion, t *model.Terrain) *model.Terrain {
	moved := t.Clone()
	moved.Outline = m.Outline(t.Outline)
	moved.Path = m.Path(t.Path)
	return moved
}

func terrainFigure(t *model.Terrain) figure.Figure {
	if t.Outline != nil {
		return figure.Outlined(t.Outline)
	}
	return figure.Figure{Path: shape.Pts(t.Path), Closed: t.Closed}
}

func reshapedTerrain(t *model.Terrain, f figure.Figure) *model.Terrain {
	reshaped := t.Clone()
	if f.Outline != nil {
		reshaped.Outline = f.Outline
	} else {
		reshaped.Path = shape.Points(f.Path)
	}
	return reshaped
}

// Identified returns a copy of a feature with an ID and a name that are free in a design.
func Identified(d *model.Design, t *model.Terrain) *model.Terrain {
	feature := t.Clone()
	feature.ID = FreeID(d, t.ID, "t")
	feature.Name = FreeName(d, t.Name)
	return feature
}

// Features returns the selected terrain, in the order of the selection.
func (s Set) Features() []*ground.Feature {
	var features []*ground.Feature
	for _, r := range s.Refs {
		if r.Kind == Terrain {
			features = append(features, s.Survey.Ground.Features[r.Index])
		}
	}
	return features
}

// WithID points at the structure or the feature of terrain that has an ID.
func WithID(d *model.Design, id string) (Ref, bool) {
	for i, t := range d.Terrain {
		if t.ID == id {
			return Ref{Kind: Terrain, Index: i}, true
		}
	}
	return Ref{ID: id}, d.Structure(id) != nil
}
