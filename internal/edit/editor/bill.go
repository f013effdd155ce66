package editor

import (
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/overlay"
	"keepwright/internal/edit/selection"
	"keepwright/internal/edit/tools"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Reveal lights up the parts behind a bill line or a finding, on their own level.
func (e *Editor) Reveal(parts []costing.Part) {
	const margin = 20 // feet
	if len(parts) == 0 {
		return
	}
	m := e.State().Survey.Structure(parts[0].StructureID)
	if m == nil {
		return
	}
	e.SetTool(tools.Select)
	e.SetLevel(overlay.PartLevel(m, parts[0]))
	e.Select(selection.Ref{ID: m.Source.ID})
	if spot := pricing.SpotOf(parts[0]); spot.Space != nil {
		e.revealSpot(m, spot)
	} else {
		e.Light(parts)
	}
	if e.View.Size != (geom.Pt{}) && !e.View.Window().Holds(m.Bounds) {
		e.View.Fit(m.Bounds.Grow(margin))
	}
}

// revealSpot selects the door, the stair or the room that an unreachable finding is about, on its own level.
func (e *Editor) revealSpot(m *takeoff.Structure, spot pricing.Spot) {
	space := spot.Space
	switch {
	case spot.Link != nil:
		item := spot.Link.Item
		kind := selection.Fixture
		if spot.Link.Kind == access.Doorway {
			kind = selection.Opening
		}
		e.SetLevel(spot.Link.Level)
		e.Select(selection.Ref{ID: item.Structure.ID, Kind: kind, Layer: item.Layer, Index: item.Index})
	case space.Kind == access.Room && spot.Cause != access.NoDoor:
		e.SetLevel(space.Level)
		e.Select(selection.Ref{ID: m.Source.ID, Kind: selection.Room, Layer: space.Layer, At: space.Heart()})
	}
	e.Light(nil)
}

// billedAs gives the element of the bill that each kind of thing in a structure belongs to.
var billedAs = map[selection.Kind]costing.Element{
	selection.Opening:   costing.Walls,
	selection.Side:      costing.Walls,
	selection.Partition: costing.Partitions,
	selection.Room:      costing.Flooring,
}

// SelectedLines returns the bill's lines for the selected structure, or its selected part, on the level shown.
func (e *Editor) SelectedLines() []costing.Line {
	r, ok := e.Selected().Sole()
	if !ok || r.InOpen() {
		return nil
	}
	state := e.State()
	at := slices.IndexFunc(state.Design.Structures, func(s *model.Structure) bool { return s.ID == r.ID })
	layer, _ := state.Survey.Structures[at].LayerAt(e.Level())
	var lines []costing.Line
	for _, line := range state.Estimate.Structures[at].Lines {
		part := line.Parts[0]
		if part.Story == max(layer+1, 0) && (r.IsWhole() || part.Element == billedAs[r.Kind]) {
			lines = append(lines, line)
		}
	}
	return lines
}
