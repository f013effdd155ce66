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
	Variants: []Variant{
		wallVariant("Draw a wall", change.Curtain),
		wallVariant("Draw a rampart", change.Rampart),
	},
}

func wallVariant(label string, pattern change.Pattern) Variant {
	build := func(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
		change.AddWall(x, t.prefs, pattern, path, closed)
		return nil
	}
	return Variant{
		Name:     pattern.Name,
		hint:     ringHint,
		settings: patternSettings(pattern),
		start:    chaining(chain{label: label, build: build, firstDrag: dragDrawsBox}),
	}
}
