package tools

import (
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
)

// Rebuild gives each selected structure a successor in a later phase.
func (t *Toolbox) Rebuild() { t.doc.Run("Rebuild", change.Rebuild) }

// offerRebuild offers to make a successor, or else to select the one that there is.
func offerRebuild(t *Toolbox, clicked selection.Ref) (document.Action, bool) {
	if !clicked.IsWhole() {
		return document.Action{}, false
	}
	if later := change.Successors(t.doc.State().Design, clicked.ID); len(later) > 0 {
		return t.selecting("Select what replaces it: ", later[0].ID), true
	}
	return document.Action{Label: "Rebuild in a later phase", Run: t.Rebuild}, true
}

// offerReplaced offers to select what a structure replaces, which often lies wholly under it.
func offerReplaced(t *Toolbox, clicked selection.Ref) (document.Action, bool) {
	state := t.doc.State()
	if !clicked.IsWhole() || len(state.Design.Structure(clicked.ID).Replaces) == 0 {
		return document.Action{}, false
	}
	replaced := state.Design.Structure(clicked.ID).Replaces
	chosen := replaced[0]
	for _, id := range replaced {
		if state.Survey.Structure(id).Tiers[0].Occupied.Near(t.pointer.At, t.View.Reach()) {
			chosen = id
		}
	}
	return t.selecting("Select what it replaces: ", chosen), true
}

func (t *Toolbox) selecting(label, id string) document.Action {
	name := humanize.Brief(t.doc.State().Design.Structure(id).Name)
	return document.Action{Label: label + name, Run: func() { t.doc.Select(selection.Ref{ID: id}) }}
}
