package tools

import (
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

// Dig is the tool that digs. Its first variant digs a room.
var Dig = &Tool{
	Name: "Dig",
	Icon: "dig",
	Key:  'G',
	Variants: []Variant{
		{Name: "Room", hint: boxHint, start: diggingRoom(boxOutline)},
		{Name: "Round room", hint: roundHint, start: diggingRoom(circleOutline)},
		{
			Name:  "Corridor",
			hint:  "Drag a straight corridor, or click each corner and press Enter.",
			start: chaining(chain{label: "Dig a corridor", build: corridor.dig, firstDrag: dragDrawsStretch}),
		},
		{
			Name:  "Moat",
			hint:  ringHint,
			start: chaining(chain{label: "Dig a moat", build: moat.dig, firstDrag: dragDrawsBox}),
		},
		{
			Name:  "Ditch",
			hint:  ringHint,
			start: chaining(chain{label: "Dig a ditch", build: ditch.dig, firstDrag: dragDrawsBox}),
		},
	},
}

func diggingRoom(outline outliner) func() gesture {
	return spanning(span{label: "Dig a room", outline: outline, build: digRoom})
}

func digRoom(t *Toolbox, x *document.Edit, outline *model.Outline) {
	change.Dig(x, t.prefs, &model.Structure{Name: "Chamber 1", Outline: outline, Use: model.Dungeon})
}

// trench is how an excavation along a path starts out.
type trench struct {
	name  string
	use   model.Use
	width model.Length
}

var (
	corridor = trench{name: "Corridor 1", use: model.Dungeon, width: 10 * model.Foot}
	moat     = trench{name: "Moat", use: model.Moat, width: 20 * model.Foot}
	ditch    = trench{name: "Ditch", use: model.Ditch, width: 10 * model.Foot}
)

func (tr trench) dig(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
	change.Dig(x, t.prefs, &model.Structure{Name: tr.name, Path: path, Closed: closed, Use: tr.use, Width: tr.width})
	return nil
}
