package bfrpg_test

import (
	"slices"
	"testing"
)

const (
	motte   = `{"type":"mound","outline":{"circle":[20,20,60]},"height":20,"slope":30}`
	hilltop = `{"type":"hill","outline":{"rect":[-100,-100,200,200]},"height":50,"slope":40}`
)

func terrain(features ...string) string { return `"terrain":[` + list(features...) + `]` }

func TestEarthIsPricedByVolume(t *testing.T) {
	const wizard = `"kind":"wizard-tower"`
	rampart := story(10, "earth", 15)
	for _, c := range []struct {
		name       string
		structures string
		settings   string
		total      int64
	}{
		{name: "131,947 cubic feet at 5 gp for 125", settings: terrain(motte), total: 5278},
		{name: "the site counts, and the kind does not", total: 10556,
			settings: list(terrain(motte), wizard, `"site":{"multiplier":2}`)},
		{name: "a hill adds nothing: 1,510 + 10%", structures: building(square, stone(10), flat),
			settings: terrain(hilltop), total: 1661},
		{name: "nor does a mound add height", structures: building(square, stone(10), flat),
			settings: terrain(motte), total: 1661 + 5278},
		{name: "a rampart of 120 cubes", structures: wall(hundredFeet, rampart), settings: wizard, total: 600},
		{name: "less an entrance of 12 cubes", total: 540,
			structures: wall(hundredFeet, story(10, "earth", 15, entrance(50, 0, 10, 10)))},
		{name: "a palisade on it: 600 and 100 + 20%", total: 720,
			structures: wall(hundredFeet, list(rampart, timber(10)))},
		{name: "its parapet is of wood: 600 and 50 + 10%", structures: wall(hundredFeet, rampart, parapet), total: 655},
	} {
		e := price(t, c.structures, c.settings)
		if e.Total != c.total || e.WorkerDays != c.total || !e.Complete || len(brokenRules(e)) > 0 {
			t.Errorf("%s: %d gp and %d worker-days, with %v; want %d",
				c.name, e.Total, e.WorkerDays, e.Findings, c.total)
		}
	}
}

func TestABuildingInWaterOrOverACliffHasAFinding(t *testing.T) {
	const lake = `{"type":"water","outline":{"rect":[300,0,100,100]}}`
	for x, want := range map[float64]string{80: "over-cliff", 280: "in-water", 0: ""} {
		var found []string
		for _, f := range price(t, building(rect(x, 0, 40, 40), stone(10), flat), terrain(hilltop, lake)).Findings {
			found = append(found, f.Code)
		}
		for _, code := range []string{"over-cliff", "in-water"} {
			if slices.Contains(found, code) != (code == want) {
				t.Errorf("at %v' the findings are %v, want %q", x, found, want)
			}
		}
	}
}
