package change

import (
	"cmp"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// Landform is how a new feature of terrain starts out.
type Landform struct {
	Name string
	Type model.TerrainType
	// Width is that of a feature drawn as a path. It is 0 for one drawn as an outline.
	Width         model.Length
	Height, Slope model.Length
	Smooth        bool
}

// The landforms of new terrain.
var (
	Hill   = Landform{Name: "Hill", Type: model.Hill, Height: 30 * model.Foot, Slope: 60 * model.Foot, Smooth: true}
	Mound  = Landform{Name: "Mound", Type: model.Mound, Height: 20 * model.Foot, Slope: 30 * model.Foot}
	Lake   = Landform{Name: "Lake", Type: model.Water, Smooth: true}
	Stream = Landform{Name: "Stream", Type: model.Water, Width: 10 * model.Foot, Smooth: true}
	Road   = Landform{Name: "Road", Type: model.Road, Width: 15 * model.Foot, Smooth: true}
	Woods  = Landform{Name: "Woods", Type: model.Woods, Smooth: true}
)

// AddTerrain adds a feature, given its outline or its path, and selects it.
func AddTerrain(x *document.Edit, prefs *Preferences, usual Landform, t *model.Terrain) {
	landform := prefs.Landform(usual)
	t.Name = landform.Name
	t.Type = landform.Type
	t.Width = landform.Width
	t.Height = landform.Height
	t.Slope = landform.Slope
	t.Smooth = landform.Smooth && (t.Outline == nil || t.Outline.Circle == nil)
	x.Select(selection.Ref{Kind: selection.Terrain, Index: len(x.Terrain)})
	x.Terrain = append(slices.Clip(x.Terrain), selection.Identified(x.Design, t))
	x.Level = max(x.Level, 0)
}

// Terrain returns a feature that may be changed.
func Terrain(x *document.Edit, r selection.Ref) *model.Terrain {
	x.Terrain = slices.Clone(x.Terrain)
	x.Terrain[r.Index] = x.Terrain[r.Index].Clone()
	return x.Terrain[r.Index]
}

// SetTerrainType changes what a feature is. One that is raised for the first time gets a mound's usual height and
// slope, and one that is named after its type is named after the new one.
func SetTerrainType(x *document.Edit, r selection.Ref, to model.TerrainType) {
	t := Terrain(x, r)
	if t.Type == to {
		return
	}
	if t.Name == humanize.Title(string(t.Type)) {
		t.Name = selection.FreeName(x.Design, humanize.Title(string(to)))
	}
	switch {
	case !to.Raised():
		t.Height = 0
		t.Slope = 0
	case !t.Type.Raised():
		t.Height = Mound.Height
		t.Slope = Mound.Slope
	}
	t.Type = to
}

// RenameTerrain names a feature. With no name it is called after its type, as in a file.
func RenameTerrain(x *document.Edit, r selection.Ref, name string) {
	t := Terrain(x, r)
	t.Name = cmp.Or(name, humanize.Title(string(t.Type)))
}

// AboutSlopes explains the sizes of a hill or a mound, wherever they are set.
const AboutSlopes = "The outline is the flat top. The slope is the level distance from its edge to the foot; " +
	"0 makes a cliff."
