package tools

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/edit/overlay"
	"keepwright/internal/edit/selection"
)

// Room is the tool that picks a room, to be named and given a use.
var Room = &Tool{
	Name: "Room name, use",
	Icon: "room",
	Key:  'N',
	Variants: []Variant{{
		Name:           "Room",
		FocusInspector: true,
		hint:           "Click a room, then type its name and pick its use on the right. Furnish fills it to suit.",
		start:          func() gesture { return pickingRoom{} },
	}},
}

// pickingRoom outlines the room under the pointer, and selects it on a click.
type pickingRoom struct{ oneStep }

func (pickingRoom) busy() bool                { return false }
func (pickingRoom) move(*Toolbox)             {}
func (pickingRoom) release(*Toolbox)          {}
func (pickingRoom) enter(*Toolbox, []float64) {}

func (pickingRoom) press(t *Toolbox) {
	if room, found := t.roomAtPointer(); found {
		t.doc.Select(room)
	} else {
		t.doc.Select()
	}
}

func (pickingRoom) paint(t *Toolbox, o *overlay.Overlay) string {
	if room, found := t.roomAtPointer(); found && t.hovering {
		for _, ring := range t.doc.Selected().Region(room) {
			o.Guide(ring, true)
		}
	}
	return ""
}

// roomAtPointer looks through furniture and whatever else stands in a room.
func (t *Toolbox) roomAtPointer() (selection.Ref, bool) {
	p := t.pointer.At
	for _, shown := range selection.Around(t.doc.State().Survey, t.doc.Level(), geom.BoxOf(p)) {
		if shown.Floor == nil {
			continue
		}
		if _, found := selection.RoomAt(shown.Floor, p); found {
			room := shown.Ref(selection.Room, 0)
			room.At = p
			return room, true
		}
	}
	return selection.Ref{}, false
}
