package catalogue

import (
	"slices"
	"testing"

	"keepwright/model"
)

func TestEveryEntryHasItsOwnKeywordANameAndASize(t *testing.T) {
	if len(openingsByType) != len(Openings()) || len(fixturesByType) != len(Fixtures()) {
		t.Error("two entries share a keyword")
	}
	for _, o := range Openings() {
		if o.Type == "" || o.Name == "" || o.Width <= 0 || o.Height <= 0 {
			t.Errorf("the opening %+v is incomplete", o)
		}
	}
	for _, f := range Fixtures() {
		if f.Type == "" || f.Name == "" || f.Width <= 0 || f.Length <= 0 {
			t.Errorf("the fixture %+v is incomplete", f)
		}
		if !slices.Contains([]Direction{"", Up, Down}, f.Leads) {
			t.Errorf("%s leads %q, want up or down", f.Type, f.Leads)
		}
		if f.Round && f.Width != f.Length {
			t.Errorf("%s is round, but its width and length differ", f.Type)
		}
	}
}

// A file that leaves out a size relies on these, so changing one would change users' designs.
func TestUsualSizesAreThoseThatFilesRelyOn(t *testing.T) {
	for keyword, want := range map[model.OpeningType][2]float64{
		model.Entrance: {10, 10}, model.Door: {3, 7}, model.DoubleDoor: {6, 8}, model.SecretDoor: {3, 7},
		model.Window: {3, 4}, model.Slit: {0.5, 4}, model.Gate: {10, 10}, model.Portcullis: {10, 10},
		model.Drawbridge: {10, 10},
	} {
		entry := OpeningOf(keyword)
		if got := [2]float64{entry.Width.Feet(), entry.Height.Feet()}; got != want {
			t.Errorf("%s measures %v, want %v", keyword, got, want)
		}
	}
	for keyword, want := range map[model.FixtureType][2]float64{
		model.Stairs: {5, 10}, model.SpiralStairs: {6, 6}, model.Trapdoor: {3, 3}, model.Well: {5, 5},
		model.Fireplace: {6, 3}, model.Engine: {6, 8}, model.Label: {4, 4},
	} {
		entry := FixtureOf(keyword)
		if got := [2]float64{entry.Width.Feet(), entry.Length.Feet()}; got != want {
			t.Errorf("%s measures %v, want %v", keyword, got, want)
		}
	}
}

func TestEntriesSayWhatTheyAre(t *testing.T) {
	if OpeningOf(model.Window).Passage || OpeningOf(model.Slit).Passage || !OpeningOf(model.SecretDoor).Passage {
		t.Error("people pass through a secret door, and not through a window or a slit")
	}
	if FixtureOf(model.SpiralStairs).Leads != Up || FixtureOf(model.Trapdoor).Leads != Down {
		t.Error("stairs lead up, and a trapdoor leads down")
	}
	if offered := FixtureTypes(); slices.Contains(offered, model.Engine) || !slices.Contains(offered, model.Well) {
		t.Errorf("the fixture tool offers %v, want a well and no engine", offered)
	}
	if unknown := OpeningOf("cat-flap"); unknown != (Opening{}) {
		t.Errorf("an unknown keyword gave %+v", unknown)
	}
}
