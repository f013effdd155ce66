package schedule_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/model"
	"keepwright/model/keepfile"
)

func TestABridgeWaitsOnlyForWhatHoldsItUp(t *testing.T) {
	const stories = `"stories":[{"height":30,"material":"hard-stone","thickness":5}]`
	d, err := keepfile.Decode([]byte(`{"keepwright":1,"name":"Bridge","structures":[
		{"id":"curtain","type":"wall","name":"Curtain","path":[[0,0],[200,0],[200,200],[0,200]],"closed":true,
			` + stories + `},
		{"id":"west","type":"building","name":"West","outline":{"rect":[50,50,30,30]},` + stories + `},
		{"id":"east","type":"building","name":"East","outline":{"rect":[100,50,30,30]},` + stories + `},
		{"id":"bridge","type":"building","name":"Bridge","base":20,"outline":{"rect":[80,60,20,10]},
			"stories":[{"height":10,"material":"wood","thickness":1}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for later, want := range map[string][]int{"curtain": {0}, "east": {2, 3}} {
		d.Schedule.Phases = []model.Phase{{}, {Structures: []string{later}}}
		if got := plan(t, d).Phases[1].Structures; !slices.Equal(got, want) {
			t.Errorf("with %s put off, the second phase holds structures %v, want %v", later, got, want)
		}
	}
}

func TestOnePhaseHoldingEverythingTakesAsLongAsNone(t *testing.T) {
	designs := []*model.Design{open(t, "round-ward"), open(t, "square-ward"), open(t, "percy-book")}
	rapid.Check(t, func(t *rapid.T) {
		d := *rapid.SampledFrom(designs).Draw(t, "design")
		d.Crew = rapid.Int64Range(0, 400).Draw(t, "crew")
		var all model.Phase
		for _, s := range rapid.Permutation(d.Structures).Draw(t, "order") {
			all.Structures = append(all.Structures, s.ID)
		}
		want := costing.Price(&d, book).WorkingDays
		for _, phases := range [][]model.Phase{nil, {all}, {{}, all}, {all, {StartDay: 9000}}} {
			d.Schedule.Phases = phases
			if got := plan(t, &d).WorkingDays; got != want {
				t.Fatalf("phases %v take %d days, want %d", phases, got, want)
			}
		}
	})
}

func TestDividingACrewsWorkGainsAndLosesNoDay(t *testing.T) {
	d := open(t, "square-ward")
	d.Schedule.Phases = []model.Phase{{}, {Structures: []string{"s1"}}}
	// The phases are 9,620 and 15,696 worker-days, and no crew here meets the square-root limit.
	for crew, want := range map[int64]int64{
		7:  3617, // 1,374.3 + 2,242.3 = 3,616.6
		27: 938,  // 356.3 + 581.3 = 937.6
		76: 333,  // 126.6 + 206.5 = 333.1
	} {
		d.Crew = crew
		if got := plan(t, d).WorkingDays; got != want {
			t.Errorf("%d workers take %d days, want %d", crew, got, want)
		}
	}
}
