package schedule_test

import (
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/schedule"
	"keepwright/model"
	"keepwright/model/keepfile"
)

var book = costing.BasicFantasy()

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func open(t *testing.T, name string) *model.Design {
	d, err := keepfile.Load("../../../costing/testdata/cases/" + name + ".keep")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func plan(t rapid.TB, d *model.Design) *schedule.Plan {
	p, err := schedule.Make(takeoff.Measure(d), costing.Price(d, book))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSirPercyTakesTheBooks198Days(t *testing.T) {
	p := plan(t, open(t, "percy-book"))
	first, last := p.Tasks[0], p.Tasks[len(p.Tasks)-1]
	// The first walls are 7,800 + 60% of 39,296, which is 62.9 of the 198 days.
	if first.WorkerDays != 12480 || first.EndDay != 63 || last.Name != "Roof" || last.EndDay != 198 {
		t.Errorf("the tasks run from %+v to %+v", first, last)
	}
	// Seven months of 20 days, a winter of five, then 58 days.
	if len(p.Payments) != 10 || p.Payments[7].Month != 13 || p.Ends != "18 June, year 2" || p.Engineer != 7500 {
		t.Errorf("it ends on %s with payments %+v", p.Ends, p.Payments)
	}
	// The second floor is laid after (7,800 + 90 + 300 + 4,160 + 90) x 1.6 worker-days: 100.3 days.
	want := schedule.Milestone{Name: "First habitable story", Day: 101, Date: "1 September, year 1"}
	if p.Milestones[1] != want {
		t.Errorf("the milestones are %+v", p.Milestones)
	}
}

func TestEventsReplanTheRest(t *testing.T) {
	for name, c := range map[string]struct {
		events []model.Event
		days   int64
	}{
		"a delay": {
			events: []model.Event{{Type: model.Delay, Day: 90, Count: 10}},
			days:   208,
		},
		"overlapping delays": {
			events: []model.Event{
				{Type: model.Delay, Day: 95, Count: 10},
				{Type: model.Delay, Day: 90, Count: 10},
			},
			days: 213,
		},
		"a delay too late": {
			events: []model.Event{{Type: model.Delay, Day: 198, Count: 10}},
			days:   198,
		},
		// The smaller crew needs half of 786 days.
		"a smaller crew": {
			events: []model.Event{{Type: model.NewCrew, Day: 99, Count: 50}},
			days:   99 + 393,
		},
		"a useless crowd": {
			events: []model.Event{{Type: model.NewCrew, Day: 99, Count: 5000}},
			days:   198,
		},
		"days worked": {
			events: []model.Event{{Type: model.Worked, Day: 90, Count: 70}},
			days:   218,
		},
		"a delay, counted": {
			events: []model.Event{
				{Type: model.Delay, Day: 10, Count: 20},
				{Type: model.Worked, Day: 90, Count: 70},
			},
			days: 218,
		},
	} {
		d := open(t, "percy-book")
		d.Schedule.Events = c.events
		if got := plan(t, d).WorkingDays; got != c.days {
			t.Errorf("%s: %d days, want %d", name, got, c.days)
		}
	}
}

func TestEachPhaseHasItsOwnSquareRoot(t *testing.T) {
	d := open(t, "square-ward")
	d.Schedule.Phases = []model.Phase{{}, {StartDay: 141, Structures: []string{"s1"}}}
	p := plan(t, d)
	// The towers cost 9,620 (98 days) and the curtain 15,696 (125 days).
	if a, b := p.Phases[0], p.Phases[1]; a.GP != 9620 || a.EndDay != 98 || b.StartDay != 141 || b.EndDay != 265 {
		t.Errorf("the phases are %+v", p.Phases)
	}
	// The curtain's first course is 31 x 200 x 1.2 of its 15,696: 59.3 days in.
	at := slices.IndexFunc(p.Milestones, func(m schedule.Milestone) bool { return m.Name == "Walls closed" })
	if p.Milestones[at].Day != 200 {
		t.Errorf("the milestones are %+v", p.Milestones)
	}
}

func TestATurretWaitsForItsKeep(t *testing.T) {
	d := open(t, "too-tall")
	turret := d.Structures[0].Clone()
	turret.ID = "t"
	turret.Name = "Turret"
	turret.Base = d.Structures[0].Top()
	turret.Stories = turret.Stories[7:]
	d.Structures = append(d.Structures, turret)
	d.Schedule.Phases = []model.Phase{{Structures: []string{"t"}}, {Structures: []string{"s1"}}}
	if tasks := plan(t, d).Tasks; tasks[0].Structure != "Spire" || tasks[len(tasks)-1].Structure != "Turret" {
		t.Errorf("the tasks are %+v", tasks)
	}
}

func TestADeadlineGivesTheSmallestCrewOrIsImpossible(t *testing.T) {
	d := open(t, "percy-book")
	survey := takeoff.Measure(d)
	estimate := costing.Price(d, book)
	for deadline, want := range map[int64]int64{198: 198, 280: 141, 39296: 1} { // 39,296 / 140 is 280.7
		if got, err := schedule.CrewFor(survey, estimate, deadline); got != want {
			t.Errorf("by day %d: %d workers (%v), want %d", deadline, got, err, want)
		}
	}
	_, err := schedule.CrewFor(survey, estimate, 197)
	if err == nil || !strings.Contains(err.Error(), "before day 198") {
		t.Errorf("by day 197: %v", err)
	}
}

func TestACampaignsCalendar(t *testing.T) {
	// The season runs over the new year, and the start date is in the idle month.
	c := schedule.NewCalendar(model.Schedule{
		Calendar: model.Calendar{
			Months:        []string{"Thaw", "Sun", "Rain", "Frost"},
			SeasonOpens:   4,
			WorkingMonths: 3,
			DaysPerMonth:  30,
		},
		Start: model.Date{Year: 1207, Month: 3, Day: 9},
	}, pricing.Terms{DaysPerMonth: 20, MonthsPerYear: 7})
	for day, want := range map[int64]string{
		1:  "1 Frost, year 1207",
		31: "1 Thaw, year 1208",
		90: "30 Sun, year 1208",
		91: "1 Frost, year 1208",
	} {
		if got := c.Date(day); got != want {
			t.Errorf("day %d is %s, want %s", day, got, want)
		}
	}
}

func TestTheSiteOnADay(t *testing.T) {
	p := plan(t, open(t, "percy-book"))
	// By day 90, 17,862 gp is spent: 13,104 on the first story, and 71.5% of the
	// second's 6,656 of wall. That is 160' x 10' x 27.15' less the entrance, at 0.08 tons.
	site := p.On(90)
	if site.Spent != 17862 || site.Residents != 4 || site.SHP != 3315 || site.Heights() != "Keep 27.1'" {
		t.Errorf("on day 90: %+v, %s", site, site.Heights())
	}
	if end := p.On(198); end.SHP != 5120 || end.Residents != 25 || len(p.On(0).Survey.Structures) != 0 {
		t.Errorf("on the last day: %+v", end)
	}
}

func TestEverythingAddsUp(t *testing.T) {
	designs := []*model.Design{open(t, "round-ward"), open(t, "guildhouse"), open(t, "wizard-tower")}
	rapid.Check(t, func(t *rapid.T) {
		d := *rapid.SampledFrom(designs).Draw(t, "design")
		d.Crew = rapid.Int64Range(0, 400).Draw(t, "crew")
		d.Schedule.Start = model.Date{
			Month: rapid.Int64Range(1, 12).Draw(t, "month"),
			Day:   rapid.Int64Range(1, 25).Draw(t, "day"),
		}
		estimate := costing.Price(&d, book)
		if plain := plan(t, &d); plain.Tasks[len(plain.Tasks)-1].EndDay != estimate.WorkingDays {
			t.Fatalf("the last task ends on day %d, want %d", plain.WorkingDays, estimate.WorkingDays)
		}
		start := rapid.Int64Range(0, 300).Draw(t, "start")
		d.Schedule.Phases = []model.Phase{{}, {StartDay: start, Structures: []string{"s1"}}}
		for range rapid.IntRange(0, 4).Draw(t, "events") {
			day := rapid.Int64Range(1, 300).Draw(t, "on")
			d.Schedule.Events = append(d.Schedule.Events, model.Event{
				Type:  rapid.SampledFrom([]model.EventType{model.Delay, model.NewCrew, model.Worked}).Draw(t, "type"),
				Day:   day,
				Count: rapid.Int64Range(1, day).Draw(t, "count"),
			})
		}
		p := plan(t, &d)
		var work, paid, day int64
		for _, task := range p.Tasks {
			if task.StartDay < max(day, 1) || task.EndDay < task.StartDay {
				t.Fatalf("%+v does not follow day %d", task, day)
			}
			work += task.WorkerDays
			day = task.EndDay
		}
		tons := 0.0
		for _, pay := range p.Payments {
			paid += pay.GP
			tons += pay.Tons
		}
		if work != estimate.WorkerDays || paid != estimate.Total || day != p.WorkingDays ||
			math.Abs(tons-estimate.CargoTons.Float()) > 0.02 {
			t.Fatalf("%d worker-days, %d gp and %v tons by day %d; want %d and %v by day %d",
				work, paid, tons, day, estimate.Total, estimate.CargoTons.Float(), p.WorkingDays)
		}
	})
}

func TestOldWorkIsNotScheduledAndOtherCostsArePaidFirst(t *testing.T) {
	d := open(t, "percy-book")
	d.Structures[0].Stories[0].Standing = 100
	d.Extras = []model.Extra{{Name: "Land", GP: 50_000}}
	p := plan(t, d)
	// The first story's walls, floor and interior walls are (7,800 + 90 + 300) + 60% = 13,104.
	if p.WorkerDays != 39296-13104 || p.Tasks[0].Part.Story != 2 || p.Payments[0].GP < 50_000 {
		t.Errorf("%d worker-days, starting with %+v and a payment of %+v", p.WorkerDays, p.Tasks[0], p.Payments[0])
	}
}

func TestWithNoCurtainTheWallsCloseWithTheFirstBuilding(t *testing.T) {
	// The keep's first walls are 12,480 of 39,296 worker-days, which is 62.9 of the 198 days.
	if first := plan(t, open(t, "percy-book")).Milestones[0]; first.Name != "Walls closed" || first.Day != 63 {
		t.Errorf("the first milestone is %+v", first)
	}
}
