package bfrpg_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"keepwright/costing"
	"keepwright/model"
)

const (
	sound   = `"standing_percent":100`
	oldRoof = `"roof_standing_percent":100`
)

// A story of the square is 1,260 gp of wall and 90 of floor; its flat roof is 160.
func TestOnlyNewWorkAndRepairsAreBilled(t *testing.T) {
	for _, c := range []struct {
		name, structures string
		total, value     int64
	}{
		{name: "all standing", structures: building(square, stone(10, sound), flat, oldRoof), total: 0, value: 1661},
		{
			name:       "only the roof is gone: 160 + 10%",
			structures: building(square, stone(10, sound), flat),
			total:      176,
			value:      1661,
		},
		{
			name:       "40% ruined: (540 + 160) + 10%",
			structures: building(square, stone(10, `"standing_percent":60`), flat),
			total:      770,
			value:      1661,
		},
		{
			name:       "a story on top bears the whole height, and needs a new roof: (1,350 + 160) + 20%",
			structures: building(square, list(stone(10, sound), stone(10)), flat, oldRoof),
			total:      1812,
			value:      3432,
		},
		{
			name:       "8 cubes of earth, three quarters dug",
			structures: pit(rect(0, 0, 10, 10), 10, "earth", `"dug_percent":75`),
			total:      10,
			value:      40,
		},
	} {
		if e := price(t, c.structures, ""); e.Total != c.total || e.WorkerDays != c.total || e.Value != c.value {
			t.Errorf("%s: %d gp, %d worker-days, worth %d; want %d, worth %d",
				c.name, e.Total, e.WorkerDays, e.Value, c.total, c.value)
		}
	}
}

func TestStrengthAndCapacityCountOldWork(t *testing.T) {
	e := price(t, building(square, stone(10, sound), flat, oldRoof), "")
	// 7,000 cubic feet at 160 lb; 900 sq ft; 160' / 60 + 900 / 2,400.
	if e.SHP != 560 || e.Residents != 4 || !near(e.UnitCapacity.Float(), 3.04) || e.CargoTons != 0 {
		t.Errorf("%d shp, %d residents, %v units, %v tons",
			e.SHP, e.Residents, e.UnitCapacity.Float(), e.CargoTons.Float())
	}
}

func TestOtherCostsTakeNoSurchargeAndNoTime(t *testing.T) {
	const settings = `"kind":"guildhouse","extras":[{"name":"Land","gp":500},{"name":"Beds","gp":25}]`
	e := price(t, building(square, stone(10), flat), settings)
	if e.Total != 2*1661+525 || e.Extras != 525 || e.WorkerDays != 2*1661 {
		t.Errorf("%d gp, %d of it bought, and %d worker-days", e.Total, e.Extras, e.WorkerDays)
	}
}

func TestADesignIsPricedByTheBookThatItCarries(t *testing.T) {
	house := costing.BasicFantasy()
	house.Coin = "crowns"
	house.Figures.SurchargePercent = 25 * model.One
	house.Materials = append(house.Materials, model.Material{
		ID:       "basalt",
		Hardness: 20,
		Walls:    []model.WallPrice{{Thickness: 5 * model.Foot, GP: 125 * model.One}},
	})
	prices, err := json.Marshal(house)
	if err != nil {
		t.Fatal(err)
	}
	// (14 x 125 + 90 + 160) + 25%.
	e := price(t, building(square, story(10, "basalt", 5), flat), `"prices":`+string(prices))
	walls := e.Structures[0].Lines[0]
	if e.Money(e.Total) != "2,500 crowns" || walls.HitPoints != 125 || walls.Hardness != 20 {
		t.Errorf("%s, with walls %+v", e.Money(e.Total), walls)
	}
}
