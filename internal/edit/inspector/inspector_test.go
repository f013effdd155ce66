package inspector_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/shape"
	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

func TestARefusedValueChangesNothing(t *testing.T) {
	h := edittest.Hall(t)
	before := h.State().Design
	refused := map[string]string{"West to east": "8", "Stories": "0", "Story 1 height": "tall", "Name": " "}
	for label, value := range refused {
		if err := h.Field(label).Set(value); err == nil || h.State().Design != before {
			t.Errorf("%s = %q was accepted", label, value)
		}
	}
}

func TestATurnedRectangleKeepsItsOwnSize(t *testing.T) {
	h := edittest.Hall(t)
	h.Rotate(15)
	h.Set("Width", "60")
	if h.Field("Width").Value != "60'" || h.Field("Length").Value != "40'" {
		t.Errorf("it is %s x %s, want 60' x 40'", h.Field("Width").Value, h.Field("Length").Value)
	}
}

func TestAMixedSelectionSaysWhereItDiffers(t *testing.T) {
	h := edittest.Written(t, edittest.Manor)
	h.SelectAll()
	for _, label := range []string{"Story 1 height", "Material", "Parapet", "Starts at"} {
		if f := h.Field(label); !f.Mixed || f.Value != "" {
			t.Errorf("%s shows %q, want it mixed", label, f.Value)
		}
	}
	for label, want := range map[string]string{"Stories": "1", "Thickness": "1'", "Depth": "10'", "Secret": "false"} {
		if f := h.Field(label); f.Mixed || f.Value != want {
			t.Errorf("%s shows %q, want %q", label, f.Value, want)
		}
	}
	if got := h.Field("Thickness").Choices; !slices.Equal(got, []string{"1'"}) {
		t.Errorf("wood and stone are offered at %v", got)
	}
}

func TestSettingOneFieldOfAMixedSelectionLeavesTheRest(t *testing.T) {
	h := edittest.Written(t, edittest.Manor)
	h.SelectAll()
	before := h.State().Design
	for _, f := range h.Inspector().Fields {
		h.Set(f.Label, f.Value)
	}
	if h.UndoLabel() != "" {
		t.Fatalf("entering what was shown made the edit %q", h.UndoLabel())
	}
	h.Set("Story 1 height", "10")
	want := []*model.Structure{before.Structures[0], before.Structures[1], before.Structures[2].Clone()}
	want[2].Stories[0].Height = 10 * model.Foot
	if got := h.State().Design.Structures; !reflect.DeepEqual(got, want) {
		t.Errorf("the structures are %+v, want %+v", got, want)
	}
	h.Set("Secret", "true")
	if d := h.State().Design; !d.Structures[1].Secret || !d.Fixtures[1].Secret {
		t.Error("Secret missed the cellar or the label")
	}
}

func TestChoosingATypeKeepsTheSizeOfOpeningsThatHaveIt(t *testing.T) {
	h := edittest.Written(t, `"structures":[{"type":"building","name":"Keep","outline":{"rect":[0,0,40,40]},"stories":[
		{"height":10,"material":"hard-stone","thickness":1,"openings":[
			{"type":"door","at":[20,0],"width":7,"height":9},{"type":"window","at":[0,20]}]}]}]`)
	h.Click(20, 0.5)
	h.Shift = true
	h.Click(0.5, 20)
	if !h.Field("Type").Mixed || !h.Field("Width").Mixed {
		t.Errorf("the fields are %+v", h.Inspector().Fields)
	}
	h.Set("Type", "Door")
	openings := h.Structure(0).Stories[0].Openings
	if openings[0].Width != 7*model.Foot || openings[1].Width != shape.NewOpening(model.Door).Width {
		t.Errorf("the openings are %+v", openings)
	}
}

func TestAPlainBuildingFoldsAwayItsRareFields(t *testing.T) {
	var open []string
	for _, f := range edittest.Hall(t).Inspector().Fields {
		if !f.Advanced {
			open = append(open, f.Label)
		}
	}
	want := "Name, West to east, North to south, Stories, Story 1 height, Material, Thickness, Roof, Parapet"
	if got := strings.Join(open, ", "); got != want {
		t.Errorf("the open fields are %s, want %s", got, want)
	}
}
