package adnd

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
	"keepwright/model"
)

const mining, sapping = "mining", "sapping"

// What an attack may be aimed at.
const (
	aimBreach  = "breach"
	aimSection = "section"
	aimDoor    = "its-door-or-gate"
	aimWhole   = "whole-construction"
)

// The columns of the table of attack values.
const wood, earth, softStone, hardRock = 0, 1, 2, 3

var columns = []string{"wood", "earth", "soft-stone", "hard-rock"}

func (Game) Attackers() (all []siege.Attacker) {
	atColumn := siege.Choice("aim", "Aimed at", aimBreach, aimSection, aimDoor, aimWhole)
	// What works only at the foot of a wall cannot take its whole column.
	atFoot := siege.Choice("aim", "Aimed at", aimSection, aimBreach, aimDoor, aimWhole)
	door := siege.Choice("door", "Which door", append([]string{eachInTurn}, barrierKinds...)...)
	iron := siege.Choice("iron", "Iron counts as", append([]string{"unharmed"}, columns...)...)
	for _, a := range rules().Attacks {
		attacker := siege.Attacker{ID: a.ID, Options: []siege.Option{atColumn, door, iron}}
		if a.Ground {
			attacker.Options[0] = atFoot
		}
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
	return append(all, siege.Attacker{ID: sapping, Options: []siege.Option{atFoot, door, iron}},
		siege.Attacker{ID: mining, Options: []siege.Option{{Key: "days", Label: "Days to dig", Min: 1, Max: 10000, Ask: "the text gives no rate of digging"}}})
}

func (g Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	if o["aim"] == aimDoor {
		return aimAtDoors(target, id, o)
	}
	fort := rateFort(w, target.Fort)
	a := g.atSection(w, target)
	if target.Fort.Source.Type != model.Wall && (o["aim"] == aimWhole || id == mining) {
		a.Whole = true
		a.Goal = hundredths(fort.points)
	}
	column := columnOf(target)
	oneIsEnough := a.Whole || len(column) == 1
	if id == mining {
		breaches := fort.ID == curtain && !a.Whole
		a.Hole = !breaches && !oneIsEnough
		return g.aimMine(a, target, breaches, o)
	}
	a = arm(a, id, stuffOf(w, target, fort), o)
	if oneIsEnough {
		return a
	}
	if o["aim"] == aimSection {
		a.Hole = true
		return a
	}
	total := 0
	for _, s := range column {
		stage := arm(g.atSection(w, s), id, stuffOf(w, s, fort), o)
		a.Series = append(a.Series, &stage)
		total += stage.Goal
	}
	a.Note = fmt.Sprintf("A breach takes all %d sections of the column, %s in all.", len(column), a.Amount(total))
	return a
}

// against starts an attack on something of some points, in a section.
func against(target *siege.Section, points float64) siege.Attack {
	return siege.Attack{
		Target:  target,
		Goal:    hundredths(points),
		Unit:    "points",
		Per:     per,
		Seconds: rules().RoundSeconds,
	}
}

func (g Game) atSection(w *siege.Works, target *siege.Section) siege.Attack {
	a := against(target, g.Rate(w, target).Points)
	a.After = g.afterHole
	return a
}

// stuffOf returns the column of the table of attack values that a section takes.
func stuffOf(w *siege.Works, s *siege.Section, fort rated) int {
	switch {
	case fort.ID == "rampart":
		return earth
	case w.Book.Material(s.Material).Wooden:
		return wood
	case siege.Kin(w.Survey.Design, s.Material) == "hard-stone":
		return hardRock
	}
	return softStone
}

// arm fills in what an attacker does to a target that takes some column of the table of attack values.
func arm(a siege.Attack, id string, column int, o siege.Options) siege.Attack {
	r := rules()
	if id == sapping {
		id, a.Seconds, a.Terms = "sow", r.RoundSeconds*r.TurnRounds, []string{"as a sow, but each turn"}
	} else {
		d := findDevice(id)
		a.GP, a.Crew = float64(d.GP), d.Crew[0]
	}
	return aimValue(a, r.Attacks[slices.IndexFunc(r.Attacks, func(a attack) bool { return a.ID == id })], column, o)
}

func hundredths(points float64) int { return int(math.Round(points * per)) }

func aimValue(a siege.Attack, value attack, column int, o siege.Options) siege.Attack {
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
		a.Cannot = "it does nothing to " + humanize.Plain(columns[column])
	case value.Ground && a.Target.Base > 0:
		a.Cannot = "it works only at the foot of a wall"
	}
	if d := findDevice(value.ID); value.Missile && a.Cannot == "" {
		if inches := float64(o.Int("inches")); inches < d.Inches[0] || inches > d.Inches[1] {
			a.Cannot = fmt.Sprintf(`its range is %v" to %v"`, d.Inches[0], d.Inches[1])
		}
		need := o.Int("to-hit") - a.Term(o.Int(siege.AttackBonus.Key), "for the crew")
		for _, m := range rules().ToHit {
			if m.ID == "stationary" || m.ID == o["size"] {
				need -= a.Term(m.Bonus, humanize.Plain(m.ID))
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
	for _, s := range sectionsOver(t.Target) {
		if g.State(t.Field, s).Name != "holed" {
			return
		}
	}
	t.Say("The wall is down from top to bottom: a breach.")
}
