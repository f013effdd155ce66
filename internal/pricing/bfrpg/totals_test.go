package bfrpg_test

import (
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
)

func TestTotalsApplySurchargeKindAndSiteThenRoundOnce(t *testing.T) {
	fence := wall(line, timber(35))          // 350 gp
	hut := building(square, timber(5))       // 80 + 144.4 gp, too low for a surcharge
	stub := wall(`[[0,9],[5,9]]`, timber(5)) // 2.5 gp
	surcharge := func(ruling string) string { return `"rulings":{"height_surcharge":"` + ruling + `"}` }
	for _, c := range []struct {
		name, structures, settings string
		total                      int64
	}{
		{"35' adds 30%", fence, "", 455},
		{"or 35% pro rata", fence, surcharge("pro-rata"), 473}, // 472.5
		{"or 20% in the first edition", fence, surcharge("first-edition"), 420},
		{"which gives no discount under 10'", hut, surcharge("first-edition"), 224},
		{"a parapet adds to the height", wall(line, timber(35), parapet), "", 560}, // 400 x 1.4
		{"so does a base", building(square, timber(5), `"base":20`), "", 269},      // 224.4 x 1.2
		// (224.4 + 160 + 80) x 1.1: 15' to the peak, not 20'.
		{"the higher of roof and parapet counts", building(square, timber(5), `"roof":{"type":"thatch"}`, parapet), "", 511},
		{"a temple costs as a castle", fence, `"kind":"temple"`, 455},
		{"a guildhouse double", fence, `"kind":"guildhouse"`, 910},
		{"a wizard's tower treble", fence, `"kind":"wizard-tower"`, 1365},
		{"a building's own kind wins", building(square, timber(5), `"kind":"guildhouse"`), `"kind":"wizard-tower"`, 449},
		{"a half goes up", stub, "", 3},
		{"a half that floats miss goes up", wall(line, timber(5)), `"site":{"multiplier":1.15}`, 58}, // 57.5
		{"nothing is rounded early", stub, `"site":{"multiplier":2}`, 5},
		{"each structure is rounded alone", list(stub, wall(`[[0,0],[5,0]]`, timber(5))), "", 6},
		{"digging takes only the site", pit(rect(0, 0, 20, 20), 10, "earth"), `"kind":"wizard-tower","site":{"multiplier":1.5}`, 240},
		// 224.4 + 20' x 5' at 100 gp.
		{"the book's example charges tenfold inside", building(square, timber(5, `"partitions":[{"path":[[10,20],[30,20]]}]`)), `"rulings":{"interior_walls":"book-example"}`, 324},
		{"nothing costs nothing", "", "", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := price(t, c.structures, c.settings).Total; got != c.total {
				t.Errorf("total is %d, want %d", got, c.total)
			}
		})
	}
}

func TestCrewSetsTheTimeDownToTheSquareRoot(t *testing.T) {
	// 2,000 cubes x 5 = 10,000 worker-days, so 100 days at best.
	dig := pit(rect(0, 0, 250, 100), 10, "earth")
	for _, c := range []struct {
		crew         string
		days, months int64
		calendar     string
	}{
		{"0", 100, 5, "5 months"},
		{"5000", 100, 5, "5 months"},
		{"99", 101, 6, "6 months"},
		{"72", 139, 7, "1 year"},
		{"32", 313, 16, "2 years 2 months"}, // 312.5
	} {
		e := price(t, dig, `"crew":`+c.crew)
		if e.WorkingDays != c.days || e.Calendar != c.calendar || e.Engineer != 750*c.months || e.MaxCrew != 100 || e.Total != 10_000 {
			t.Errorf("got %d days, %q, engineer %d, largest crew %d, total %d; want %+v", e.WorkingDays, e.Calendar, e.Engineer, e.MaxCrew, e.Total, c)
		}
	}
}

func TestAtticsAndDungeonsHouseNobody(t *testing.T) {
	e := price(t, list(building(square, stone(10), `"roof":{"type":"thatch","attic":{}}`), pit(square, 10, "earth")), "")
	// 900 sq ft; cargo is (1,260 + 90 + 90 + 160) / 5, without the digging.
	if e.LivingSqFt.Float() != 900 || e.Residents != 4 || e.CargoTons.Float() != 320 {
		t.Errorf("got %v sq ft, %d residents, %v tons", e.LivingSqFt.Float(), e.Residents, e.CargoTons.Float())
	}
}

// Stone weighs 0.08 tons a cubic foot and wood 0.032.
func TestACKSFiguresComeFromOuterWallsAndFloors(t *testing.T) {
	for _, c := range []struct {
		name, structures, settings string
		shp                        int64
		units                      float64
	}{
		{"true volume, no parapet", building(square, stone(10), parapet), "", 560, 160.0/60 + 900.0/2400},
		{"outer face", building(square, stone(10)), `"rulings":{"shp_volume":"outer-face"}`, 640, 160.0/60 + 900.0/2400},
		{"a circle takes true pi", building(circle, stone(10)), "", 314, 94.25/60 + 314.16/2400}, // 3,927 cu ft
		{"less an entrance", wall(line, stone(10, entrance(50, 0, 10, 10))), "", 360, 100.0 / 60},
		{"wood", wall(line, timber(10)), "", 32, 100.0 / 60},
		{"an overlap once", list(wall(line, stone(10)), wall(`[[50,0],[150,0]]`, stone(10))), "", 600, 150.0 / 60},
		{"a turret has no perimeter on the ground", building(square, stone(10), `"base":20`), "", 560, 900.0 / 2400},
	} {
		if e := price(t, c.structures, c.settings); e.SHP != c.shp || !near(e.UnitCapacity.Float(), c.units) {
			t.Errorf("%s: %d shp and %v units, want %d and %.2f", c.name, e.SHP, e.UnitCapacity.Float(), c.shp, c.units)
		}
	}
}

func TestLinesShowTheirArithmetic(t *testing.T) {
	for want, structures := range map[string]string{
		"160' x 20' = 32 sections, less 2 for the entrance": building(rect(0, 0, 50, 50), story(20, "hard-stone", 10, entrance(25, 45, 10, 20))),
		"90' x 10' = 9 sections (3 x the 30' diameter)":     building(circle, stone(10)),
		"100' x 10' = 10 sections, less 4 inside Tower":     list(wall(line, stone(10)), building(rect(0, -20, 40, 40), stone(10), `"name":"Tower"`)),
		"30' x 30' = 900 sq ft = 9 sections":                building(square, stone(10)),
		"40' x 40' = 1,600 sq ft, 5' deep = 64 cubes of 5'": pit(square, 5, "earth"),
	} {
		lines := price(t, structures, "").Structures[0].Lines
		if !slices.ContainsFunc(lines, func(l costing.Line) bool { return strings.HasPrefix(l.Arithmetic, want) }) {
			t.Errorf("no line says %q: %+v", want, lines)
		}
	}
}
