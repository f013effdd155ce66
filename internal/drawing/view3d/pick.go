package view3d

import (
	"image/color"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
)

// StructureAt returns the structure that is seen at a point of the drawing, in feet, or nil.
func (v *View) StructureAt(at geom.Pt) *takeoff.Structure {
	for _, f := range slices.Backward(v.faces) {
		if (geom.Region{v.flatten(f.corners)}).Has(at) {
			return f.structure
		}
	}
	return nil
}

// Tint mixes a share of a colour into the structures with some IDs.
func (v *View) Tint(ids []string, colour color.NRGBA, share float64) {
	for _, f := range v.faces {
		if f.structure != nil && slices.Contains(ids, f.structure.Source.ID) {
			f.fill = mapstyle.Mix(f.fill, colour, share)
		}
	}
}
