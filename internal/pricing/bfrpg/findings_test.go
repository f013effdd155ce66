package bfrpg_test

import (
	"slices"
	"testing"

	"keepwright/costing"
)

func TestFindingsAppearOnlyPastTheirLimit(t *testing.T) {
	const (
		soil    = `"site":{"foundation":"soil"}`
		bedrock = `"site":{"foundation":"bedrock"}`
		stairs  = `"fixtures":[{"type":"stairs","at":[20,20]}]`
		trap    = `"fixtures":[{"type":"trapdoor","at":[20,20]}]`
	)
	hut, twoStories := building(square, stone(10)), building(square, list(stone(10), stone(10)))
	gatehouse := building(rect(30, -20, 40, 40), stone(20, entrance(50, -20, 10, 10)))
	for _, c := range []struct{ name, code, found, clear, settings string }{
		{"1' rises 40'", "wall-too-thin", wall(line, timber(41)), wall(line, timber(40)), ""},
		{"stories above count, a roof does not", "wall-too-thin", building(square, list(stone(30), timber(31))), building(square, list(stone(30), timber(30)), `"roof":{"type":"slate"}`), bedrock},
		{"over 60'", "needs-bedrock", wall(line, stone(56), parapet), wall(line, stone(55), parapet), ""},
		{"over 40' on soil", "needs-foundation", wall(line, stone(41)), wall(line, stone(40)), soil},
		{"unless it needs bedrock", "needs-foundation", wall(line, stone(60)), wall(line, stone(61)), soil},
		{"thick brick", "not-in-table", wall(line, story(10, "brick", 10)), wall(line, story(10, "brick", 5)), ""},
		{"open to the sky", "no-roof", hut, building(square, stone(10), flat), ""},
		{"a window is no door", "no-way-in", building(square, stone(10, `"openings":[{"type":"window","at":[20,0]}]`)), building(square, stone(10, entrance(20, 0, 5, 8))), ""},
		{"a gatehouse serves its ward", "no-way-in", wall(ward, stone(10), closed), list(wall(ward, stone(10), closed), gatehouse), ""},
		{"stairs lead up", "no-stairs", twoStories, building(square, list(stone(10, stairs), stone(10))), ""},
		{"a trapdoor leads down", "no-stairs", building(square, list(stone(10, trap), stone(10))), building(square, list(stone(10), stone(10, trap))), ""},
		{"a stair turret serves", "no-stairs", twoStories, list(twoStories, building(rect(10, 10, 40, 40), stone(20, stairs))), ""},
		{"a jetty", "overhang", building(square, list(stone(10), stone(10, rect(0, 0, 45, 40)))), building(square, list(stone(10), stone(10, rect(0, 0, 35, 40)))), ""},
		{"a turret in the air", "unsupported", list(hut, building(square, stone(10), `"base":15`)), list(hut, building(square, stone(10), `"base":10`)), ""},
		{"wholly covered", "hidden", list(hut, twoStories), list(twoStories, hut), ""},
		{"8' from the wall", "stray-opening", building(square, stone(10, entrance(20, -8, 5, 8))), building(square, stone(10, entrance(20, -7, 5, 8))), ""},
		{"in a stretch that is taken", "stray-opening", list(wall(line, stone(10, entrance(50, 0, 5, 8))), gatehouse), list(wall(line, stone(10, entrance(10, 0, 5, 8))), gatehouse), ""},
		{"51 gp against 50", "over-budget", wall(`[[0,0],[102,0]]`, timber(5)), wall(line, timber(5)), `"budget_gp":50`},
	} {
		t.Run(c.code+"/"+c.name, func(t *testing.T) {
			for structures, want := range map[string]bool{c.found: true, c.clear: false} {
				findings := price(t, structures, c.settings).Findings
				if slices.ContainsFunc(findings, func(f costing.Finding) bool { return f.Code == c.code }) != want {
					t.Errorf("want found = %v, got %v", want, findings)
				}
			}
		})
	}
}

func TestWallWithNoPriceMarksTheEstimateIncomplete(t *testing.T) {
	e := price(t, wall(line, list(stone(10), story(10, "wood", 5)), `"id":"north"`, `"name":"North"`), "")
	// Only the stone is charged: 900 gp + 20%.
	if e.Complete || e.Total != 1080 || !e.Structures[0].Lines[1].Unpriced {
		t.Errorf("complete = %v, total = %d, lines = %+v", e.Complete, e.Total, e.Structures[0].Lines)
	}
	cause := []costing.Part{{StructureID: "north", Story: 2, Element: costing.Walls}}
	if len(e.Findings) != 1 || e.Findings[0].Advice || e.Findings[0].Structure != "North" || !slices.Equal(e.Findings[0].Parts, cause) {
		t.Errorf("findings are %#v, want one that points at the second course", e.Findings)
	}
}
