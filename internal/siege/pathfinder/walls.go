package pathfinder

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
	"keepwright/model"
)

// Wall is a row of the wall table, or a wall made from one.
type Wall struct {
	ID       string  `json:"id"`
	Inches   float64 `json:"inches"`
	Hardness int     `json:"hardness"`
	HP       int     `json:"hp"`
	PerInch  int     `json:"hp_per_inch"`
	// SP are the structural points at which it is damaged, breached and destroyed.
	SP      [3]int `json:"sp"`
	BreakDC int    `json:"break_dc"`
	ClimbDC int    `json:"climb_dc"`
	// Stuff is stone or metal, where that matters to an attack.
	Stuff   string `json:"stuff"`
	Reading string `json:"reading"`
}

// Rows lists the wall table's rows.
func Rows() (ids []string) {
	for _, row := range rules().Walls {
		ids = append(ids, row.ID)
	}
	return ids
}

// Row returns a row of the wall table.
func Row(id string) Wall { return rules().Walls[max(slices.Index(Rows(), id), 0)] }

// TypeOf returns how a design counts a material, with its row filled in.
func TypeOf(d *model.Design, material string) model.WallType {
	t := model.WallType{Material: material}
	if i := slices.IndexFunc(d.Defense.Walls, func(t model.WallType) bool { return t.Material == material }); i >= 0 {
		t = d.Defense.Walls[i]
	}
	t.Row = cmp.Or(t.Row, rules().UsualRows[siege.Kin(d, material)])
	return t
}

// WallOf returns a section's row, scaled to its thickness and with any magical treatment.
func WallOf(w *siege.Works, s *siege.Section) Wall {
	t := TypeOf(w.Survey.Design, s.Material)
	wall, scale := Row(t.Row), 1.0
	if wall.Inches > 0 {
		scale = 12 * s.Thickness.Feet() / wall.Inches
	}
	scaled := func(n int) int { return int(math.Round(float64(n) * scale)) }
	wall.HP, wall.SP = max(scaled(wall.HP), 1), [3]int{scaled(wall.SP[0]), scaled(wall.SP[1]), max(scaled(wall.SP[2]), 1)}
	wall.BreakDC += 5 * max(int(math.Floor(math.Log2(scale)+1e-9)), 0)
	if t.CasterLevel > 0 {
		wall.Hardness, wall.HP, wall.SP = 2*wall.Hardness, max(2*wall.HP, wall.HP+50), [3]int{2 * wall.SP[0], 2 * wall.SP[1], 2 * wall.SP[2]}
		if wall.BreakDC > 0 {
			wall.BreakDC += 20
		}
	}
	return wall
}

func (Game) Rate(w *siege.Works, s *siege.Section) siege.Rating {
	wall := WallOf(w, s)
	text := fmt.Sprintf("%s hp, hardness %d, SP %d/%d/%d", humanize.Int(int64(wall.HP)), wall.Hardness, wall.SP[0], wall.SP[1], wall.SP[2])
	if wall.BreakDC > 0 {
		text += fmt.Sprintf(", break DC %d, climb DC %d", wall.BreakDC, wall.ClimbDC)
	}
	return siege.Rating{HP: wall.HP, Hardness: wall.Hardness, SP: wall.SP[:], BreakDC: wall.BreakDC, Strength: float64(wall.HP), Text: text}
}

// Hit points, structural points and successful break checks are kept apart.
const hpPool, spPool, breakPool = 0, 1, 2

// The conditions, by stage.
var conditions = []string{"", "damaged", "breached", "destroyed"}

const damaged, breached, destroyed = 1, 2, 3

// thresholds returns the damage in a pool that brings each stage. No damage never does.
func (w Wall) thresholds(pool int) [3]int {
	return [3][3]int{{(w.HP + 1) / 2, w.HP, 2 * w.HP}, {max(w.SP[0], 1), max(w.SP[1], 1), w.SP[2]}, {1, 2, 3}}[pool]
}

func (w Wall) stage(taken siege.Damage) (stage int) {
	for pool, amount := range taken {
		for i, threshold := range w.thresholds(pool) {
			if amount >= threshold {
				stage = max(stage, i+1)
			}
		}
	}
	return stage
}

// stageOf counts a neighbour's condition as one stage less, and no further.
func stageOf(f *siege.Field, s *siege.Section) int {
	own := func(s *siege.Section) int {
		if s == nil || f.Damage(s.Key) == (siege.Damage{}) {
			return 0
		}
		return WallOf(f.Works, s).stage(f.Damage(s.Key))
	}
	return max(own(s), own(s.Above)-1, own(s.Below)-1, own(s.Left)-1, own(s.Right)-1)
}

// State counts the three stages as a quarter, a half and all of a repair.
func (Game) State(f *siege.Field, s *siege.Section) siege.State {
	wall, taken, stage := WallOf(f.Works, s), f.Damage(s.Key), stageOf(f, s)
	lost := max([]float64{0, 0.25, 0.5, 1}[stage], float64(taken[hpPool])/float64(2*wall.HP), float64(taken[spPool])/float64(wall.SP[2]))
	state := siege.State{Name: conditions[stage], Lost: min(lost, 1), Open: stage >= breached}
	if !state.Open {
		state.Left = fmt.Sprint(wall.thresholds(spPool)[1] - taken[spPool])
	}
	return state
}

func afterHit(t *siege.Turn) {
	switch stage := stageOf(t.Field, t.Target); {
	case conditions[stage] == t.Before.Name:
	case stage == damaged:
		t.Say("Its AC, hardness and break DC fall by 2.")
	case stage == breached:
		t.Say("It gives cover but no longer total cover, and the sections around it count as damaged.")
	case stage == destroyed:
		t.Say("It collapses on those within, and the sections around it count as breached.")
	}
}
