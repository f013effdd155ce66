package tools

import (
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var polygon = &Tool{
	Name: "Polygon",
	Icon: "polygon",
	Key:  'P',
	Variants: []Variant{{
		hint:     "Click each corner; double-click or Enter ends. Type a length, or hold Shift for 15° steps.",
		settings: patternSettings(change.Hall),
		start:    chaining(chain{label: "Draw a building", build: addPolygon}),
	}},
}

func addPolygon(t *Toolbox, x *document.Edit, path []model.Point, _ bool) error {
	if len(path) > 2 {
		return addHall(t, x, &model.Outline{Polygon: path})
	}
	return nil
}
