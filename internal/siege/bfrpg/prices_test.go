package bfrpg_test

import (
	"fmt"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/siege"
	"keepwright/internal/siege/bfrpg"
	st "keepwright/internal/siege/siegetest"
	"keepwright/model"
)

func TestAFractionalHousePriceRoundsToHitPointsAsOnTheBill(t *testing.T) {
	for tenths, want := range map[model.Decimal]int{124: 12, 125: 13, 129: 13} {
		design := st.Works(t, st.Wall(st.Stories(1, "wood", 1))).Survey.Design
		design.Prices = costing.BasicFantasy().Clone()
		design.Prices.Material("wood").Walls[0].GP = tenths * model.One / 10
		estimate := costing.Price(design, costing.BasicFantasy())
		works := siege.NewWorks(takeoff.Measure(design), estimate)
		price := fmt.Sprint(int(tenths), " tenths of a gp")
		st.Equal(t, price+" in the siege", bfrpg.Game{}.Rate(works, st.North(t, works, 0, 0)).HP, want)
		st.Equal(t, price+" on the bill", estimate.Structures[0].Lines[0].HitPoints, int64(want))
	}
}

func TestAHouseMaterialCountsAsTheHardestStandardOneThatIsNoHarder(t *testing.T) {
	// Brick has hardness 8, soft stone 12 and hard stone 16.
	for _, c := range []struct {
		hardness int64
		wooden   bool
		want     string
	}{
		{hardness: 2, want: "brick"},
		{hardness: 12, want: "soft-stone"},
		{hardness: 15, want: "soft-stone"},
		{hardness: 30, want: "hard-stone"},
		{hardness: 30, wooden: true, want: "wood"},
	} {
		book := costing.BasicFantasy().Clone()
		book.Materials = append(book.Materials, model.Material{ID: "own", Hardness: c.hardness, Wooden: c.wooden})
		st.Equal(t, fmt.Sprint(c), bfrpg.StandardMaterial(&model.Design{Prices: book}, "own"), c.want)
	}
}
