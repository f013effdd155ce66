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
	hut := building(square, stone(10))
	twoStories := building(square, list(stone(10), stone(10)))
	gatehouse := building(rect(30, -20, 40, 40), stone(20, entrance(50, -20, 10, 10)))
	passage := `"openings":[{"type":"gate","at":[50,-20]},{"type":"gate","at":[50,20]}]`
	turretDoors := `"openings":[{"type":"door","at":[10,20]}]`
	// The finding must appear for the structures in "found", and must not for those in "clear".
	for _, c := range []struct{ name, code, found, clear, settings string }{
		{name: "1' rises 40'", code: "wall-too-thin", found: wall(line, timber(41)), clear: wall(line, timber(40))},
		{
			name:     "stories above count, a roof does not",
			code:     "wall-too-thin",
			found:    building(square, list(stone(30), timber(31))),
			clear:    building(square, list(stone(30), timber(30)), `"roof":{"type":"slate"}`),
			settings: bedrock,
		},
		{
			name:  "over 60'",
			code:  "needs-bedrock",
			found: wall(line, stone(56), parapet),
			clear: wall(line, stone(55), parapet),
		},
		{
			name:     "over 40' on soil",
			code:     "needs-foundation",
			found:    wall(line, stone(41)),
			clear:    wall(line, stone(40)),
			settings: soil,
		},
		{
			name:     "unless it needs bedrock",
			code:     "needs-foundation",
			found:    wall(line, stone(60)),
			clear:    wall(line, stone(61)),
			settings: soil,
		},
		{
			name:  "thick brick",
			code:  "not-in-table",
			found: wall(line, story(10, "brick", 10)),
			clear: wall(line, story(10, "brick", 5)),
		},
		{name: "open to the sky", code: "no-roof", found: hut, clear: building(square, stone(10), flat)},
		{
			name:  "a window is no door",
			code:  "no-way-in",
			found: building(square, stone(10, `"openings":[{"type":"window","at":[20,0]}]`)),
			clear: building(square, stone(10, entrance(20, 0, 5, 8))),
		},
		{
			name:  "a gatehouse serves its ward",
			code:  "no-way-in",
			found: wall(ward, stone(10), closed),
			clear: list(wall(ward, stone(10), closed), building(rect(30, -20, 40, 40), stone(20, passage))),
		},
		{
			name:  "stairs lead up",
			code:  "no-stairs",
			found: twoStories,
			clear: building(square, list(stone(10, stairs), stone(10))),
		},
		{
			name:  "a trapdoor leads down",
			code:  "no-stairs",
			found: building(square, list(stone(10, trap), stone(10))),
			clear: building(square, list(stone(10), stone(10, trap))),
		},
		{
			name:  "a stair turret serves",
			code:  "no-stairs",
			found: twoStories,
			clear: list(twoStories, building(rect(10, 10, 40, 40), list(stone(10, stairs), stone(10, turretDoors)))),
		},
		{
			name:  "a jetty",
			code:  "overhang",
			found: building(square, list(stone(10), stone(10, rect(0, 0, 45, 40)))),
			clear: building(square, list(stone(10), stone(10, rect(0, 0, 35, 40)))),
		},
		{
			name:  "a turret in the air",
			code:  "unsupported",
			found: list(hut, building(square, stone(10), `"base":15`)),
			clear: list(hut, building(square, stone(10), `"base":10`)),
		},
		{name: "wholly covered", code: "hidden", found: list(hut, twoStories), clear: list(twoStories, hut)},
		{
			name:  "8' from the wall",
			code:  "stray-opening",
			found: building(square, stone(10, entrance(20, -8, 5, 8))),
			clear: building(square, stone(10, entrance(20, -7, 5, 8))),
		},
		{
			name:  "in a stretch that is taken",
			code:  "stray-opening",
			found: list(wall(line, stone(10, entrance(50, 0, 5, 8))), gatehouse),
			clear: list(wall(line, stone(10, entrance(10, 0, 5, 8))), gatehouse),
		},
		{
			name:     "51 gp against 50",
			code:     "over-budget",
			found:    wall(`[[0,0],[102,0]]`, timber(5)),
			clear:    wall(line, timber(5)),
			settings: `"budget_gp":50`,
		},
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
	if len(e.Findings) != 1 || e.Findings[0].Advice ||
		e.Findings[0].Structure != "North" || !slices.Equal(e.Findings[0].Parts, cause) {
		t.Errorf("findings are %#v, want one that points at the second course", e.Findings)
	}
}
