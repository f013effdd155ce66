package pricing_test

import (
	"testing"

	"keepwright/internal/design/ground"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/schedule"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// byTheStory is a game with none of Basic Fantasy's shortcuts: a story costs
// 1,000 crowns and takes 30 worker-days, and at most 5 can work at once.
type byTheStory struct{ priced *int }

func (byTheStory) Terms() pricing.Terms {
	return pricing.Terms{Name: "By the story", Coin: "crowns", DaysPerMonth: 10, MonthsPerYear: 12, EngineerWage: 7}
}

func (byTheStory) Choices() pricing.Choices                     { return pricing.Choices{} }
func (byTheStory) Rulings(humanize.Units) []pricing.Ruling      { return nil }
func (byTheStory) Note(humanize.Units) string                   { return "" }
func (byTheStory) Economies(humanize.Units) []pricing.Economy   { return nil }
func (byTheStory) Residents(model.Decimal) int64                { return 3 }
func (byTheStory) Workings(*pricing.Estimate) []pricing.Working { return nil }
func (byTheStory) Book() *model.Book                            { return nil }
func (byTheStory) WorkingDays(workerDays, crew int64) int64     { return workerDays / min(crew, 5) }
func (byTheStory) ShortestTime(workerDays int64) int64          { return workerDays / 5 }
func (byTheStory) LargestCrew(int64) int64                      { return 5 }

func (byTheStory) PriceMound(*ground.Feature, *model.Design) *pricing.Portion { return nil }

func (game byTheStory) Price(m *takeoff.Structure, _ *model.Design) *pricing.Portion {
	*game.priced++
	stories := int64(len(m.Stories))
	portion := &pricing.Portion{}
	portion.ID = m.Source.ID
	portion.Total = 1000 * stories
	portion.Value = portion.Total
	portion.WorkerDays = 30 * stories
	portion.Lines = []pricing.Line{{
		Work:  "Stories",
		GP:    model.Decimal(portion.Total) * model.One,
		Parts: []pricing.Part{{StructureID: m.Source.ID, Element: pricing.Whole}},
	}}
	return portion
}

const twoStories = `{"keepwright": 2, "budget_gp": 1500, "structures": [
	{"type": "building", "outline": {"rect": [0, 0, 40, 40]}, "roof": {"type": "flat"},
	 "stories": [{"material": "wood", "thickness": 1}, {"material": "wood", "thickness": 1}]}]}`

func TestAnotherSystemSetsThePriceTheTimeAndTheSchedule(t *testing.T) {
	d, err := keepfile.Decode([]byte(twoStories))
	if err != nil {
		t.Fatal(err)
	}
	game := byTheStory{priced: new(int)}
	survey := takeoff.Measure(d)
	e := pricing.Price(survey, game, nil)
	if total := e.Money(e.Total); total != "2,000 crowns" || e.WorkingDays != 12 || e.Engineer != 14 {
		t.Errorf("%s in %d days, with %d for the engineer; want 2,000 crowns, 12 and 14",
			total, e.WorkingDays, e.Engineer)
	}
	last := e.Findings[len(e.Findings)-1]
	if last.Message != "The design is 500 crowns over its budget of 1,500 crowns." {
		t.Errorf("the last finding is %v", last)
	}
	plan, err := schedule.Make(survey, e)
	if err != nil {
		t.Fatal(err)
	}
	if plan.WorkingDays != 12 || plan.Payments[0].GP != 1667 || plan.Payments[1].GP != 333 {
		t.Errorf("the schedule takes %d days and pays %v", plan.WorkingDays, plan.Payments)
	}
	pricing.Price(takeoff.Remeasure(d, survey), game, e)
	if *game.priced != 1 {
		t.Errorf("an unchanged structure was priced %d times", *game.priced)
	}
}
