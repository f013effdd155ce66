package schedule_test

import (
	"math"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing/schedule"
	"keepwright/model/keepfile"
)

// The mound is 5,278 gp and each hut 1,661, so 10 workers take 166 days over the first phase.
const hutThenMotte = `{"keepwright": 2, "crew": 10,
	"terrain": [{"type": "mound", "name": "Motte", "outline": {"circle": [20, 20, 60]}, "height": 20, "slope": 30}],
	"schedule": {"phases": [{"structures": ["low"]}, {"structures": ["high"]}]},
	"structures": [
		{"id": "high", "type": "building", "outline": {"rect": [0, 0, 40, 40]}, "roof": {"type": "flat"},
		 "stories": [{"material": "hard-stone", "thickness": 5}]},
		{"id": "low", "type": "building", "outline": {"rect": [200, 0, 40, 40]}, "roof": {"type": "flat"},
		 "stories": [{"material": "hard-stone", "thickness": 5}]}]}`

func TestAMoundIsRaisedJustBeforeWhatStandsOnIt(t *testing.T) {
	d, err := keepfile.Decode([]byte(hutThenMotte))
	if err != nil {
		t.Fatal(err)
	}
	survey := takeoff.Measure(d)
	plan, err := schedule.Make(survey, costing.PriceSurvey(survey, costing.BasicFantasy(), nil))
	if err != nil {
		t.Fatal(err)
	}
	if first, second := plan.Phases[0].GP, plan.Phases[1].GP; first != 1661 || second != 5278+1661 {
		t.Errorf("the phases cost %d and %d, want 1,661 and 6,939", first, second)
	}
	// A hut is three tasks: walls, floor and roof.
	if task := plan.Tasks[3]; task.Structure != "Motte" || task.WorkerDays != 5278 || task.StartDay != 167 {
		t.Errorf("the fourth task is %+v", task)
	}
	for day, want := range map[int64]float64{100: 0, 166 + 264: 10, 800: 20} {
		if got := plan.On(day).Survey.Ground.At(geom.XY(20, 20)); math.Abs(got-want) > 0.05 {
			t.Errorf("on day %d the mound is %v' high, want %v'", day, got, want)
		}
	}
}
