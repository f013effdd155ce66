package tools

import (
	"slices"

	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// offers are the lines that the context menu may have, in order. Each is given what was clicked, which is selected,
// and reports whether it applies.
var offers = []func(t *Toolbox, clicked selection.Ref) (document.Action, bool){
	offerNewCorner,
	offerRoomOrSide,
	offerCornerTowers,
	offerRow,
	offerBend,
	offerSplit,
	offerJoin,
	offerInsertStory,
	offerRemoveStory,
	offerRebuild,
	offerReplaced,
}

// ActionsAt selects what is under the pointer, and returns what can be done there.
func (t *Toolbox) ActionsAt(p Pointer) []document.Action {
	t.SetTool(Select)
	t.pointer = p
	if h, ok := t.handleAtPointer(); ok && h.Kind == figure.Corner {
		actions := []document.Action{{Label: "Remove this corner", Run: func() { t.toggleCorner(h) }}}
		return append(actions, t.offered(t.doc.Selection()[0], offerSplit, offerJoin)...)
	}
	clicked, found := t.doc.Selected().At(p.At, t.View.Reach())
	if !found {
		t.doc.Select()
		return nil
	}
	if !slices.Contains(t.doc.Selection(), clicked) {
		t.doc.Select(clicked)
	}
	return t.offered(clicked, offers...)
}

func (t *Toolbox) offered(
	clicked selection.Ref, lines ...func(*Toolbox, selection.Ref) (document.Action, bool),
) []document.Action {
	var actions []document.Action
	for _, offer := range lines {
		if action, ok := offer(t, clicked); ok {
			actions = append(actions, action)
		}
	}
	return actions
}

func offerNewCorner(t *Toolbox, _ selection.Ref) (document.Action, bool) {
	f, ok := t.doc.Selected().SoleFigure()
	if !ok {
		return document.Action{}, false
	}
	h, ok := f.NewCorner(t.pointer.At, t.Snapper().OnGrid(t.pointer.At))
	return document.Action{Label: "Add a corner here", Run: func() { t.toggleCorner(h) }}, ok
}

func offerRoomOrSide(t *Toolbox, clicked selection.Ref) (document.Action, bool) {
	if !clicked.IsWhole() {
		return document.Action{}, false
	}
	inner, ok := t.doc.Selected().Inner(clicked.ID, t.pointer.At)
	label := "Change this side"
	if inner.Kind == selection.Room {
		label = "Name this room"
	}
	return document.Action{Label: label, Run: func() { t.doc.Select(inner) }}, ok
}

func offerCornerTowers(t *Toolbox, clicked selection.Ref) (document.Action, bool) {
	isWall := clicked.IsWhole() && t.doc.State().Design.Structure(clicked.ID).Type == model.Wall
	return document.Action{Label: "Towers on every corner", Run: t.TowersOnCorners}, isWall
}

// TowersOnCorners puts a tower on each corner of the selected walls that has none.
func (t *Toolbox) TowersOnCorners() {
	t.doc.Run("Add corner towers", func(x *document.Edit) error { return change.TowersOnCorners(x, t.prefs) })
}

func offerInsertStory(t *Toolbox, clicked selection.Ref) (document.Action, bool) {
	insert := func() { t.doc.Run("Insert a story", change.InsertStory) }
	return document.Action{Label: "Insert a story above this one", Run: insert}, t.storiesOf(clicked) > 0
}

func offerRemoveStory(t *Toolbox, clicked selection.Ref) (document.Action, bool) {
	remove := func() { t.doc.Run("Remove a story", change.RemoveStory) }
	return document.Action{Label: "Remove this story", Run: remove}, t.storiesOf(clicked) > 1
}

// storiesOf counts the stories of a whole structure. Anything else has none.
func (t *Toolbox) storiesOf(r selection.Ref) int {
	if !r.IsWhole() {
		return 0
	}
	return len(t.doc.State().Design.Structure(r.ID).Stories)
}
