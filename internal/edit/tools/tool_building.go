package tools

import (
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var building = &Tool{
	Name: "Building",
	Icon: "building",
	Key:  'R',
	Variants: []Variant{{
		hint:     boxHint,
		settings: patternSettings(change.Hall),
		start:    spanning(span{label: "Draw a building", outline: boxOutline, build: addHall}),
	}},
}

func addHall(t *Toolbox, x *document.Edit, outline *model.Outline) error {
	change.AddBuilding(x, t.prefs, change.Hall, outline)
	return nil
}
