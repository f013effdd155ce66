package siege

import (
	"slices"

	"keepwright/model"
)

// Kin returns the standard material that other games take a design's material
// for. A house rule's own counts as wood, or else as the hardest masonry that is no harder.
func Kin(d *model.Design, material string) string {
	masonry := []string{"brick", "soft-stone", "hard-stone"}
	if d.Prices == nil || slices.Contains(masonry, material) {
		return material
	}
	own, kin := d.Prices.Material(material), masonry[0]
	if own.Wooden {
		return "wood"
	}
	for _, id := range masonry {
		if d.Prices.Material(id).Hardness <= own.Hardness {
			kin = id
		}
	}
	return kin
}
