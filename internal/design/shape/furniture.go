package shape

import (
	"iter"

	"keepwright/model"
)

// Furniture yields every piece of furniture in a design: those in its structures, and then those in the open.
func Furniture(d *model.Design) iter.Seq[model.Fixture] {
	return func(yield func(model.Fixture) bool) {
		var floors [][]model.Fixture
		for _, s := range d.Structures {
			for _, layer := range Layers(s) {
				floors = append(floors, Contents(s, layer).Fixtures)
			}
		}
		for _, fixtures := range append(floors, d.Fixtures) {
			for _, f := range fixtures {
				if f.Type == model.Furniture && !yield(f) {
					return
				}
			}
		}
	}
}
