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
		{"thick corners count once", building(rect(0, 0, 50, 50), story(10, "hard-stone", 10)), 16 * 260},
		{"thin walls take the outer face", building(square, timber(10)), 16 * 10},
		{"a circle is three diameters", building(circle, stone(10)), 9 * 90},
		// (1,200 outside - 500 inside) / 5 = 140'.
		{"a concave outline", building(`"outline":{"polygon":[[0,0],[40,0],[40,20],[20,20],[20,40],[0,40]]}`, stone(10)), 14 * 90},
		// 1.5 x 30' round, 20' + 20' + 30' straight, less two 5' corners.
		{"a D shape", building(dShape, stone(10)), (4.5 + 6) * 90},
		{"an open wall takes its centre line", wall(`[[0,0],[30,40],[30,65]]`, stone(10)), 7.5 * 90},
		{"a closed wall too", wall(ward, stone(10), closed), 30 * 90},
		{"an entrance is deducted", building(square, stone(10, entrance(20, 0, 10, 8))), (14 - 0.8) * 90},
		{"a door is free", building(square, stone(10, `"openings":[{"type":"door","at":[20,0]}]`)), 14 * 90},
		{"an entrance far from any wall is not", building(square, stone(10, entrance(20, 20, 10, 10))), 14 * 90},
		{"an entrance never makes a wall negative", wall(`[[0,0],[10,0]]`, stone(10, entrance(5, 0, 30, 10))), 0},
		// 40' + 40' + 30' between them.
		{"an open side", building(square, stone(10, `"sides":[{"at":[20,0],"open":true}]`)), 11 * 90},
		// The thicker side has both corners: 40', and 30' + 30' + 30' of the rest.
		{"a thicker side", building(square, stone(10, `"sides":[{"at":[20,0],"thickness":10}]`)), 4*260 + 9*90},
		{"one stretch in brick", wall(`[[0,0],[60,0],[100,0]]`, stone(10, `"sides":[{"at":[80,0],"material":"brick"}]`)), 6*90 + 4*50},
	})
}

func TestOverlapsCountOnce(t *testing.T) {
	tower := building(rect(80, -20, 40, 40), stone(30))
	// A turret on the square's corner covers 20' + 15' of its wall.
	corner := rect(-10, -10, 30, 30)
	checkCharges(t, costing.Walls, []charge{
		{"a curtain stops at a tower", list(wall(line, stone(10)), tower), 8 * 90},
		{"or pierces one behind it", list(tower, wall(line, stone(10))), (42 - 0.5) * 90},
		{"a hall borrows the curtain", list(building(square, stone(10)), wall(`[[-50,2.5],[90,2.5]]`, stone(10))), 10 * 90},
		{"a low turret cuts only to its top", list(building(square, stone(40)), building(corner, stone(15))), (56 - 3.5*1.5) * 90},
		{"a raised turret cuts only from its base", list(building(square, stone(40)), building(corner, stone(30), `"base":30`)), (56 - 3.5) * 90},
		{"a turret on the roof cuts no wall", list(building(square, stone(10)), building(corner, stone(10), `"base":10`)), 14 * 90},
		{"two in front take a stretch once", list(wall(line, stone(10)), tower, building(rect(70, -20, 40, 40), stone(10))), 7 * 90},
		{"an entrance goes with its stretch", list(wall(line, stone(10, entrance(90, 0, 10, 10))), tower), 8 * 90},
		{"an excavation cuts no wall", list(wall(line, stone(10)), pit(square, 10, "earth")), 10 * 90},
	})
	checkCharges(t, costing.Flooring, []charge{
		// The turret takes 15' x 15' of the ground floor only.
		{"a floor is cut at its own level", list(building(square, list(stone(10), stone(10))), building(corner, stone(10))), 67.5 + 90},
	})
	checkCharges(t, costing.Roofing, []charge{
		{"a lower neighbour leaves the roof", list(building(square, stone(20), flat), building(corner, stone(19))), 16 * 10},
		{"one as high cuts it", list(building(square, stone(20), flat), building(corner, stone(20))), 12 * 10},
		{"so does a turret on it", list(building(square, stone(20), flat), building(rect(0, 0, 20, 20), stone(10), `"base":20`)), 12 * 10},
	})
}

