// Package dnd3e is the siege game of the third edition of D&D. Its walls have
// the hit points and hardness of Pathfinder's table.
package dnd3e

import (
	"fmt"
	"slices"
	"sync"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
	"keepwright/internal/siege/pathfinder"
)

type attack struct {
	ID      string `json:"id"`
	Divisor int    `json:"divisor"`
	Rolls   bool   `json:"rolls"`
}

type table struct {
	RoundSeconds float64 `json:"round_seconds"`
	WallAC       int     `json:"wall_ac"`
	DoorAC       int     `json:"door_ac"`
	WindowAC     int     `json:"window_ac"`
	SidePercent  int     `json:"side_percent"`
	AbovePercent int     `json:"above_percent"`
	RubblePerDie int     `json:"rubble_hp_per_die"`
	RubbleMost   int     `json:"rubble_most_dice"`
	RubbleDC     int     `json:"rubble_dc"`
	SaveBonus    int     `json:"save_bonus"`
	Stages       []struct {
		Percent int    `json:"percent"`
		Name    string `json:"name"`
	} `json:"stages"`
	Attacks []attack `json:"attacks"`
}

var rules = sync.OnceValue(func() table { return siege.Load[table]("dnd3e") })

// Game is the third edition.
type Game struct{}

func (Game) ID() string   { return "dnd3e" }
func (Game) Name() string { return "D&D 3e" }

// layers are a wall's layers, outermost first.
type layers []pathfinder.Wall

func layersOf(w *siege.Works, s *siege.Section) layers {
	if facing := pathfinder.TypeOf(w.Survey.Design, s.Material).Facing; facing != "" {
		return layers{pathfinder.Row(facing), pathfinder.WallOf(w, s)}
	}
	return layers{pathfinder.WallOf(w, s)}
}

func (l layers) hp() (sum int) {
	for _, layer := range l {
		sum += layer.HP
	}
	return sum
}

// net takes a blow through the layers that remain, each taking off its own hardness.
func (l layers) net(damage, taken int) (net int) {
	for _, layer := range l {
		left := layer.HP - taken
		if taken = max(-left, 0); left <= 0 {
			continue
		}
		damage = max(damage-layer.Hardness, 0)
		net, damage = net+min(damage, left), max(damage-left, 0)
	}
	return net
}

func (Game) Rate(w *siege.Works, s *siege.Section) siege.Rating {
	l := layersOf(w, s)
	core := l[len(l)-1]
	text := fmt.Sprintf("%s hp, hardness %d", humanize.Int(int64(core.HP)), core.Hardness)
	if len(l) > 1 {
		text += fmt.Sprintf(", behind %s of %d hp, hardness %d", humanize.Plain(l[0].ID), l[0].HP, l[0].Hardness)
	}
	return siege.Rating{HP: l.hp(), Hardness: core.Hardness, Strength: float64(l.hp()), Text: text}
}

func (Game) State(f *siege.Field, s *siege.Section) siege.State {
	hp, taken := layersOf(f.Works, s).hp(), f.Damage(s.Key)[0]
	state := siege.State{Lost: float64(taken) / float64(hp), Open: taken >= hp}
	for _, stage := range rules().Stages {
		if 100*taken >= stage.Percent*hp {
			state.Name = stage.Name
		}
	}
	if !state.Open {
		state.Left = fmt.Sprint(hp - taken)
	}
	return state
}

func rubble(hp int) siege.Dice {
	return siege.Dice{Count: min(1+hp/rules().RubblePerDie, rules().RubbleMost), Sides: 6}
}

// save returns a wall's saving throw bonus; one with no magic has none, and always fails.
func save(w *siege.Works, s *siege.Section) (int, bool) {
	level := int(pathfinder.TypeOf(w.Survey.Design, s.Material).CasterLevel)
	return rules().SaveBonus + level, level > 0
}

