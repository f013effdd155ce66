package tools

import (
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var curtain = &Tool{
	Name: "Curtain wall",
	Icon: "wall",
	Key:  'W',
	Variants: []Variant{{
		hint:  ringHint,
		start: chaining(chain{label: "Draw a wall", build: addCurtain, firstDrag: dragDrawsBox}),
	}},
}

func addCurtain(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
	change.AddWall(x, t.prefs, change.Curtain, path, closed)
	return nil
}
