package editor

import (
	"errors"
	"slices"

	"keepwright/internal/edit/directions"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/internal/edit/tools"
)

// ShowWay shows the way from outside to the selected room, or to the largest room on this level of the selected
// structure. The way follows later edits until it is hidden.
func (e *Editor) ShowWay() {
	if r, ok := e.Selected().Sole(); ok {
		if room, found := directions.RoomOf(e.State(), r, e.Level()); found {
			e.showWayTo(room)
			return
		}
	}
	e.Complain(errors.New("select a room or a building first, on the floor to which you want the way"))
}

func (e *Editor) showWayTo(room selection.Ref) {
	const margin = 20 // feet
	e.Select()
	e.Light(nil)
	e.way = directions.To(e.State(), room)
	if e.way != nil && e.way.Found && e.View.Size.X > 0 && !e.View.Window().Holds(e.way.Bounds()) {
		e.View.Fit(e.way.Bounds().Grow(margin))
	}
}

// HideWay takes the way off the plan.
func (e *Editor) HideWay() { e.way = nil }

// Way returns the directions that are shown, or nil. They go when their room does.
func (e *Editor) Way() *directions.Directions {
	if e.way != nil {
		e.way = e.way.In(e.State())
	}
	return e.way
}

// Escape backs out of whatever is under way. Once there is nothing else to leave, it hides the way.
func (e *Editor) Escape() {
	if !e.Busy() && e.Tool() == tools.Select && len(e.Selection()) == 0 {
		e.HideWay()
	}
	e.Toolbox.Escape()
}

// ActionsAt selects what is under the pointer, and returns what can be done there.
func (e *Editor) ActionsAt(p tools.Pointer) []document.Action {
	actions := e.Toolbox.ActionsAt(p)
	room, found := directions.RoomAt(e.State(), p.At, e.Level())
	if !found {
		return actions
	}
	return append(slices.Clip(actions), document.Action{Label: "Show the way here", Run: func() { e.showWayTo(room) }})
}
