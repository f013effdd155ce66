package bfrpg_test

import (
	"testing"

	"keepwright/costing"
)

// charge is what one element of the first structure should cost, before surcharges.
type charge struct {
	name, structures string
	gp               float64
}

func checkCharges(t *testing.T, element costing.Element, charges []charge) {
	t.Helper()
	for _, c := range charges {
		t.Run(c.name, func(t *testing.T) {
			got := 0.0
			for _, line := range price(t, c.structures, "").Structures[0].Lines {
				if line.Parts[0].Element == element {
					got += line.GP.Float()
				}
			}
			if !near(got, c.gp) {
				t.Errorf("%s: %v gp, want %v", element, got, c.gp)
			}
		})
	}
}

const (
	circle = `"outline":{"circle":[0,0,30]}`
	// dShape is a half circle 30' across on a 30' x 20' rectangle.
	dShape = `"outline":{"d_shape":[0,0,0,20,30]}`
	ward   = `[[0,0],[100,0],[100,50],[0,50]]`
	line   = `[[0,0],[100,0]]`
	closed = `"closed":true`
)

// Unless a comment says otherwise, a figure is sections x rate.
func TestWallsArePricedByRuleLength(t *testing.T) {
	checkCharges(t, costing.Walls, []charge{
		{
			name:       "thick corners count once",
			structures: building(rect(0, 0, 50, 50), story(10, "hard-stone", 10)),
			gp:         16 * 260,
		},
		{name: "thin walls take the outer face", structures: building(square, timber(10)), gp: 16 * 10},
		{name: "a circle is three diameters", structures: building(circle, stone(10)), gp: 9 * 90},
		// (1,200 outside - 500 inside) / 5 = 140'.
		{
			name: "a concave outline",
			structures: building(
				`"outline":{"polygon":[[0,0],[40,0],[40,20],[20,20],[20,40],[0,40]]}`,
				stone(10),
			),
			gp: 14 * 90,
		},
		// 1.5 x 30' round, 20' + 20' + 30' straight, less two 5' corners.
		{name: "a D shape", structures: building(dShape, stone(10)), gp: (4.5 + 6) * 90},
		{
			name:       "an open wall takes its centre line",
			structures: wall(`[[0,0],[30,40],[30,65]]`, stone(10)),
			gp:         7.5 * 90,
		},
		{name: "a closed wall too", structures: wall(ward, stone(10), closed), gp: 30 * 90},
		{
			name:       "an entrance is deducted",
			structures: building(square, stone(10, entrance(20, 0, 10, 8))),
			gp:         (14 - 0.8) * 90,
		},
		{
			name:       "a door is free",
			structures: building(square, stone(10, `"openings":[{"type":"door","at":[20,0]}]`)),
			gp:         14 * 90,
		},
		{
			name:       "an entrance far from any wall is not",
			structures: building(square, stone(10, entrance(20, 20, 10, 10))),
			gp:         14 * 90,
		},
		{
			name:       "an entrance never makes a wall negative",
			structures: wall(`[[0,0],[10,0]]`, stone(10, entrance(5, 0, 30, 10))),
			gp:         0,
		},
		// 40' + 40' + 30' between them.
		{
			name:       "an open side",
			structures: building(square, stone(10, `"sides":[{"at":[20,0],"open":true}]`)),
			gp:         11 * 90,
		},
		// The thicker side has both corners: 40', and 30' + 30' + 30' of the rest.
		{
			name:       "a thicker side",
			structures: building(square, stone(10, `"sides":[{"at":[20,0],"thickness":10}]`)),
			gp:         4*260 + 9*90,
		},
		{
			name:       "one stretch in brick",
			structures: wall(`[[0,0],[60,0],[100,0]]`, stone(10, `"sides":[{"at":[80,0],"material":"brick"}]`)),
			gp:         6*90 + 4*50,
		},
	})
}

