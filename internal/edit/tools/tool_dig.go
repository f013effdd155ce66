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
		{Name: "Room", hint: boxHint, settings: diggingSettings(change.Chamber), start: diggingRoom(boxOutline)},
		{
			Name:     "Round room",
			hint:     roundHint,
			settings: diggingSettings(change.Chamber),
			start:    diggingRoom(circleOutline),
		},
		{
			Name:     "Corridor",
			hint:     "Drag a straight corridor, or click each corner and press Enter.",
			settings: diggingSettings(change.Corridor),
			start:    diggingAlong("Dig a corridor", change.Corridor, dragDrawsStretch),
		},
		{
			Name:     "Moat",
			hint:     ringHint,
			settings: diggingSettings(change.Moat),
			start:    diggingAlong("Dig a moat", change.Moat, dragDrawsBox),
		},
		{
			Name:     "Ditch",
			hint:     ringHint,
			settings: diggingSettings(change.Ditch),
			start:    diggingAlong("Dig a ditch", change.Ditch, dragDrawsBox),
		},
	},
}

func diggingRoom(outline outliner) func() gesture {
	return spanning(span{label: "Dig a room", outline: outline, build: digRoom})
}

func digRoom(t *Toolbox, x *document.Edit, outline *model.Outline) error {
	change.Dig(x, t.prefs, change.Chamber, &model.Structure{Outline: outline})
	return nil
}

func diggingAlong(label string, digging change.Digging, first firstDrag) func() gesture {
	build := func(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error {
		change.Dig(x, t.prefs, digging, &model.Structure{Path: path, Closed: closed})
		return nil
	}
	return chaining(chain{label: label, build: build, firstDrag: first})
}
