package adnd

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/siege"
	"keepwright/internal/words"
	"keepwright/model"
)

const mining, sapping = "mining", "sapping"

// The columns of the table of attack values.
const wood, earth, softStone, hardRock = 0, 1, 2, 3

var columns = []string{"wood", "earth", "soft-stone", "hard-rock"}

func (Game) Attackers() (all []siege.Attacker) {
	aim := siege.Choice("aim", "Aimed at", "section", "its-door-or-gate", "whole-construction")
	iron := siege.Choice("iron", "Iron counts as", append([]string{"unharmed"}, columns...)...)
	for _, a := range rules().Attacks {
		attacker := siege.Attacker{ID: a.ID, Options: []siege.Option{aim, iron}}
		switch {
		case a.Missile:
			attacker.GP = findDevice(a.ID).GP
			attacker.Options = append(attacker.Options,
				siege.Option{Key: "to-hit", Label: "To hit AC 0", Min: 1, Max: 30, Ask: "look up the crew chief on the attack matrix, which the text does not contain"},
				siege.AttackBonus, siege.Choice("size", "Target size", "castle-wall", "medium-building", "small-building"),
				siege.Number("inches", "Range, inches", int(findDevice(a.ID).Inches[1]), 0, 1000))
		case a.PerLevel:
			attacker.Options = append(attacker.Options, siege.Option{Key: "level", Label: "Caster level", Min: 1, Max: 100, Ask: "the damage is for each level"},
				siege.Switch("wet", "Wet or hide-clad"))
		}
		if findDevice(a.ID).Rounds > 0 {
			attacker.Options = append(attacker.Options, siege.Switch("short-handed", "Short-handed"))
		}
		all = append(all, attacker)
	}
	return append(all, siege.Attacker{ID: sapping, Options: []siege.Option{aim, iron}},
		siege.Attacker{ID: mining, Options: []siege.Option{{Key: "days", Label: "Days to dig", Min: 1, Max: 10000, Ask: "the text gives no rate of digging"}}})
}

func (g Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	r, fort := rules(), rateFort(w, target.Fort)
	a := siege.Attack{Unit: "points", Per: per, Goal: hundredths(g.Rate(w, target).Points), Seconds: r.RoundSeconds, After: g.afterHole}
	column := map[bool]int{true: hardRock, false: softStone}[siege.Kin(w.Survey.Design, target.Material) == "hard-stone"]
	if w.Book.Material(target.Material).Wooden {
		column = wood
	}
	if fort.ID == "rampart" {
		column = earth
	}
	switch gate, gated := rateGate(target); {
	case o["aim"] == "its-door-or-gate" && !gated:
		return siege.Impossible("this section has no door or gate")
	case o["aim"] == "its-door-or-gate" && !gate.Wooden:
		if a.Pool, a.Goal, column = gatePool, hundredths(gate.points), slices.Index(columns, o["iron"]); column < 0 {
			return siege.Impossible("the table has no column for iron, so choose what iron counts as")
		}
	case o["aim"] == "its-door-or-gate":
		a.Pool, a.Goal, column = gatePool, hundredths(gate.points), wood
	case target.Fort.Source.Type != model.Wall && (o["aim"] == "whole-construction" || id == mining):
		a.Whole, a.Goal = true, hundredths(fort.points)
	}
	if id == mining {
		return g.aimMine(a, target, fort.ID == curtain && !a.Whole, o)
	}
	if id == sapping {
		id, a.Seconds, a.Terms = "sow", r.RoundSeconds*r.TurnRounds, []string{"as a sow, but each turn"}
	} else {
		d := findDevice(id)
		a.GP, a.Crew = float64(d.GP), d.Crew[0]
	}
	return aimValue(a, r.Attacks[slices.IndexFunc(r.Attacks, func(a attack) bool { return a.ID == id })], column, target, o)
}

func hundredths(points float64) int { return int(math.Round(points * per)) }

func aimValue(a siege.Attack, value attack, column int, target *siege.Section, o siege.Options) siege.Attack {
	points := value.Points[column]
	if value.PerLevel {
		points *= float64(o.Int("level"))
	}
	if o.Yes("wet") {
		points /= 2
	}
	a.Damage, a.Net = siege.Dice{Plus: hundredths(points)}, siege.Full
	switch {
	case value.Dice != nil:
		a.Damage, a.Net = value.Dice[column], func(roll, _ int) int { return roll * per }
	case points == 0:
		return siege.Impossible("it does nothing to " + words.Plain(columns[column]))
	case value.Ground && target.Base > 0:
		return siege.Impossible("it works only at the foot of a wall")
	}
	if d := findDevice(value.ID); value.Missile {
		if inches := float64(o.Int("inches")); inches < d.Inches[0] || inches > d.Inches[1] {
			return siege.Impossible(fmt.Sprintf(`its range is %v" to %v"`, d.Inches[0], d.Inches[1]))
		}
		need := o.Int("to-hit") - a.Term(o.Int(siege.AttackBonus.Key), "for the crew")
		for _, m := range rules().ToHit {
			if m.ID == "stationary" || m.ID == o["size"] {
				need -= a.Term(m.Bonus, words.Plain(m.ID))
			}
		}
		later := a.Term(rules().LaterShots, "after the first shot")
		a.Need, a.Seconds = func(shots, _ int) int { return need - later*min(shots, 1) }, a.Seconds*float64(d.Rounds)
	}
	if o.Yes("short-handed") {
		a.Seconds *= 2
	}
	return a
}

// aimMine breaches a curtain from top to bottom, or does a few points to anything else.
func (g Game) aimMine(a siege.Attack, target *siege.Section, breaches bool, o siege.Options) siege.Attack {
	if target.Base > 0 {
		return siege.Impossible("it works only at the foot of a wall")
	}
	a.Seconds, a.Net, a.Damage.Plus = 86400*float64(o.Int("days")), siege.Full, rules().MinePoints*per
	if breaches {
		a.Damage.Plus, a.Net = a.Goal, func(all, taken int) int { return all - taken }
		a.After = func(t *siege.Turn) {
			for s := t.Target.Above; s != nil; s = s.Above {
				t.Hurt(s.Key, wallPool, hundredths(g.Rate(t.Works, s).Points))
			}
			g.afterHole(t)
		}
	}
	return a
}

// afterHole says when holes have become a breach.
func (g Game) afterHole(t *siege.Turn) {
	for _, row := range t.Target.Fort.Faces[t.Target.Face-1].Rows {
		if s := row[t.Target.Column]; s != nil && g.State(t.Field, s).Name != "holed" {
			return
		}
	}
	t.Say("The wall is down from top to bottom: a breach.")
}
