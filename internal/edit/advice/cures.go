package advice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// cure proposes an edit that should rid one structure of a finding.
type cure func(state document.State, m *takeoff.Structure) (label string, do document.Change)

// cures are listed by the code of their finding.
var cures = map[string]cure{
	"needs-bedrock":    layFoundation("Build on bedrock", model.Bedrock),
	"needs-foundation": layFoundation("Lay a solid foundation", model.Solid),
	"wall-too-thin":    thicken,
	"not-in-table":     usePricedThickness,
	"no-roof":          addRoof,
	"stray-opening":    removeStrays,
}

func layFoundation(label string, foundation model.Foundation) cure {
	return func(document.State, *takeoff.Structure) (string, document.Change) {
		return label, func(x *document.Edit) error {
			x.Site.Foundation = foundation
			return nil
		}
	}
}

func usePricedThickness(state document.State, m *takeoff.Structure) (string, document.Change) {
	choices := state.System().Choices()
	return "Use a thickness from the table", func(x *document.Edit) error {
		shape.EachWall(x.Reshape(m.Source.ID), func(_ int, wall *shape.WallMake) {
			wall.Thickness = choices.Material(wall.Material).NearestThickness(wall.Thickness)
		})
		return nil
	}
}

func addRoof(_ document.State, m *takeoff.Structure) (string, document.Change) {
	return "Add a flat roof", func(x *document.Edit) error {
		x.Touch(m.Source.ID).Roof.Type = change.FlatRoof
		return nil
	}
}

// thicken gives each wall the least thickness that carries what is above it.
func thicken(state document.State, m *takeoff.Structure) (string, document.Change) {
	choices := state.System().Choices()
	units := state.Survey.Units()
	strengthen := func(story int, wall *shape.WallMake) {
		*wall = strongEnough(choices, *wall, m.Last().Top-m.Tiers[story].Base)
	}
	var changed []shape.WallMake
	var height, label string
	shape.EachWall(m.Source.Clone(), func(story int, wall *shape.WallMake) {
		was := *wall
		strengthen(story, wall)
		if *wall == was {
			return
		}
		changed = append(changed, *wall)
		height = units.Length(m.Tiers[story].Top - m.Base())
		label = fmt.Sprintf("Make the lowest %s %s thick", height, units.Length(wall.Thickness))
		if wall.Material != was.Material {
			label += ", in " + humanize.Plain(wall.Material)
		}
	})
	if len(slices.Compact(changed)) > 1 {
		label = fmt.Sprintf("Make the lowest %s up to %s thick", height, units.Length(changed[0].Thickness))
	}
	return label, func(x *document.Edit) error {
		shape.EachWall(x.Reshape(m.Source.ID), strengthen)
		return nil
	}
}

// strongEnough returns the thinnest wall that carries a height, in the same material or the first better one that
// comes so thick. A wall that needs no change, or that nothing can help, comes back as it is.
func strongEnough(choices pricing.Choices, wall shape.WallMake, height model.Length) shape.WallMake {
	row := slices.Index(choices.MaterialIDs(), wall.Material) // Earth has none, and no limit of height.
	if row < 0 || choices.GreatestHeight(wall.Thickness) >= height {
		return wall
	}
	for _, material := range choices.Materials[row:] {
		for _, thickness := range material.Thicknesses {
			if choices.GreatestHeight(thickness) >= height {
				return shape.WallMake{Material: material.ID, Thickness: thickness}
			}
		}
	}
	return wall
}

// addWayIn opens the side that faces the middle of the design, or for a lone building or a curtain the south side.
func addWayIn(state document.State, m *takeoff.Structure) (string, document.Change) {
	way := shape.NewOpening(model.Door)
	label := "Add a door"
	if m.Source.Type == model.Wall {
		way = shape.NewOpening(model.Entrance)
		label = "Add an entrance"
	}
	toward := state.Survey.Bounds().Centre()
	if m.Bounds.Has(toward) {
		toward = geom.XY(m.Bounds.Centre().X, m.Bounds.Max.Y+1)
	}
	return label, func(x *document.Edit) error {
		places := freePlaces(m, toward, way.Width.Feet())
		if len(places) == 0 {
			return errors.New("no side is free")
		}
		nearest := slices.MinFunc(places, func(a, b geom.Pt) int { return cmp.Compare(a.Dist(toward), b.Dist(toward)) })
		way.At = shape.Point(nearest)
		story := &x.Touch(m.Source.ID).Stories[0]
		story.Openings = append(story.Openings, way)
		return nil
	}
}

// freePlaces returns a place for an opening on each ground-floor side that has one: the middle of a straight side, or
// the part of a round one that faces a point.
func freePlaces(m *takeoff.Structure, toward geom.Pt, width float64) []geom.Pt {
	shown, _ := selection.Show(m, 0)
	var places []geom.Pt
	for _, side := range shown.Shell.Sides {
		p := side.Middle()
		if side.Radius > 0 {
			p, _ = side.Face(toward)
		}
		if seat, _, ok := shape.FindSeat([]shape.Side{side}, nil, p, width); ok && shown.Stands(seat) {
			places = append(places, seat.At)
		}
	}
	return places
}

func removeStrays(_ document.State, m *takeoff.Structure) (string, document.Change) {
	var strays []selection.Ref
	for _, layer := range shape.Layers(m.Source) {
		floor := m.Floor(layer)
		if floor == nil {
			continue
		}
		for i, o := range floor.Openings {
			if o.Stray {
				strays = append(strays, selection.Ref{ID: m.Source.ID, Kind: selection.Opening, Layer: layer, Index: i})
			}
		}
	}
	return "Remove it", func(x *document.Edit) error {
		change.RemoveItems(x, strays)
		return nil
	}
}
