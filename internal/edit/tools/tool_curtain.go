package tools

import (
	"keepwright/internal/design/shape"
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
		{
			Name:     "Curved wall",
			hint:     "Click points for the wall to curve through: the first closes it, double-click or Enter ends.",
			settings: patternSettings(change.Curtain),
			start:    chaining(chain{label: "Draw a curved wall", build: addCurvedWall, firstDrag: dragDrawsStretch}),
		},
		{
			Name:  "Bend a wall",
			hint:  "Drag a stretch of wall sideways to curve it.",
			start: func() gesture { return &bending{} },
		},
		{
			Name:  "Split a wall",
			hint:  "Click where a wall is to be split. A closed wall opens there.",
			start: func() gesture { return splitting{} },
		},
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

func addCurvedWall(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
	change.AddWall(x, t.prefs, change.Curtain, path, closed)
	added := x.Selection[len(x.Selection)-1]
	x.Touch(added.ID).Bends = shape.Smooth(shape.Pts(path), closed).Bends()
	return nil
}
