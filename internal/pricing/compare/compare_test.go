package compare_test

import (
	"slices"
	"testing"

	"keepwright/internal/pricing"
	"keepwright/internal/pricing/compare"
)

func TestOnlyPricesThatDifferAreListed(t *testing.T) {
	before := &pricing.Estimate{Structures: []*pricing.StructureCost{
		{Name: "Keep", Total: 900},
		{Name: "Wall", Total: 50},
	}}
	after := &pricing.Estimate{Structures: []*pricing.StructureCost{
		{Name: "Keep", Total: 1200},
		{Name: "Wall", Total: 50},
	}}
	want := []compare.Row{{Name: "Keep", Left: "900", Right: "1,200", Change: "+300"}}
	if got := compare.Structures(before, after); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTotalsInDifferentCoinsHaveNoDifference(t *testing.T) {
	gold := &pricing.Estimate{Coin: "gp", Total: 100}
	silver := &pricing.Estimate{Coin: "sp", Total: 1000}
	want := compare.Row{Name: "Total", Left: "100 gp", Right: "1,000 sp"}
	if got := compare.Figures(gold, silver)[0]; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
