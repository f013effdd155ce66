package generate

import (
	"keepwright/internal/design/humanize"
	"keepwright/internal/generate/fitout"
)

// style is a kind of stronghold, with its grades from the humblest up.
type style struct {
	id, kind string
	titles   []string
	draw     func(*sketch)
	grades   []grade
}

// grade is how grand a design is, and its sizes in feet before scaling.
type grade struct {
	// side, stories and walls are the main building's.
	side    float64
	stories int
	walls   fitout.Walls
	// extras is how many lesser buildings it has.
	extras int
	// ward is the width of its walled yard, or 0; round a main building with wings,
	// it is how much wider than they are. The rest describe that yard's defenses.
	ward, height float64
	curtain      fitout.Walls
	tower        float64
	gatehouse    bool
	moat         float64
}

func walls(material string, thickness float64) fitout.Walls {
	return fitout.Walls{Material: material, Thickness: thickness}
}

var (
	wood                         = walls("wood", 1)
	brick1, brick5               = walls("brick", 1), walls("brick", 5)
	soft1, soft5, soft10         = walls("soft-stone", 1), walls("soft-stone", 5), walls("soft-stone", 10)
	hard1, hard5, hard10, hard15 = walls("hard-stone", 1), walls("hard-stone", 5), walls("hard-stone", 10), walls("hard-stone", 15)
	none                         fitout.Walls
)

