package editor_test

import (
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/secrets"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/siege"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// palisade opens 400' of 10' timber, which costs 40 sections x 10 gp + 10% = 440 gp.
func palisade(t *testing.T) *edittest.Hand {
	t.Helper()
	h := edittest.Written(t, `"structures":[{"id":"old","type":"wall","name":"Palisade","closed":true,
		"path":[[0,0],[100,0],[100,100],[0,100]],"stories":[{"material":"wood","thickness":1}]}]`)
	h.WantTotal(440)
	return h
}

// chooseAt right-clicks a place and takes the line of the menu that starts with some words.
func chooseAt(t *testing.T, h *edittest.Hand, x, y float64, label string) {
	t.Helper()
	for _, action := range h.ActionsAt(h.Point(x, y)) {
		if strings.HasPrefix(action.Label, label) {
			action.Run()
			return
		}
	}
	t.Fatalf("the menu at %v, %v has no %q", x, y, label)
}

func TestRebuildingPaysForBothAndCountsOnlyTheNew(t *testing.T) {
	h := palisade(t)
	chooseAt(t, h, 30, 0, "Rebuild")
	h.WantTotal(440 + 3960) // The new wall is 40 sections x 90 gp + 10%.
	state := h.State()
	if state.Estimate.SHP != 1600 { // 400' x 10' x 5' x 160 lb is 1,600 tons.
		t.Errorf("there are %d shp, want 1600", state.Estimate.SHP)
	}
	if forts := siege.NewWorks(state.Survey, state.Estimate).Forts; len(forts) != 1 || forts[0].Source.ID == "old" {
		t.Errorf("the besiegers see %d forts", len(forts))
	}
	seen := secrets.ForPlayers(state.Survey).Design.Structures
	if len(seen) != 1 || seen[0].Replaces != nil {
		t.Errorf("the players see %+v", seen)
	}
	h.Undo()
	h.WantTotal(440)
}

func TestThePalisadeStandsUntilTheWallRisesWhateverThePhasesSay(t *testing.T) {
	h := palisade(t)
	chooseAt(t, h, 30, 0, "Rebuild")
	newID := h.Structure(1).ID
	d := *h.State().Design
	d.Schedule.Phases = []model.Phase{{Structures: []string{newID}}, {Structures: []string{"old"}}}
	plan, err := edittest.On(t, &d).Plan()
	if err != nil {
		t.Fatal(err)
	}
	for day, want := range map[int64]string{plan.Tasks[0].EndDay - 1: "old", plan.Tasks[1].StartDay + 1: newID} {
		if site := plan.On(day).Survey.Finished().Structures; len(site) != 1 || site[0].Source.ID != want {
			t.Errorf("on day %d there are %d structures, want only %s", day, len(site), want)
		}
	}
}

func TestCopyAndDeleteKeepReplacesRight(t *testing.T) {
	h := palisade(t)
	chooseAt(t, h, 30, 0, "Rebuild")
	chooseAt(t, h, 30, 0, "Rebuild")
	chooseAt(t, h, 30, 0, "Select what it replaces")
	h.Delete()
	if got := h.Structure(1).Replaces; !slices.Equal(got, []string{"old"}) {
		t.Fatalf("the last wall replaces %v", got)
	}
	h.SelectAll()
	h.Duplicate()
	h.WantTotal(2 * 4400)
	h.Pick(30, 0)
	h.Duplicate()
	replaced := map[string]int{}
	for _, s := range h.State().Design.Structures {
		for _, id := range s.Replaces {
			replaced[id]++
		}
	}
	if len(replaced) != 2 || replaced["old"] != 1 {
		t.Errorf("the replaced structures are %v", replaced)
	}
	h.Pick(30, 0)
	h.Set("Replaces", "Nothing")
	if h.State().Survey.Structure("old").Replaced {
		t.Error("the palisade is still replaced")
	}
}

func TestImpossibleReplacesAreRefusedByName(t *testing.T) {
	wall := func(id, replaces string) string {
		return `{"id":"` + id + `","name":"Wall ` + id + `","type":"wall","path":[[0,0],[9,0]],"replaces":["` +
			replaces + `"],"stories":[{"material":"wood","thickness":1}]}`
	}
	for want, walls := range map[string]string{
		`"Wall a" replaces "z", but no`:  wall("a", "z"),
		`"Wall a" cannot replace itself`: wall("a", "a"),
		`"Wall a" replaces "Wall b"`:     wall("a", "b") + "," + wall("b", "a"),
	} {
		_, err := keepfile.Decode([]byte(`{"keepwright":2,"structures":[` + walls + `]}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
