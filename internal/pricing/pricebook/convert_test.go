package pricebook_test

import (
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing/pricebook"
	"keepwright/internal/pricing/schedule"
	"keepwright/model/keepfile"
)

// The house is (1,260 + 90 + 160) + 10% = 1,661 gp, and its cellar 8 cubes x 5 = 40.
const houseWithCellar = `{"keepwright": 2, "structures": [
	{"type": "building", "outline": {"rect": [0, 0, 40, 40]}, "roof": {"type": "flat"},
	 "stories": [{"material": "hard-stone", "thickness": 5}]},
	{"type": "excavation", "outline": {"rect": [0, 0, 10, 10]}, "depth": 10, "ground": "earth"}]}`

func TestASilverStandardChangesOnlyTheMoney(t *testing.T) {
	silver := costing.BasicFantasy()
	err := pricebook.Convert(silver, "sp", "10")
	if err != nil {
		t.Fatal(err)
	}
	d, err := keepfile.Decode([]byte(houseWithCellar))
	if err != nil {
		t.Fatal(err)
	}
	survey := takeoff.Measure(d)
	e := costing.PriceSurvey(survey, silver, nil)
	if total := e.Money(e.Total); total != "17,010 sp" || e.WorkerDays != 1701 || e.WorkingDays != 41 {
		t.Errorf("%s, %d worker-days and %d days; want 17,010 sp, 1,701 and 41", total, e.WorkerDays, e.WorkingDays)
	}
	// The quick estimate is 1,661 / 8, and the cargo 1,510 / 5.
	if hp := e.Structures[0].Lines[0].HitPoints; hp != 90 || e.QuickSHP != 208 || e.CargoTons.Float() != 302 {
		t.Errorf("%d hp, %d shp and %v tons; want 90, 208 and 302", hp, e.QuickSHP, e.CargoTons.Float())
	}
	plan, err := schedule.Make(survey, e)
	if err != nil {
		t.Fatal(err)
	}
	var paid int64
	for _, payment := range plan.Payments {
		paid += payment.GP
	}
	if plan.WorkingDays != 41 || paid != 17010 || plan.On(41).Spent != 17010 || plan.Engineer != 3*7500 {
		t.Errorf("the schedule pays %d and %d to the engineer over %d days", paid, plan.Engineer, plan.WorkingDays)
	}
}
