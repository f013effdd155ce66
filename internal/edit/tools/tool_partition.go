package tools

import (
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var partition = &Tool{
	Name: "Interior wall",
	Icon: "partition",
	Key:  'I',
	Variants: []Variant{{
		hint:     "Drag a wall across a floor, or click each corner and press Enter.",
		settings: partitionSettings,
		start:    chaining(chain{label: "Draw an interior wall", build: addPartition, firstDrag: dragDrawsStretch}),
	}},
}

func addPartition(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
	return change.AddPartition(x, t.prefs, path, closed)
}
