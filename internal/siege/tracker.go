package siege

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"keepwright/internal/labour"
	"keepwright/internal/words"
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
	Key    Key    `json:"key"`
	Damage Damage `json:"damage"`
}

// Field is a siege under way.
type Field struct {
	*Works
	Game   Game
	Steps  []Step
	damage map[Key]Damage
	guns   map[string]Gun
}

// NewField returns the siege that some steps have led to.
func NewField(w *Works, g Game, steps []Step) *Field {
	f := &Field{Works: w, Game: g, damage: map[Key]Damage{}, guns: map[string]Gun{}}
	for _, step := range steps {
		f.apply(step)
	}
	return f
}

func (f *Field) apply(step Step) {
	f.Steps, f.guns[step.Attacker] = append(f.Steps, step), step.Gun
	for _, c := range step.Changes {
		f.damage[c.Key] = c.Damage
	}
}

// Undo takes back the last step.
func (f *Field) Undo() { *f = *NewField(f.Works, f.Game, f.Steps[:max(len(f.Steps)-1, 0)]) }

// Damage returns what a section or a whole structure has taken.
func (f *Field) Damage(k Key) Damage { return f.damage[k] }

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
func (t *Turn) Hurt(k Key, pool, amount int) {
	d := t.damage[k]
	d[pool] += amount
	t.damage[k], t.step.Changes = d, append(t.step.Changes, Change{k, d})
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

// Strike resolves one attack by a named crew, and logs it. A refused one changes nothing.
func (f *Field) Strike(a Attack, crew string, target *Section, rolls Rolls, random *rand.Rand) error {
	t := &Turn{Field: f, Target: target, Before: f.Game.State(f, target), random: random, more: rolls.More}
	t.step.Attacker = strings.TrimSpace(a.Name + " " + crew)
	gun := f.guns[t.step.Attacker]
	switch {
	case a.Cannot != "":
		return errors.New(a.Cannot)
	case gun.Destroyed:
		return errors.New("that gun has burst; use another crew's")
	case a.Net != nil && (a.Goal == 0 || t.Before.Lost >= 1):
		return errors.New("there is nothing there to knock down")
	case gun.Spot != target.Key || a.Net == nil:
		gun.Spot, gun.Shots = target.Key, 0
	}
	t.resolve(&a, &gun, rolls)
	if t.err != nil {
		*f = *NewField(f.Works, f.Game, f.Steps)
		return t.err
	}
	t.step.Gun, t.step.Text = gun, t.step.Attacker+" at "+target.Name()+". "+strings.Join(t.log, " ")
	f.apply(t.step)
	return nil
}

func (t *Turn) resolve(a *Attack, gun *Gun, rolls Rolls) {
	key, roll := t.Target.Key, 0
	if a.Whole {
		key = t.Target.Whole()
	}
	taken := t.damage[key][a.Pool]
	need := a.need(gun.Shots, taken)
	if a.Net != nil {
		gun.Shots++
	}
	if a.Need != nil {
		switch roll = t.roll(D20, rolls.Attack); {
		case a.misfires(gun, roll):
			result := t.Roll(D20)
			t.Say(fmt.Sprintf("Rolls %d, a misfire, then %d: %s.", roll, result, a.misfire(gun, result).Effect))
			return
		case roll < need:
			t.Say(fmt.Sprintf("Rolls %d, needing %d: it fails.", roll, need))
			return
		}
		t.Say(fmt.Sprintf("Rolls %d, needing %d: it succeeds.", roll, need))
	}
	damage := a.Damage.Plus
	if a.Damage.Count > 0 {
		damage = t.roll(a.Damage, rolls.Damage) * a.multiplier(roll)
		t.Say(fmt.Sprintf("Damage %d%s.", damage, strings.Repeat(", a critical", min(a.multiplier(roll)-1, 1))))
	}
	if a.Net == nil {
		return
	}
	net := a.Net(damage, taken)
	t.Hurt(key, a.Pool, net)
	t.Say(fmt.Sprintf("It takes %s, for %s of %s.", a.Amount(net), words.Number(float64(taken+net)/float64(max(a.Per, 1))), a.Amount(a.Goal)))
	if now := t.Game.State(t.Field, t.Target); now.Name != t.Before.Name {
		t.Say("It is " + now.Name + ".")
	}
	if a.After != nil {
		a.After(t)
	}
}

// Repairs returns the bill for making good, by Basic Fantasy prices: each
// section's lost share of its price, with its structure's surcharge and multipliers.
func (f *Field) Repairs() (t Table, gp int64) {
	t = Table{Title: "Repairs", Head: []string{"Structure", "Sections hit", "Sections lost", f.Book.Coin}}
	for _, fort := range f.Forts {
		hit, lost, base := 0, 0.0, 0.0
		for s := range fort.Sections {
			if share := min(f.Game.State(f, s).Lost, 1); share > 0 {
				price, _ := f.Book.WallPrice(s.Material, s.Thickness)
				hit, lost, base = hit+1, lost+share, base+share*price.Float()
			}
		}
		if hit > 0 && fort.Cost.Value > 0 {
			cost := min(int64(math.Round(base*fort.Cost.Factor.Float())), fort.Cost.Value)
			t.Add(fort.Source.Name, words.Int(int64(hit)), words.Number(lost), words.Int(cost))
			gp += cost
		}
	}
	crew := cmp.Or(f.Survey.Design.Crew, labour.LargestCrew(gp))
	t.Note = fmt.Sprintf("Repairs come to %s at %s prices, and %s with %s.", f.Estimate.Money(gp), f.Book.Name, words.Count(labour.Days(gp, crew), "working day"), words.Count(crew, "worker"))
	return t, gp
}
