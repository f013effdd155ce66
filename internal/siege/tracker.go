package siege

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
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
	f.Steps = append(f.Steps, step)
	f.guns[step.Attacker] = step.Gun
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
	atLastSpot := func(stage *Attack) bool { return stage.Target.Key == gun.Spot }
	if !slices.ContainsFunc(order.stages(), atLastSpot) {
		gun.aimAgain()
	}
	gun.Spot = target.Key
	t.resolve(a, &gun, rolls)
	if t.err != nil {
		// The turn may have done damage before it met the bad roll, so the siege is rebuilt from its steps.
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
