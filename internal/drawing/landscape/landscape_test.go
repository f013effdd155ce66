package landscape

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model/keepfile"
)

const (
	hut = `"structures": [{"type": "building", "outline": {"rect": [0, 0, 40, 40]},
		"stories": [{"height": 10, "material": "wood", "thickness": 1}]}], `
	forest = `{"type": "woods", "outline": {"rect": [-5000, -5000, 10000, 10000]}}`
	road   = `{"type": "road", "path": [[100, -200], [100, 200]], "width": 8}`
)

func surveyOf(t *testing.T, fields string) *takeoff.Survey {
	t.Helper()
	design, err := keepfile.Decode([]byte(`{"keepwright": 2, "name": "Test", ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return takeoff.Measure(design)
}

func TestExtent(t *testing.T) {
	for fields, want := range map[string]geom.Box{
		hut + `"terrain": []`:               geom.Rect(0, 0, 40, 40),
		hut + `"terrain": [` + forest + `]`: geom.Rect(-25, -25, 90, 90),
		hut + `"terrain": [` + road + `]`:   geom.Rect(0, 0, 40, 40),
		`"terrain": [` + road + `]`:         geom.Rect(96, -200, 8, 400),
	} {
		if got := Extent(surveyOf(t, fields)); got != want {
			t.Errorf("%s: got %v, want %v", fields, got, want)
		}
	}
}

func TestTreesKeepOffBuildingsAndRoadsAndOtherwiseStayPut(t *testing.T) {
	survey := surveyOf(t, hut+`"terrain": [`+forest+`, `+road+`]`)
	wood := survey.Ground.Features[0].Top
	box := geom.Rect(-150, -150, 300, 300)
	all := Trees(wood, box, TreeSpacing, nil)
	left := Trees(wood, box, TreeSpacing, Clearings(survey, box))
	if len(left) < 250 || len(left) >= len(all) {
		t.Fatalf("%d of %d trees are left", len(left), len(all))
	}
	cleared := geom.Region{geom.Rect(0, 0, 40, 40).Ring(), geom.Rect(96, -200, 8, 400).Ring()}
	for _, tree := range left {
		if cleared.Near(tree.At, tree.Radius) || !slices.Contains(all, tree) {
			t.Errorf("a tree stands at %v", tree.At)
		}
	}
}

func TestARoadBridgesAStreamAndFordsALake(t *testing.T) {
	lane := surveyOf(t, `"terrain": [`+road+`]`).Ground.Features[0]
	decks := Bridges(lane, geom.Region{geom.Rect(0, 0, 200, 20).Ring()})
	if len(decks) != 1 || decks[0].A.Dist(geom.XY(100, -4)) > geom.Eps || decks[0].B.Dist(geom.XY(100, 24)) > geom.Eps {
		t.Errorf("the decks over 20' of water are %v", decks)
	}
	if decks := Bridges(lane, geom.Region{geom.Rect(0, 0, 200, 100).Ring()}); len(decks) > 0 {
		t.Errorf("the decks over 100' of water are %v", decks)
	}
}
