package siege

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
)

// Step is one logged attack. It stores outcomes and not rolls, so that a saved
// siege reads the same after a rule is corrected.
type Step struct {
	Text     string   `json:"text"`
	Attacker string   `json:"attacker"`
	Gun      Gun      `json:"gun"`
	Changes  []Change `json:"changes,omitempty"`
}

// Change is the damage that a step left on a section.
type Change struct {
	Key Key `json:"key"`
	// Opening, counted from 1, is the door or the like that took the damage instead of the wall.
	Opening int    `json:"opening,omitzero"`
	Damage  Damage `json:"damage"`
}

// Field is a siege under way.
type Field struct {
	*Works
	Game   Game
	Steps  []Step
	damage map[part]Damage
	guns   map[string]Gun
}

// NewField returns the siege that some steps have led to.
func NewField(w *Works, g Game, steps []Step) *Field {
	f := &Field{Works: w, Game: g, damage: map[part]Damage{}, guns: map[string]Gun{}}
	for _, step := range steps {
		f.apply(step)
	}
	return f
}

func (f *Field) apply(step Step) {
	f.Steps, f.guns[step.Attacker] = append(f.Steps, step), step.Gun
	for _, c := range step.Changes {
		f.damage[part{Key: c.Key, opening: c.Opening}] = c.Damage
	}
}

// Undo takes back the last step.
func (f *Field) Undo() { *f = *NewField(f.Works, f.Game, f.Steps[:max(len(f.Steps)-1, 0)]) }

// Damage returns what a section or a whole structure has taken.
func (f *Field) Damage(k Key) Damage { return f.damage[part{Key: k}] }

// OpeningDamage returns what one of a section's Openings, counted from 1, has taken.
func (f *Field) OpeningDamage(k Key, opening int) Damage {
	return f.damage[part{Key: k, opening: opening}]
}

// taken returns the damage that counts towards an attack's goal.
func (f *Field) taken(a *Attack) int {
	if a.Taken != nil {
		return a.Taken(f)
	}
	return f.damage[a.part()][a.Pool]
}

// Rolls are the dice that the players rolled themselves. Those left out are rolled for them.
type Rolls struct {
	Attack, Damage *int
	// More are for collapses and misfires, in the order in which they come up.
	More []int
}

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

func (t *Turn) roll(d Dice, typed *int) int {
	if typed == nil {
		return d.Roll(t.random)
	}
	if *typed < d.Count+d.Plus || *typed > d.Most() {
		t.err = fmt.Errorf("%s cannot roll %d", d, *typed)
	}
	return *typed
}

var errNothingThere = errors.New("there is nothing there to knock down")

// Strike resolves one attack by a named crew, and logs it. A refused one changes nothing.
func (f *Field) Strike(order Attack, crew string, target *Section, rolls Rolls, random *rand.Rand) error {
	a := f.nextOf(&order, target)
	if a == nil {
		return errNothingThere
	}
	target = a.Target
	t := &Turn{Field: f, Target: target, Before: f.Game.State(f, target), random: random, more: rolls.More}
	t.step.Attacker = strings.TrimSpace(order.Name + " " + crew)
	gun := f.guns[t.step.Attacker]
	switch {
	case a.Cannot != "":
		return errors.New(a.Cannot)
	case gun.Destroyed:
		return errors.New("that gun has burst; use another crew's")
	case a.Net != nil && (a.Goal == 0 || t.Before.Lost >= 1):
		return errNothingThere
	}
	if !slices.ContainsFunc(order.stages(), func(stage *Attack) bool { return stage.Target.Key == gun.Spot }) {
		gun.aimAgain()
	}
	gun.Spot = target.Key
	t.resolve(a, &gun, rolls)
	if t.err != nil {
		*f = *NewField(f.Works, f.Game, f.Steps)
		return t.err
	}
	t.step.Gun = gun
	t.step.Text = t.step.Attacker + " at " + target.Name() + ". " + strings.Join(t.log, " ")
	f.apply(t.step)
	return nil
}

// nextOf returns the attack of a series that is due: the first on the chosen section that has not reached
// its goal, or else the first anywhere. It is nil once all have.
func (f *Field) nextOf(order *Attack, chosen *Section) *Attack {
	if order.Series == nil {
		return order
	}
	var first *Attack
	for _, a := range order.Series {
		if f.taken(a) >= a.Goal {
			continue
		}
		if a.Target.Key == chosen.Key {
			return a
		}
		first = cmp.Or(first, a)
	}
	return first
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
	total := humanize.Number(float64(taken+net) / float64(max(a.Per, 1)))
	t.Say(fmt.Sprintf("It takes %s, for %s of %s.", a.Amount(net), total, a.Amount(a.Goal)))
	if now := t.Game.State(t.Field, t.Target); now.Name != t.Before.Name {
		t.Say("It is " + now.Name + ".")
	}
	if a.After != nil {
		a.After(t)
	}
}
