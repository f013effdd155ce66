package tools

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var bridge = &Tool{
	Name: "Bridge, balcony",
	Icon: "bridge",
	Key:  'B',
	Variants: []Variant{
		{
			Name:  "Bridge",
			hint:  "Drag from one building or wall to another. It goes on the story shown, with its doors.",
			start: spanning(span{label: "Draw a bridge", outline: bridgeOutline, build: addingDeck(model.Bridge)}),
		},
		{
			Name:  "Balcony",
			hint:  "Drag from corner to corner against a wall. The balcony goes on the story shown, with a door.",
			start: spanning(span{label: "Draw a balcony", outline: boxOutline, build: addingDeck(model.Balcony)}),
		},
		{
			Name:  "Hoarding",
			hint:  "Click a tower or a stretch of curtain to hang a roofed timber gallery from its top.",
			start: placing(place{name: "Hoarding", build: addHoarding}),
		},
		{
			Name:  "Forebuilding",
			hint:  "Drag from corner to corner against a keep. It gets a door, and stairs to the keep's upper door.",
			start: spanning(span{label: "Draw a forebuilding", outline: boxOutline, build: addForebuilding}),
		},
	},
}

// bridgeOutline runs between two points. The first typed size is its length, and the second its width.
func bridgeOutline(t *Toolbox, from, to geom.Pt, sizes []float64) *model.Outline {
	width := float64(change.DeckWidth)
	if len(sizes) > 0 {
		to = t.towardsPointer(from, sizes[0])
	}
	if len(sizes) > 1 {
		width = sizes[1]
	}
	return change.BridgeOutline(t.doc.State().Survey, t.doc.Level(), geom.Seg{A: from, B: to}, width)
}

func addingDeck(use model.Use) func(*Toolbox, *document.Edit, *model.Outline) error {
	return func(_ *Toolbox, x *document.Edit, outline *model.Outline) error {
		return change.AddDeck(x, use, outline)
	}
}

func addHoarding(t *Toolbox, x *document.Edit) error {
	return change.AddHoarding(x, t.pointer.At, t.View.Reach())
}

func addForebuilding(_ *Toolbox, x *document.Edit, outline *model.Outline) error {
	return change.AddForebuilding(x, outline)
}
