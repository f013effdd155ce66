// Package bfrpg is the siege game of Basic Fantasy.
package bfrpg

import (
	"fmt"
	"strings"
	"sync"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
	"keepwright/model"
)

type engine struct {
	ID     string     `json:"id"`
	GP     int64      `json:"gp"`
	Rounds int        `json:"rounds"`
	Attack int        `json:"attack"`
	Damage siege.Dice `json:"damage"`
	// Yards are the short, medium and long ranges; an engine with none stands at the wall.
	Yards []int `json:"yards"`
	Crew  int   `json:"crew"`
	// Bolts marks an engine that shoots bolts, which harm only wood, unless it is given stones.
	Bolts     bool `json:"bolts"`
	ShootsLow bool `json:"shoots_low"`
	Bores     bool `json:"bores"`
}

type table struct {
	RoundSeconds    int          `json:"round_seconds"`
	FirstAC         int          `json:"first_ac"`
	LeastAC         int          `json:"least_ac"`
	RangeModifiers  [3]int       `json:"range_modifiers"`
	High            model.Length `json:"high_feet"`
	HighModifier    int          `json:"high_modifier"`
	CollapseUp      int          `json:"collapse_up_percent"`
	CollapseDown    int          `json:"collapse_down_percent"`
	Parapet         int          `json:"parapet_modifier"`
	Slit            int          `json:"slit_modifier"`
	Dropped         siege.Dice   `json:"dropped_damage"`
	DroppedFrom     model.Length `json:"dropped_feet"`
	DroppedModifier int          `json:"dropped_modifier"`
	SowGP           float64      `json:"sow_gp"`
	SowAC           int          `json:"sow_ac"`
	Engines         []engine     `json:"engines"`
	Readings        []string     `json:"readings"`
}

var rules = sync.OnceValue(func() table { return siege.Load[table]("basic-fantasy-siege") })

// Game is Basic Fantasy.
type Game struct{}

func (Game) ID() string   { return "bfrpg" }
func (Game) Name() string { return "Basic Fantasy" }

// Rate gives a section as many hit points as its price in gp.
func (Game) Rate(w *siege.Works, s *siege.Section) siege.Rating {
	price, ok := w.Book.WallPrice(s.Material, s.Thickness)
	if !ok {
		return siege.Rating{Text: "not in the table"}
	}
	hp, hardness := int(w.Book.InGP(price)/model.One), int(w.Book.Material(s.Material).Hardness)
	return siege.Rating{HP: hp, Hardness: hardness, Strength: float64(hp), Text: fmt.Sprintf("%d hp, hardness %d", hp, hardness)}
}

func (g Game) State(f *siege.Field, s *siege.Section) siege.State {
	hp, taken := g.Rate(f.Works, s).HP, f.Damage(s.Key)[0]
	if hp > 0 && taken >= hp {
		return siege.State{Name: "breached", Lost: 1, Open: true}
	}
	return siege.State{Lost: float64(taken) / float64(max(hp, 1)), Left: fmt.Sprint(hp - taken)}
}

func (Game) Tables(*siege.Works) []siege.Table {
	r := rules()
	t := siege.Table{Title: "Engines", Reference: true, Head: []string{"Engine", "gp", "A shot every", "Attack", "Damage", "Range, yards", "Crew"},
		Note: fmt.Sprintf("A wall is AC %d, falling by one a shot to %d for one crew at one spot. A breach spreads up %d%% of the time and down %d%%, "+
			"twice that at a corner. Defenders are at %d on a parapet and %d behind slits. A sow costs %v gp and gives +%d AC. %s",
			r.FirstAC, r.LeastAC, r.CollapseUp, r.CollapseDown, r.Parapet, r.Slit, r.SowGP, r.SowAC, strings.Join(r.Readings, " "))}
	for _, e := range r.Engines {
		attack, reach := fmt.Sprintf("%+d", e.Attack), "at the wall"
		if e.Yards != nil {
			reach = strings.Replace(fmt.Sprintf(" %d / %d / %d", e.Yards[0], e.Yards[1], e.Yards[2]), " 0 ", " none ", 1)[1:]
		}
		if e.Bores {
			attack = "no roll"
		}
		t.Add(humanize.Title(e.ID), humanize.Int(e.GP), humanize.Count(e.Rounds, "round"), attack, e.Damage.String(), reach, fmt.Sprint(e.Crew))
	}
	return []siege.Table{t}
}
