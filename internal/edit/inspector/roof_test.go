package inspector_test

import (
	"testing"

	"keepwright/internal/edit/edittest"
)

func TestARoofsShapeDoesNotChangeItsPrice(t *testing.T) {
	h := edittest.SlateHall(t)
	h.SelectAll()
	if got := h.Field("Roof shape").Value; got != "Hipped" {
		t.Errorf("a roof from format 1 is %s", got)
	}
	for _, form := range []string{"Gabled", "Conical", "Domed", "Lean-to", "Hipped"} {
		h.Set("Roof shape", form)
		if got := h.Field("Roof shape").Value; got != form {
			t.Errorf("the roof is %s, want %s", got, form)
		}
		h.WantTotal(4342)
	}
}

func TestARoofsDirectionFollowsItsBuilding(t *testing.T) {
	h := edittest.SlateHall(t)
	h.SelectAll()
	want := func(label, value string) {
		t.Helper()
		if got := h.Field(label).Value; got != value {
			t.Errorf("%s is %q, want %q", label, got, value)
		}
	}
	h.Set("West to east", "60", "Roof shape", "Gabled")
	want("Ridge runs", "East to west")
	h.Rotate(90)
	want("Ridge runs", "North to south")
	h.Set("Roof shape", "Lean-to", "High side", "North")
	h.Rotate(90)
	want("High side", "East")
	h.Mirror(true)
	want("High side", "West")
	h.Mirror(false)
	want("High side", "West")
	h.Rotate(45)
	want("High side", "North-west")
	h.Undo()
	want("High side", "West")
}
