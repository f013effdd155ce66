package change_test

import (
	"testing"

	"keepwright/internal/edit/edittest"
)

func TestRepricingWaitsForTheUsersSay(t *testing.T) {
	h := edittest.SlateHall(t)
	house := edittest.Book.Clone()
	house.Figures.SurchargePercent = 0
	action, err := h.Reprice(house)
	if err != nil || action.Label != "Reprice from 4,342 gp to 3,340 gp" {
		t.Fatalf("%q, %v", action.Label, err)
	}
	h.WantTotal(4342)
	action.Run()
	h.WantTotal(3340)
}