func TestOverlapsCountOnce(t *testing.T) {
	tower := building(rect(80, -20, 40, 40), stone(30))
	// A turret on the square's corner covers 20' + 15' of its wall.
	corner := rect(-10, -10, 30, 30)
	checkCharges(t, costing.Walls, []charge{
		{name: "a curtain stops at a tower", structures: list(wall(line, stone(10)), tower), gp: 8 * 90},
		{name: "or pierces one behind it", structures: list(tower, wall(line, stone(10))), gp: (42 - 0.5) * 90},
		{
			name:       "a hall borrows the curtain",
			structures: list(building(square, stone(10)), wall(`[[-50,2.5],[90,2.5]]`, stone(10))),
			gp:         10 * 90,
		},
		{
			name:       "a low turret cuts only to its top",
			structures: list(building(square, stone(40)), building(corner, stone(15))),
			gp:         (56 - 3.5*1.5) * 90,
		},
		{
			name:       "a raised turret cuts only from its base",
			structures: list(building(square, stone(40)), building(corner, stone(30), `"base":30`)),
			gp:         (56 - 3.5) * 90,
		},
		{
			name:       "a turret on the roof cuts no wall",
			structures: list(building(square, stone(10)), building(corner, stone(10), `"base":10`)),
			gp:         14 * 90,
		},
		{
			name:       "two in front take a stretch once",
			structures: list(wall(line, stone(10)), tower, building(rect(70, -20, 40, 40), stone(10))),
			gp:         7 * 90,
		},
		{
			name:       "an entrance goes with its stretch",
			structures: list(wall(line, stone(10, entrance(90, 0, 10, 10))), tower),
			gp:         8 * 90,
		},
		{
			name:       "an excavation cuts no wall",
			structures: list(wall(line, stone(10)), pit(square, 10, "earth")),
			gp:         10 * 90,
		},
	})
	checkCharges(t, costing.Flooring, []charge{
		// The turret takes 15' x 15' of the ground floor only.
		{
			name:       "a floor is cut at its own level",
			structures: list(building(square, list(stone(10), stone(10))), building(corner, stone(10))),
			gp:         67.5 + 90,
		},
	})
	checkCharges(t, costing.Roofing, []charge{
		{
			name:       "a lower neighbour leaves the roof",
			structures: list(building(square, stone(20), flat), building(corner, stone(19))),
			gp:         16 * 10,
		},
		{
			name:       "one as high cuts it",
			structures: list(building(square, stone(20), flat), building(corner, stone(20))),
			gp:         12 * 10,
		},
		{
			name: "so does a turret on it",
			structures: list(
				building(square, stone(20), flat),
				building(rect(0, 0, 20, 20), stone(10), `"base":20`),
			),
			gp: 12 * 10,
		},
	})
}

func TestFloorsTakeTheTrueAreaInsideTheWalls(t *testing.T) {
	checkCharges(t, costing.Flooring, []charge{
		{name: "a square", structures: building(square, stone(10)), gp: 90},
		// The floor is pi x 10' x 10'.
		{name: "a circle", structures: building(circle, stone(10)), gp: 31.416},
		// The floor is half of that circle, and 20' x 15'.
		{name: "a D shape", structures: building(dShape, stone(10)), gp: 15.708 + 30},
		// The floor is 30' x 35'.
		{
			name:       "out to an open side",
			structures: building(square, stone(10, `"sides":[{"at":[20,0],"open":true}]`)),
			gp:         105,
		},
		{name: "an attic", structures: building(square, stone(10), `"roof":{"type":"slate","attic":{}}`), gp: 90 + 90},
		{name: "none inside a curtain", structures: wall(ward, stone(10), closed), gp: 0},
	})
}

func TestRoofsAndLedgesTakeTheRoofRate(t *testing.T) {
	stepped := building(square, list(stone(10), stone(10, rect(0, 0, 40, 20))), `"roof":{"type":"slate"}`)
	checkCharges(t, costing.Roofing, []charge{
		{name: "none", structures: building(square, stone(10)), gp: 0},
		{name: "thatch", structures: building(square, stone(10), `"roof":{"type":"thatch"}`), gp: 16 * 10},
		{name: "shingle", structures: building(square, stone(10), `"roof":{"type":"wood-shingle"}`), gp: 16 * 20},
		{name: "slate, on the top story's outline", structures: stepped, gp: 8 * 40},
	})
	checkCharges(t, costing.Ledge, []charge{
		// The ledge is 30' x 15'.
		{name: "a step-back", structures: stepped, gp: 4.5 * 40},
		{name: "thinner walls leave none", structures: building(square, list(stone(10), timber(10)), flat), gp: 0},
	})
}

