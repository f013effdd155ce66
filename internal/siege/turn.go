package siege

import (
	"fmt"
	"math/rand/v2"
)

// Turn is an attack being resolved.
type Turn struct {
	*Field
	Target *Section
	// Before is how the target stood before the hit.
	Before State
	random *rand.Rand
	more   []int
	log    []string
	step   Step
	err    error
}

// Say adds a sentence to the log.
func (t *Turn) Say(sentence string) { t.log = append(t.log, sentence) }

// Hurt adds damage to a pool.
func (t *Turn) Hurt(k Key, pool, amount int) { t.hurt(part{Key: k}, pool, amount) }

func (t *Turn) hurt(p part, pool, amount int) {
	d := t.damage[p]
	d[pool] += amount
	t.damage[p] = d
	t.step.Changes = append(t.step.Changes, Change{Key: p.Key, Opening: p.opening, Damage: d})
}

// Roll returns the next of the players' further rolls, or makes one.
func (t *Turn) Roll(d Dice) int {
	if len(t.more) == 0 {
		return t.roll(d, nil)
	}
	typed := t.more[0]
	t.more = t.more[1:]
	return t.roll(d, &typed)
}

// roll returns what the players typed, or rolls for them. A number that the dice cannot show fails the turn.
func (t *Turn) roll(d Dice, typed *int) int {
	if typed == nil {
		return d.Roll(t.random)
	}
	if *typed < d.Least() || *typed > d.Most() {
		t.err = fmt.Errorf("%s cannot roll %d", d, *typed)
	}
	return *typed
}

// rollToHit makes and logs a shot.
func (t *Turn) rollToHit(a *Attack, gun *Gun, typed *int) shot {
	if a.Need == nil {
		gun.Shots++
		return shot{hit: true, times: 1}
	}
	need := a.need(gun, t.taken(a))
	onTheMark := a.onTheMark(gun)
	if onTheMark && a.Misfires == nil {
		t.Say("It lands where the last shot did, with no roll.")
		return a.shoot(gun, need, need)
	}
	roll := t.roll(D20, typed)
	result := a.shoot(gun, roll, need)
	switch {
	case result.misfired:
		effect := t.Roll(D20)
		row := a.misfire(gun, effect)
		t.Say(fmt.Sprintf("Rolls %d, a misfire, then %d: %s.", roll, effect, row.Effect))
	case onTheMark:
		t.Say(fmt.Sprintf("Rolls %d, no misfire: it lands where the last shot did.", roll))
	case need == noRoll:
		t.Say(fmt.Sprintf("Rolls %d, but no roll is high enough: it fails.", roll))
	case result.hit:
		t.Say(fmt.Sprintf("Rolls %d, needing %d: it succeeds.", roll, need))
	default:
		t.Say(fmt.Sprintf("Rolls %d, needing %d: it fails.", roll, need))
	}
	return result
}

// rollDamage returns and logs the damage of a hit, before the target's hardness.
func (t *Turn) rollDamage(a *Attack, gun *Gun, hit shot, typed *int) int {
	if a.Damage.Count == 0 {
		return a.blow(gun, a.Damage.Plus, hit)
	}
	damage := a.blow(gun, t.roll(a.Damage, typed), hit)
	text := fmt.Sprint("Damage ", damage)
	if gun.Cracked {
		text += fmt.Sprintf(", after -%d for the crack", a.CrackedPenalty)
	}
	if hit.times > 1 {
		text += ", a critical"
	}
	t.Say(text + ".")
	return damage
}

// resolve rolls an attack, does its damage and logs what follows from it.
func (t *Turn) resolve(a *Attack, gun *Gun, rolls Rolls) {
	if a.Net == nil {
		// People move about, so a shot at them gains nothing from earlier ones and gives nothing to later ones.
		gun.aimAgain()
		defer gun.aimAgain()
	}
	result := t.rollToHit(a, gun, rolls.Attack)
	if !result.hit {
		return
	}
	damage := t.rollDamage(a, gun, result, rolls.Damage)
	if a.Net == nil {
		return
	}
	taken := t.taken(a)
	net := a.Net(damage, taken)
	t.hurt(a.part(), a.Pool, net)
	t.Say(fmt.Sprintf("It takes %s, for %s of %s.", a.Amount(net), a.inUnits(taken+net), a.Amount(a.Goal)))
	if now := t.Game.State(t.Field, t.Target); now.Stage != t.Before.Stage {
		t.Say("It is " + now.Name + ".")
	}
	if a.After != nil {
		a.After(t)
	}
}
