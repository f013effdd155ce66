package selection_test

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

func TestAnInteriorWallTravelsWithItsDoor(t *testing.T) {
	selected := edittest.Hall(t).Selected()
	wall, _ := selected.At(geom.XY(35, 15), 1)
	selected.Refs = []selection.Ref{wall}
	door := selection.Ref{ID: wall.ID, Kind: selection.Opening, Index: 1}
	if loose := selected.Cargo().Loose; wall.Kind != selection.Partition || !slices.Contains(loose, door) {
		t.Errorf("picked %+v, which takes %+v along", wall, loose)
	}
}

func TestTerrainIsPickedMovedResizedCopiedAndDeleted(t *testing.T) {
	d := *edittest.Hall(t).State().Design
	first := geom.Rect(20, 0, 100, 100)
	d.Terrain = []*model.Terrain{{ID: "pond", Type: model.Water, Name: "Pond", Outline: shape.Rect(first)}}
	h := edittest.On(t, &d)
	pond := func() geom.Box { return figure.Outlined(h.State().Design.Terrain[0].Outline).Bounds() }

	h.Pick(30, 28)
	if !h.Selection()[0].IsWhole() {
		t.Errorf("picked %+v, want the hall that stands in the pond", h.Selection())
	}
	h.Click(80, 70)
	h.Drag(80, 70, 180, 70)
	h.Keys("30x20\n")
	if want := geom.Rect(120, 0, 30, 20); pond() != want {
		t.Errorf("the pond covers %v, want %v", pond(), want)
	}
	h.Duplicate()
	if all := h.State().Design.Terrain; len(all) != 2 || all[1].ID != "t3" {
		t.Errorf("duplicating made %+v", all)
	}
	h.Delete()
	if left := h.State().Design.Terrain; len(left) != 1 {
		t.Errorf("deleting left %+v", left)
	}
	for range 4 {
		h.Undo()
	}
	if pond() != first {
		t.Errorf("after undoing, the pond covers %v, want %v", pond(), first)
	}
}