// Each row is: side, stories, walls, extras; ward, height, curtain, tower, gatehouse, moat.
var styles = []style{
	{"tower", "wizard-tower", []string{"Tower", "Spire"}, (*sketch).wizardsTower, []grade{
		{20, 3, brick1, 0, 0, 0, none, 0, false, 0},
		{20, 4, soft1, 1, 0, 0, none, 0, false, 0},
		{20, 4, hard1, 2, 0, 0, none, 0, false, 0},
		{20, 4, soft5, 0, 0, 0, none, 0, false, 0},
		{25, 4, soft5, 1, 0, 0, none, 0, false, 0},
		{25, 5, soft5, 1, 0, 0, none, 0, false, 0},
		{25, 6, soft5, 2, 0, 0, none, 0, false, 0},
		{30, 6, hard5, 2, 0, 0, none, 0, false, 0},
		{40, 7, hard5, 2, 0, 0, none, 0, false, 0},
		{40, 8, hard10, 2, 0, 0, none, 0, false, 0},
		{45, 8, hard10, 3, 0, 0, none, 0, false, 0},
		{50, 9, hard10, 3, 0, 0, none, 0, false, 0},
		{50, 10, hard15, 3, 0, 0, none, 0, false, 0},
		{55, 10, hard15, 3, 80, 20, hard5, 0, false, 0},
		{60, 10, hard15, 3, 100, 20, hard10, 25, true, 20},
	}},
	{"keep", "castle", []string{"Keep", "Hold"}, (*sketch).keep, []grade{
		{25, 2, brick5, 0, 0, 0, none, 0, false, 0},
		{25, 3, brick5, 0, 0, 0, none, 0, false, 0},
		{25, 3, soft5, 1, 0, 0, none, 0, false, 0},
		{30, 3, soft5, 1, 0, 0, none, 0, false, 0},
		{30, 4, soft5, 1, 0, 0, none, 0, false, 0},
		{35, 4, hard5, 1, 0, 0, none, 0, false, 0},
		{35, 4, hard5, 2, 0, 0, none, 0, false, 0},
		{40, 5, hard5, 2, 0, 0, none, 0, false, 0},
		{50, 5, hard10, 2, 0, 0, none, 0, false, 0},
		{55, 6, hard10, 2, 0, 0, none, 0, false, 0},
		{60, 7, hard10, 2, 0, 0, none, 0, false, 0},
		{60, 8, hard10, 3, 80, 20, soft5, 0, false, 0},
		{65, 8, hard10, 4, 90, 20, hard10, 30, true, 0},
		{80, 9, hard15, 5, 100, 30, hard10, 35, true, 25},
	}},
	{"motte-and-bailey", "castle", []string{"Motte", "Mount"}, (*sketch).motteAndBailey, []grade{
		{15, 2, wood, 1, 70, 10, wood, 0, false, 10},
		{20, 3, wood, 2, 90, 10, wood, 0, false, 10},
		{25, 3, soft5, 3, 105, 10, wood, 0, false, 10},
		{25, 4, soft5, 4, 120, 20, wood, 0, true, 10},
		{30, 4, soft5, 5, 135, 20, wood, 0, true, 15},
		{30, 4, soft5, 4, 135, 10, soft5, 0, true, 15},
		{35, 4, hard5, 5, 145, 20, soft5, 0, true, 15},
		{35, 5, hard5, 5, 160, 20, soft5, 20, true, 20},
		{50, 6, hard10, 6, 190, 20, hard5, 25, true, 25},
		{60, 7, hard10, 7, 230, 30, hard10, 30, true, 30},
	}},
	{"castle", "castle", []string{"Castle"}, (*sketch).castle, []grade{
		{20, 2, soft1, 1, 70, 10, soft1, 10, false, 0},
		{25, 3, soft1, 2, 80, 20, soft1, 15, false, 0},
		{25, 3, brick5, 1, 85, 10, brick5, 20, false, 0},
		{30, 3, soft5, 2, 100, 10, soft5, 20, false, 0},
		{30, 4, soft5, 2, 105, 20, soft5, 20, false, 0},
		{30, 4, soft5, 3, 120, 20, soft5, 20, true, 0},
		{35, 4, hard5, 3, 130, 20, soft5, 25, true, 15},
		{40, 5, hard5, 4, 145, 30, hard5, 25, true, 15},
		{45, 6, hard5, 5, 165, 30, soft10, 30, true, 20},
		{55, 6, hard10, 6, 195, 30, soft10, 30, true, 20},
		{60, 7, hard10, 7, 230, 40, hard10, 35, true, 25},
		{70, 8, hard10, 7, 270, 40, hard10, 45, true, 30},
		{85, 9, hard15, 7, 330, 50, hard15, 55, true, 35},
	}},
	{"concentric", "castle", []string{"Castle", "Citadel"}, (*sketch).concentric, []grade{
		{0, 0, soft1, 1, 65, 20, soft1, 15, false, 0},
		{0, 0, hard1, 2, 80, 20, hard1, 15, true, 0},
		{0, 0, brick5, 2, 85, 20, brick5, 20, false, 0},
		{0, 0, soft5, 3, 105, 20, soft5, 20, true, 0},
		{0, 0, soft5, 3, 120, 30, soft5, 25, true, 15},
		{35, 5, hard5, 3, 135, 30, hard5, 25, true, 15},
		{40, 6, hard5, 4, 155, 30, soft10, 30, true, 20},
		{45, 6, hard5, 5, 175, 40, hard10, 30, true, 20},
		{50, 7, hard10, 6, 195, 40, hard10, 35, true, 25},
		{60, 8, hard10, 7, 230, 40, hard10, 45, true, 30},
		{75, 9, hard15, 7, 280, 50, hard15, 55, true, 35},
	}},
	{"temple", "temple", []string{"Temple", "Abbey", "Minster"}, (*sketch).temple, []grade{
		{20, 1, soft1, 1, 0, 0, none, 0, false, 0},
		{25, 1, hard1, 2, 0, 0, none, 0, false, 0},
		{25, 1, soft5, 2, 0, 0, none, 0, false, 0},
		{30, 2, soft5, 2, 0, 0, none, 0, false, 0},
		{30, 2, hard5, 3, 0, 0, none, 0, false, 0},
		{35, 2, hard5, 4, 0, 0, none, 0, false, 0},
		{40, 3, hard5, 4, 0, 0, none, 0, false, 0},
		{50, 4, hard5, 4, 0, 0, none, 0, false, 0},
		{55, 4, hard10, 5, 70, 10, soft5, 0, false, 0},
		{65, 5, hard10, 6, 80, 20, hard5, 25, true, 0},
	}},
	{"guildhouse", "guildhouse", []string{"Guildhall", "House", "Exchange"}, (*sketch).guildhouse, []grade{
		{20, 2, wood, 0, 0, 0, none, 0, false, 0},
		{25, 2, brick1, 1, 0, 0, none, 0, false, 0},
		{25, 3, brick1, 2, 0, 0, none, 0, false, 0},
		{30, 3, soft1, 3, 0, 0, none, 0, false, 0},
		{30, 4, hard1, 3, 0, 0, none, 0, false, 0},
		{35, 4, brick5, 3, 0, 0, none, 0, false, 0},
		{40, 4, soft5, 3, 0, 0, none, 0, false, 0},
		{45, 5, hard5, 3, 0, 0, none, 0, false, 0},
		{50, 6, hard5, 4, 70, 10, soft5, 0, false, 0},
		{60, 6, hard10, 5, 80, 20, hard5, 25, true, 0},
	}},
	{"fort", "castle", []string{"Fort", "Stockade", "Post"}, (*sketch).fort, []grade{
		{0, 0, wood, 2, 70, 10, wood, 10, false, 0},
		{0, 0, wood, 3, 80, 20, wood, 15, false, 0},
		{0, 0, wood, 4, 90, 20, wood, 15, false, 10},
		{25, 3, wood, 5, 120, 20, wood, 15, true, 10},
		{30, 4, wood, 7, 150, 20, wood, 20, true, 15},
		{30, 3, brick5, 5, 130, 10, brick5, 20, true, 10},
		{30, 4, brick5, 6, 145, 20, brick5, 20, true, 10},
		{35, 4, soft5, 7, 170, 20, soft5, 25, true, 15},
		{40, 5, hard5, 8, 200, 30, hard5, 30, true, 20},
		{50, 6, hard10, 8, 240, 30, hard10, 35, true, 20},
	}},
}

// Styles lists the styles' IDs.
func Styles() (ids []string) {
	for _, s := range styles {
		ids = append(ids, s.id)
	}
	return ids
}

func (s style) noun() string {
	if s.id == "concentric" {
		return "concentric castle"
	}
	return humanize.Plain(s.id)
}
