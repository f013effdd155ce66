package tools

import (
	"strings"

	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var terrain = &Tool{
	Name: "Terrain",
	Icon: "terrain",
	Key:  'H',
	Variants: []Variant{
		outlinedTerrain(change.Hill),
		outlinedTerrain(change.Mound),
		outlinedTerrain(change.Lake),
		terrainAlongPath(change.Stream),
		terrainAlongPath(change.Road),
		outlinedTerrain(change.Woods),
	},
}

func terrainLabel(landform change.Landform) string { return "Add " + strings.ToLower(landform.Name) }

func outlinedTerrain(landform change.Landform) Variant {
	hint := "Drag from the centre for a round one, or click each corner and press Enter."
	if landform.Type.Raised() {
		hint = "Draw the flat top: drag from the centre for a round one, or click each corner and press Enter."
	}
	build := func(t *Toolbox, x *document.Edit, outline *model.Outline) error {
		change.AddTerrain(x, t.prefs, landform, &model.Terrain{Outline: outline})
		return nil
	}
	return Variant{
		Name:     landform.Name,
		hint:     hint,
		settings: landformSettings(landform),
		start:    outlining(terrainLabel(landform), build),
	}
}

func terrainAlongPath(landform change.Landform) Variant {
	build := func(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
		change.AddTerrain(x, t.prefs, landform, &model.Terrain{Path: path, Closed: closed})
		return nil
	}
	return Variant{
		Name:     landform.Name,
		hint:     "Click each bend along the middle and press Enter, or drag a straight stretch.",
		settings: landformSettings(landform),
		start:    chaining(chain{label: terrainLabel(landform), build: build, firstDrag: dragDrawsStretch}),
	}
}
