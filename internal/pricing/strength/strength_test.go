package strength_test

import (
	"fmt"
	"math"
	"testing"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing/strength"
	"keepwright/model/keepfile"
)

// tower measures a tower that costs 800 gp. It is 30' square and 10' high, with walls 5' thick.
func tower(t *testing.T, wooden, outerFace bool) strength.Bulk {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright": 1, "structures": [{"type": "building",
		"outline": {"rect": [0, 0, 30, 30]}, "stories": [{"material": "hard-stone", "thickness": 5}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return strength.Measure(takeoff.Measure(d).Structures[0], 800, func(string) bool { return wooden }, outerFace)
}

func TestAPointIsATonOfOuterWall(t *testing.T) {
	// The walls hold (900 - 400) x 10 = 5,000 cubic feet, or 120 x 5 x 10 = 6,000 by their outer face.
	for _, c := range []struct {
		name              string
		wooden, outerFace bool
		shp, quick        int64
	}{
		{name: "stone", shp: 5000 * 160 / 2000, quick: 800 / 8},
		{name: "stone by its outer face", outerFace: true, shp: 6000 * 160 / 2000, quick: 800 / 8},
		{name: "wood", wooden: true, shp: 5000 * 64 / 2000, quick: 800 / 80},
	} {
		bulk := tower(t, c.wooden, c.outerFace)
		if bulk.SHP() != c.shp || bulk.QuickSHP() != c.quick {
			t.Errorf("%s: %d shp and %d by cost, want %d and %d", c.name, bulk.SHP(), bulk.QuickSHP(), c.shp, c.quick)
		}
	}
}

func TestCapacityComesFromThePerimeterAndTheFloors(t *testing.T) {
	// 120' of wall takes 2 units of 120 troops, and 400 square feet hold a sixth of a unit.
	bulk := tower(t, false, false)
	if math.Abs(bulk.Units()-13.0/6) > 1e-9 || bulk.TroopsToMan() != 240 || bulk.TroopsThatFit() != 260 {
		t.Errorf("%v units, %d troops to man it and room for %d", bulk.Units(), bulk.TroopsToMan(),
			bulk.TroopsThatFit())
	}
}

func TestWorkingsShowStoneAndWoodTogether(t *testing.T) {
	got := tower(t, false, false).Plus(tower(t, true, false)).Workings(humanize.Imperial)
	want := []string{
		"560 shp: 5,000 cu ft of stone x 160 lb + 5,000 cu ft of wood x 64 lb, in tons of 2,000 lb",
		"1,120 shp: 2 points a ton",
		"110 shp: A cost of 800 in stone / 8 + 800 in wood / 80",
		"4.33: 240' of perimeter / 60 + 800 sq ft / 2,400, in units of 120 troops",
	}
	for i, line := range want {
		if text := fmt.Sprint(got[i].Value, ": ", got[i].Arithmetic); text != line {
			t.Errorf("got %q, want %q", text, line)
		}
	}
}