func TestFloorsTakeTheTrueAreaInsideTheWalls(t *testing.T) {
	checkCharges(t, costing.Flooring, []charge{
		{"a square", building(square, stone(10)), 90},
		{"a circle", building(circle, stone(10)), 31.416},                                                // pi x 10 x 10
		{"a D shape", building(dShape, stone(10)), 15.708 + 30},                                          // half that, and 20' x 15'
		{"out to an open side", building(square, stone(10, `"sides":[{"at":[20,0],"open":true}]`)), 105}, // 30' x 35'
		{"an attic", building(square, stone(10), `"roof":{"type":"slate","attic":{}}`), 90 + 90},
		{"none inside a curtain", wall(ward, stone(10), closed), 0},
	})
}

func TestRoofsAndLedgesTakeTheRoofRate(t *testing.T) {
	stepped := building(square, list(stone(10), stone(10, rect(0, 0, 40, 20))), `"roof":{"type":"slate"}`)
	checkCharges(t, costing.Roofing, []charge{
		{"none", building(square, stone(10)), 0},
		{"thatch", building(square, stone(10), `"roof":{"type":"thatch"}`), 16 * 10},
		{"shingle", building(square, stone(10), `"roof":{"type":"wood-shingle"}`), 16 * 20},
		{"slate, on the top story's outline", stepped, 8 * 40},
	})
	checkCharges(t, costing.Ledge, []charge{
		{"a step-back", stepped, 4.5 * 40}, // 30' x 15'
		{"thinner walls leave none", building(square, list(stone(10), timber(10)), flat), 0},
	})
}

func TestParapetsTakeTheThinRateOfTheTopStory(t *testing.T) {
	checkCharges(t, costing.Parapet, []charge{
		{"a building's outer face", building(square, list(stone(10), story(10, "brick", 5)), parapet), 8 * 20},
		{"three diameters", building(circle, stone(10), parapet), 4.5 * 40},
		{"a wall's centre line", wall(line, stone(20), parapet), 5 * 40},
		{"less a tower as high", list(wall(line, stone(20), parapet), building(rect(80, -20, 40, 40), stone(20))), 4 * 40},
		{"but not a lower one", list(wall(line, stone(20), parapet), building(rect(80, -20, 40, 40), stone(10))), 5 * 40},
	})
}

func TestInteriorWallsCountOnceInsideTheFloor(t *testing.T) {
	with := func(partitions string) string { return building(square, stone(10, `"partitions":[`+partitions+`]`)) }
	checkCharges(t, costing.Partitions, []charge{
		{"clipped to the floor", with(`{"path":[[-20,20],[60,20]]}`), 3 * 10},
		{"drawn twice", with(`{"path":[[5,20],[25,20]]},{"path":[[35,20],[15,20]]}`), 3 * 10},
		{"doubling back", with(`{"path":[[5,20],[25,20],[10,20]]}`), 2 * 10},
		{"crossing", with(`{"path":[[5,20],[35,20]]},{"path":[[20,5],[20,35]]}`), 6 * 10},
		{"of its own height and material", with(`{"path":[[5,20],[35,20]],"height":5,"material":"brick"}`), 1.5 * 20},
		{"as high as an attic's roof", building(square, stone(10), `"roof":{"type":"slate","height":15,"attic":{"partitions":[{"path":[[5,20],[35,20]]}]}}`), 4.5 * 10},
	})
}

// A figure is 5' cubes x worker-days.
func TestDiggingIsPricedByTheCube(t *testing.T) {
	room, half := rect(0, 0, 20, 20), rect(10, 0, 20, 20)
	checkCharges(t, costing.Digging, []charge{
		{"earth", pit(room, 10, "earth"), 32 * 5},
		{"soft stone", pit(room, 10, "soft-stone"), 32 * 10},
		{"hard stone, unskilled", pit(room, 10, "hard-stone", `"miners":"unskilled"`), 32 * 20 * 2},
		{"less a shallower pit", list(pit(room, 10, "earth"), pit(half, 5, "earth")), (32 - 8) * 5},
		{"less a deeper pit", list(pit(room, 10, "earth"), pit(half, 30, "earth")), (32 - 16) * 5},
		{"not less a pit below", list(pit(room, 10, "earth"), pit(half, 10, "earth", `"base":-10`)), 32 * 5},
		{"not less a building", list(pit(room, 10, "earth"), building(square, stone(10))), 32 * 5},
		// 150' and 300' of centre line x 10' x 5'.
		{"a ditch along a path", pit(`"path":[[0,0],[100,0],[100,50]],"width":10`, 5, "earth"), 60 * 5},
		{"a closed moat", pit(`"path":`+ward+`,"width":10,"use":"moat"`, 5, "earth", closed), 120 * 5},
	})
}