func (Game) Tables(w *siege.Works) []siege.Table {
	r := rules()
	stages := siege.Table{Title: "Stages, rubble and saves", Head: []string{"Wall", "Scarred", "Cracked", "Holed", "Destroyed", "Rubble", "Saves"},
		Note: fmt.Sprintf("Stages are in hit points of damage. A wall is AC %d, a door %d and a window %d. A destroyed section does %d%% of their "+
			"hit points to those beside it and %d%% to all above, less hardness.", r.WallAC, r.DoorAC, r.WindowAC, r.SidePercent, r.AbovePercent)}
	for _, f := range w.Forts {
		for story := range f.Stories {
			for _, s := range f.Typical(story) {
				row, hp := []string{humanize.Length(s.Thickness) + " " + humanize.Plain(s.Material)}, layersOf(w, s).hp()
				for _, stage := range r.Stages {
					row = append(row, humanize.Int(int64((hp*stage.Percent+99)/100)))
				}
				saves := "Always fail"
				if bonus, ok := save(w, s); ok {
					saves = fmt.Sprintf("%+d", bonus)
				}
				if !slices.ContainsFunc(stages.Rows, func(old []string) bool { return old[0] == row[0] }) {
					stages.Add(append(row, rubble(hp).String(), saves)...)
				}
			}
		}
	}
	divisors := siege.Table{Title: "Damage before hardness", Reference: true, Head: []string{"Attack", "Divided by"}}
	for _, a := range r.Attacks {
		divisors.Add(humanize.Title(a.ID), fmt.Sprint(a.Divisor))
	}
	return []siege.Table{stages, divisors}
}

const savingThrow = "saving-throw"

func (Game) Attackers() (all []siege.Attacker) {
	for _, a := range rules().Attacks {
		options := []siege.Option{
			{Key: "damage", Label: "Damage dice", Dice: true, Ask: "the text lists no weapons or spells, so give the dice, such as 6d6"},
			siege.Number("rounds", "Rounds a shot", 1, 1, 1000), siege.Number("gp", "Price, gp", 0, 0, 1_000_000), siege.Number("crew", "Crew", 1, 0, 1000),
		}
		if a.Rolls {
			options = append(options, siege.AttackBonus)
		}
		all = append(all, siege.Attacker{ID: a.ID, Options: options})
	}
	return append(all, siege.Attacker{ID: savingThrow, Options: []siege.Option{{Key: "dc", Label: "Save DC", Min: 1, Max: 100, Ask: "it is the spell's"}}})
}

func (g Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	r, l := rules(), layersOf(w, target)
	if id == savingThrow {
		bonus, ok := save(w, target)
		if !ok {
			return siege.Impossible("a wall with no magic in it always fails its saves")
		}
		a := siege.Attack{Naturals: true}
		a.Need = siege.Flat(o.Int("dc") - a.Term(bonus, "for the wall's magic"))
		return a
	}
	kind := r.Attacks[slices.IndexFunc(r.Attacks, func(a attack) bool { return a.ID == id })]
	a := siege.Attack{
		Net: func(roll, taken int) int { return l.net(roll/kind.Divisor, taken) }, Goal: l.hp(), Unit: "hp",
		Seconds: r.RoundSeconds * float64(o.Int("rounds")), GP: float64(o.Int("gp")), Crew: o.Int("crew"),
		After: func(t *siege.Turn) { g.fall(t, t.Target) },
	}
	a.Damage, _ = siege.ParseDice(o["damage"]) // checked by Prepare
	if kind.Divisor > 1 {
		a.Terms = append(a.Terms, fmt.Sprint("divided by ", kind.Divisor))
	}
	a.Terms = append(a.Terms, fmt.Sprint("less hardness ", l[0].Hardness))
	if kind.Rolls {
		a.Need, a.Naturals = siege.Flat(r.WallAC-a.Term(o.Int(siege.AttackBonus.Key), "to hit")), true
	}
	return a
}

// fall deals a newly destroyed section's collateral damage, which may destroy others in turn.
func (g Game) fall(t *siege.Turn, s *siege.Section) {
	if !g.State(t.Field, s).Open {
		return
	}
	r := rules()
	t.Say(fmt.Sprintf("Those within 5' take %s of rubble; Reflex DC %d halves it, and failing pins them.", rubble(layersOf(t.Works, s).hp()), r.RubbleDC))
	shake := func(next *siege.Section, percent int) {
		if next == nil || g.State(t.Field, next).Open {
			return
		}
		l := layersOf(t.Works, next)
		net := l.net(l.hp()*percent/100, t.Damage(next.Key)[0])
		t.Hurt(next.Key, 0, net)
		text := fmt.Sprintf("Section %d of course %d takes %d", next.Column+1, next.Row+1, net)
		if g.State(t.Field, next).Open {
			text += ", and is destroyed"
		}
		t.Say(text + ".")
		g.fall(t, next)
	}
	shake(s.Left, r.SidePercent)
	shake(s.Right, r.SidePercent)
	for above := s.Above; above != nil; above = above.Above {
		shake(above, r.AbovePercent)
	}
}
