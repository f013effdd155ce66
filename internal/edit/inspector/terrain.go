package inspector

import (
	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/form"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

func (b *builder) terrain(r selection.Ref) {
	t := b.state.Design.Terrain[r.Index]
	b.title = t.Name
	b.detail = "Free"
	if t.Type == model.Mound {
		b.detail = b.selectionCost()
	}
	if b.alone() {
		b.text("Name", t.Name, form.Entry, func(x *document.Edit, name string) { change.RenameTerrain(x, r, name) })
	}
	typeName := func(kind model.TerrainType) string { return humanize.Title(string(kind)) }
	choose(b, "Type", t.Type, check.TerrainTypes, typeName,
		func(x *document.Edit, kind model.TerrainType) { change.SetTerrainType(x, r, kind) })
	b.size()
	if t.Outline == nil {
		b.length("Width", t.Width, func(x *document.Edit, width model.Length) { change.Terrain(x, r).Width = width })
	}
	if t.Type.Raised() {
		b.length("Height", t.Height, func(x *document.Edit, l model.Length) { change.Terrain(x, r).Height = l })
		b.length("Slope", t.Slope, func(x *document.Edit, l model.Length) { change.Terrain(x, r).Slope = l })
		b.note = change.AboutSlopes
	}
	if t.Outline == nil || t.Outline.Circle == nil {
		b.toggle("Smooth", t.Smooth, func(x *document.Edit, on bool) { change.Terrain(x, r).Smooth = on })
	}
	if b.alone() && len(t.Path) > 2 {
		b.toggle("Closed", t.Closed, func(x *document.Edit, on bool) { change.Terrain(x, r).Closed = on })
	}
}
