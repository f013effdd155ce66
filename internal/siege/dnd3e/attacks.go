package dnd3e

import (
	"fmt"
	"slices"

	"keepwright/internal/siege"
)

// savingThrow is offered as an attacker, so that a wall's save can be rolled and logged.
const savingThrow = "saving-throw"

// rubbleReach is how far a falling section throws its rubble, in feet.
const rubbleReach = 5

// Attackers lists the kinds of damage, and then the saving throw.
func (Game) Attackers() (all []siege.Attacker) {
	const askDice = "the text lists no weapons or spells, so give the dice, such as 6d6"
	for _, a := range rules().Attacks {
		options := []siege.Option{
			{Key: "damage", Label: "Damage dice", Dice: true, Ask: askDice},
			siege.Number("rounds", "Rounds a shot", 1, 1, 1000),
			siege.Number("gp", "Price, gp", 0, 0, 1_000_000),
			siege.Number("crew", "Crew", 1, 0, 1000),
		}
		if a.Rolls {
			options = append(options, siege.AttackBonus)
		}
		all = append(all, siege.Attacker{ID: a.ID, Options: options})
	}
	saveDC := siege.Option{Key: "dc", Label: "Save DC", Min: 1, Max: 100, Ask: "it is the spell's"}
	return append(all, siege.Attacker{ID: savingThrow, Options: []siege.Option{saveDC}})
}

// Aim works out an attack.
func (g Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	if id == savingThrow {
		return aimSavingThrow(w, target, o)
	}
	damage, err := siege.ParseDice(o["damage"])
	if err != nil {
		return siege.Impossible(err.Error())
	}
	r := rules()
	wall := layersOf(w, target)
	kind := r.Attacks[slices.IndexFunc(r.Attacks, func(a attack) bool { return a.ID == id })]
	a := siege.Attack{
		Damage:  damage,
		Net:     func(roll, taken int) int { return wall.net(roll/kind.Divisor, taken) },
		Goal:    wall.hp(),
		Unit:    "hp",
		After:   func(t *siege.Turn) { g.fall(t, t.Target) },
		Seconds: r.RoundSeconds * float64(o.Int("rounds")),
		Crew:    o.Int("crew"),
		GP:      float64(o.Int("gp")),
	}
	if kind.Divisor > 1 {
		a.Explain(fmt.Sprint("divided by ", kind.Divisor))
	}
	a.Explain(fmt.Sprint("less hardness ", wall[0].Hardness))
	if kind.Rolls {
		bonus := a.Term(o.Int(siege.AttackBonus.Key), "to hit")
		a.Need = siege.Flat(r.WallAC - bonus)
		a.Naturals = true
	}
	return a
}

func aimSavingThrow(w *siege.Works, target *siege.Section, o siege.Options) siege.Attack {
	bonus, magical := saveBonus(w, target)
	if !magical {
		return siege.Impossible("a wall with no magic in it always fails its saves")
	}
	a := siege.Attack{Naturals: true, Need: siege.Flat(o.Int("dc") - bonus)}
	a.Term(bonus, "for the wall's magic")
	return a
}

// fall deals a newly destroyed section's collateral damage, which may destroy others in turn.
func (g Game) fall(t *siege.Turn, s *siege.Section) {
	if !g.State(t.Field, s).Open {
		return
	}
	r := rules()
	t.Say(fmt.Sprintf("Those within %s take %s of rubble; Reflex DC %d halves it, and failing pins them.",
		t.Works.Units().Distance(rubbleReach), rubbleDamage(layersOf(t.Works, s).hp()), r.RubbleDC))
	g.shake(t, s.Left, r.SidePercent)
	g.shake(t, s.Right, r.SidePercent)
	for above := s.Above; above != nil; above = above.Above {
		g.shake(t, above, r.AbovePercent)
	}
}

// shake deals a percentage of its own hit points to a fallen section's neighbour, which may be nil.
func (g Game) shake(t *siege.Turn, s *siege.Section, percent int) {
	if s == nil || g.State(t.Field, s).Open {
		return
	}
	wall := layersOf(t.Works, s)
	net := wall.net(wall.hp()*percent/100, t.Damage(s.Key)[hpPool])
	t.Hurt(s.Key, hpPool, net)
	text := fmt.Sprintf("Section %d of course %d takes %d", s.Column+1, s.Row+1, net)
	if g.State(t.Field, s).Open {
		text += ", and is destroyed"
	}
	t.Say(text + ".")
	g.fall(t, s)
}
