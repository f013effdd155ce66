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
		{name: "35' adds 30%", structures: fence, total: 455},
		// 472.5 rounds up.
		{name: "or 35% pro rata", structures: fence, settings: surcharge("pro-rata"), total: 473},
		{name: "or 20% in the first edition", structures: fence, settings: surcharge("first-edition"), total: 420},
		{name: "which gives no discount under 10'", structures: hut, settings: surcharge("first-edition"), total: 224},
		// This is 400 x 1.4.
		{name: "a parapet adds to the height", structures: wall(line, timber(35), parapet), total: 560},
		// This is 224.4 x 1.2.
		{name: "so does a base", structures: building(square, timber(5), `"base":20`), total: 269},
		// (224.4 + 160 + 80) x 1.1: 15' to the peak, not 20'.
		{
			name:       "the higher of roof and parapet counts",
			structures: building(square, timber(5), `"roof":{"type":"thatch"}`, parapet),
			total:      511,
		},
		{name: "a temple costs as a castle", structures: fence, settings: `"kind":"temple"`, total: 455},
		{name: "a guildhouse double", structures: fence, settings: `"kind":"guildhouse"`, total: 910},
		{name: "a wizard's tower treble", structures: fence, settings: `"kind":"wizard-tower"`, total: 1365},
		{
			name:       "a building's own kind wins",
			structures: building(square, timber(5), `"kind":"guildhouse"`),
			settings:   `"kind":"wizard-tower"`,
			total:      449,
		},
		{name: "a half goes up", structures: stub, total: 3},
		// 57.5 rounds up.
		{
			name:       "a half that floats miss goes up",
			structures: wall(line, timber(5)),
			settings:   `"site":{"multiplier":1.15}`,
			total:      58,
		},
		{name: "nothing is rounded early", structures: stub, settings: `"site":{"multiplier":2}`, total: 5},
		{name: "each structure is rounded alone", structures: list(stub, wall(`[[0,0],[5,0]]`, timber(5))), total: 6},
		{
			name:       "digging takes only the site",
			structures: pit(rect(0, 0, 20, 20), 10, "earth"),
			settings:   `"kind":"wizard-tower","site":{"multiplier":1.5}`,
			total:      240,
		},
		// 224.4 + 20' x 5' at 100 gp.
		{
			name:       "the book's example charges tenfold inside",
			structures: building(square, timber(5, `"partitions":[{"path":[[10,20],[30,20]]}]`)),
			settings:   `"rulings":{"interior_walls":"book-example"}`,
			total:      324,
		},
		{name: "nothing costs nothing", structures: "", total: 0},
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
		{crew: "0", days: 100, months: 5, calendar: "5 months"},
		{crew: "5000", days: 100, months: 5, calendar: "5 months"},
		{crew: "99", days: 101, months: 6, calendar: "6 months"},
		{crew: "72", days: 139, months: 7, calendar: "1 year"},
		// 312.5 days round up.
		{crew: "32", days: 313, months: 16, calendar: "2 years 2 months"},
	} {
		e := price(t, dig, `"crew":`+c.crew)
		if e.WorkingDays != c.days || e.Calendar != c.calendar || e.Engineer != 750*c.months ||
			e.MaxCrew != 100 || e.Total != 10_000 {
			t.Errorf("got %d days, %q, engineer %d, largest crew %d, total %d; want %+v",
				e.WorkingDays, e.Calendar, e.Engineer, e.MaxCrew, e.Total, c)
		}
	}
}

func TestAtticsAndDungeonsHouseNobody(t *testing.T) {
	withAttic := building(square, stone(10), `"roof":{"type":"thatch","attic":{}}`)
	e := price(t, list(withAttic, pit(square, 10, "earth")), "")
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
		{
			name:       "true volume, no parapet",
			structures: building(square, stone(10), parapet),
			shp:        560,
			units:      160.0/60 + 900.0/2400,
		},
		{
			name:       "outer face",
			structures: building(square, stone(10)),
			settings:   `"rulings":{"shp_volume":"outer-face"}`,
			shp:        640,
			units:      160.0/60 + 900.0/2400,
		},
		// The walls are 3,927 cu ft.
		{
			name:       "a circle takes true pi",
			structures: building(circle, stone(10)),
			shp:        314,
			units:      94.25/60 + 314.16/2400,
		},
		{
			name:       "less an entrance",
			structures: wall(line, stone(10, entrance(50, 0, 10, 10))),
			shp:        360,
			units:      100.0 / 60,
		},
		{name: "wood", structures: wall(line, timber(10)), shp: 32, units: 100.0 / 60},
		{
			name:       "an overlap once",
			structures: list(wall(line, stone(10)), wall(`[[50,0],[150,0]]`, stone(10))),
			shp:        600,
			units:      150.0 / 60,
		},
		{
			name:       "a turret has no perimeter on the ground",
			structures: building(square, stone(10), `"base":20`),
			shp:        560,
			units:      900.0 / 2400,
		},
	} {
		if e := price(t, c.structures, c.settings); e.SHP != c.shp || !near(e.UnitCapacity.Float(), c.units) {
			t.Errorf("%s: %d shp and %v units, want %d and %.2f", c.name, e.SHP, e.UnitCapacity.Float(), c.shp, c.units)
		}
	}
}

func TestLinesShowTheirArithmetic(t *testing.T) {
	for _, c := range []struct{ want, structures string }{
		{
			want:       "160' x 20' = 32 sections, less 2 for the entrance",
			structures: building(rect(0, 0, 50, 50), story(20, "hard-stone", 10, entrance(25, 45, 10, 20))),
		},
		{want: "90' x 10' = 9 sections (3 x the 30' diameter)", structures: building(circle, stone(10))},
		{
			want:       "100' x 10' = 10 sections, less 4 inside Tower",
			structures: list(wall(line, stone(10)), building(rect(0, -20, 40, 40), stone(10), `"name":"Tower"`)),
		},
		{want: "30' x 30' = 900 sq ft = 9 sections", structures: building(square, stone(10))},
		{want: "40' x 40' = 1,600 sq ft, 5' deep = 64 cubes of 5'", structures: pit(square, 5, "earth")},
	} {
		lines := price(t, c.structures, "").Structures[0].Lines
		if !slices.ContainsFunc(lines, func(l costing.Line) bool { return strings.HasPrefix(l.Arithmetic, c.want) }) {
			t.Errorf("no line says %q: %+v", c.want, lines)
		}
	}
}
