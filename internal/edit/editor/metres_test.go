package editor_test

import (
	"fmt"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/form"
	"keepwright/internal/edit/tools"
)

func inMetres(t *testing.T) *edittest.Hand {
	h := edittest.New(t)
	h.Set("Units", "Metres")
	return h
}

func TestASizeIsTypedInEitherUnit(t *testing.T) {
	for _, c := range []struct{ units, typed string }{
		{units: "Metres", typed: "12x9"},
		{units: "Metres", typed: "40x30'"},
		{units: "Metres", typed: "40'x900 cm"},
		{units: "Feet", typed: "12x9 m"},
		{units: "Feet", typed: "12 m x 30"},
	} {
		t.Run(c.units+" "+c.typed, func(t *testing.T) {
			h := edittest.New(t)
			h.Set("Units", c.units)
			h.Keys("r")
			h.Click(0, 0)
			h.MoveTo(10, 10)
			h.Keys(c.typed + "\n")
			h.WantBounds(0, geom.Rect(0, 0, 40, 30))
		})
	}
}

func TestChangingUnitsIsOneUndoStepThatRewritesTheBill(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	total := h.State().Estimate.Total
	wantFloor := func(arithmetic string) {
		t.Helper()
		h.WantTotal(total)
		if got := h.State().Estimate.Structures[0].Lines[1].Arithmetic; got != arithmetic {
			t.Errorf("the floor is %q, want %q", got, arithmetic)
		}
	}
	h.Deselect()
	h.Set("Units", "Metres")
	wantFloor("12 m x 12 m = 144 sq m = 16 sections")
	h.Undo()
	wantFloor("40' x 40' = 1,600 sq ft = 16 sections")
}

func TestAValueLeftAsShownDoesNotDrift(t *testing.T) {
	h := inMetres(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	h.Set("West to east", "40.1234'", "Story 1 height", "10.0007'")
	before := h.State().Design
	for _, field := range h.Inspector().Fields {
		if field.Control == form.Entry {
			h.Set(field.Label, field.Value)
		}
	}
	if h.State().Design != before {
		t.Errorf("the hall became %+v", h.Structure(0))
	}
}

func TestARefusalIsInMetres(t *testing.T) {
	h := inMetres(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	err := h.Field("Story 1 height").Set("400")
	if err == nil || !strings.Contains(err.Error(), "400 m; it must be from 0.03 m to 300 m") {
		t.Errorf("got %v", err)
	}
}

// shown returns the words of the status line, the inspector, the findings and the plan.
func shown(h *edittest.Hand) string {
	status, _ := h.Status()
	inspector := h.Inspector()
	lines := append(h.Texts(), status, inspector.Title, inspector.Detail)
	for _, f := range inspector.Fields {
		if f.Label != "Units" {
			lines = append(lines, fmt.Sprint(f.Label, " ", f.Value, " ", f.Placeholder, " ", f.Choices))
		}
	}
	for _, concern := range h.Concerns() {
		mend, _ := h.Mend(concern)
		lines = append(lines, concern.Message, mend.Label)
	}
	return strings.Join(lines, "\n")
}

func TestNoToolShowsFeetInAMetricDesign(t *testing.T) {
	for _, tool := range tools.All {
		for variant := range tool.Variants {
			h := inMetres(t)
			h.Keys("r")
			h.Drag(0, 0, 50, 50)
			h.Deselect()
			h.SetTool(tool)
			h.SetVariant(variant)
			text := shown(h)
			h.Pull(20, 2, 35, 32)
			text += shown(h)
			h.Release(h.Point(35, 32))
			h.Enter()
			text += shown(h)
			for _, at := range []geom.Pt{geom.XY(20, 2), geom.XY(35, 32)} {
				h.Pick(at.X, at.Y)
				text += shown(h)
				h.Click(at.X, at.Y)
				text += shown(h)
			}
			if stray := sample.StrayFeet(text); len(stray) > 0 {
				t.Errorf("%s, variant %d, shows %q", tool.Name, variant, stray)
			}
		}
	}
}