func TestParapetsTakeTheThinRateOfTheTopStory(t *testing.T) {
	checkCharges(t, costing.Parapet, []charge{
		{
			name:       "a building's outer face",
			structures: building(square, list(stone(10), story(10, "brick", 5)), parapet),
			gp:         8 * 20,
		},
		{name: "three diameters", structures: building(circle, stone(10), parapet), gp: 4.5 * 40},
		{name: "a wall's centre line", structures: wall(line, stone(20), parapet), gp: 5 * 40},
		{
			name:       "less a tower as high",
			structures: list(wall(line, stone(20), parapet), building(rect(80, -20, 40, 40), stone(20))),
			gp:         4 * 40,
		},
		{
			name:       "but not a lower one",
			structures: list(wall(line, stone(20), parapet), building(rect(80, -20, 40, 40), stone(10))),
			gp:         5 * 40,
		},
	})
}

func TestInteriorWallsCountOnceInsideTheFloor(t *testing.T) {
	with := func(partitions string) string {
		return building(square, stone(10, `"partitions":[`+partitions+`]`))
	}
	checkCharges(t, costing.Partitions, []charge{
		{name: "clipped to the floor", structures: with(`{"path":[[-20,20],[60,20]]}`), gp: 3 * 10},
		{name: "drawn twice", structures: with(`{"path":[[5,20],[25,20]]},{"path":[[35,20],[15,20]]}`), gp: 3 * 10},
		{name: "doubling back", structures: with(`{"path":[[5,20],[25,20],[10,20]]}`), gp: 2 * 10},
		{name: "crossing", structures: with(`{"path":[[5,20],[35,20]]},{"path":[[20,5],[20,35]]}`), gp: 6 * 10},
		{
			name:       "of its own height and material",
			structures: with(`{"path":[[5,20],[35,20]],"height":5,"material":"brick"}`),
			gp:         1.5 * 20,
		},
		{
			name: "as high as an attic's roof",
			structures: building(
				square,
				stone(10),
				`"roof":{"type":"slate","height":15,"attic":{"partitions":[{"path":[[5,20],[35,20]]}]}}`,
			),
			gp: 4.5 * 10,
		},
	})
}

// A figure is 5' cubes x worker-days.
func TestDiggingIsPricedByTheCube(t *testing.T) {
	room := rect(0, 0, 20, 20)
	overHalf := rect(10, 0, 20, 20)
	checkCharges(t, costing.Digging, []charge{
		{name: "earth", structures: pit(room, 10, "earth"), gp: 32 * 5},
		{name: "soft stone", structures: pit(room, 10, "soft-stone"), gp: 32 * 10},
		{
			name:       "hard stone, unskilled",
			structures: pit(room, 10, "hard-stone", `"miners":"unskilled"`),
			gp:         32 * 20 * 2,
		},
		{
			name:       "less a shallower pit",
			structures: list(pit(room, 10, "earth"), pit(overHalf, 5, "earth")),
			gp:         (32 - 8) * 5,
		},
		{
			name:       "less a deeper pit",
			structures: list(pit(room, 10, "earth"), pit(overHalf, 30, "earth")),
			gp:         (32 - 16) * 5,
		},
		{
			name:       "not less a pit below",
			structures: list(pit(room, 10, "earth"), pit(overHalf, 10, "earth", `"base":-10`)),
			gp:         32 * 5,
		},
		{
			name:       "not less a building",
			structures: list(pit(room, 10, "earth"), building(square, stone(10))),
			gp:         32 * 5,
		},
		// 150' and 300' of centre line x 10' x 5'.
		{
			name:       "a ditch along a path",
			structures: pit(`"path":[[0,0],[100,0],[100,50]],"width":10`, 5, "earth"),
			gp:         60 * 5,
		},
		{
			name:       "a closed moat",
			structures: pit(`"path":`+ward+`,"width":10,"use":"moat"`, 5, "earth", closed),
			gp:         120 * 5,
		},
	})
}
