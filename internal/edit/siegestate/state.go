// Package siegestate is the state of the Siege view: the target, the attacker, the
// siege train and the siege being tracked. It knows no toolkit.
package siegestate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/editor"
	"keepwright/internal/siege"
	"keepwright/internal/siege/games"
	"keepwright/internal/store"
	"keepwright/model"
)

// Room follows one design.
type Room struct {
	// Tracking shows the siege under way instead of the design as it is now.
	Tracking bool
	Seed     int64
	Train    []Unit

	save func(store.Siege) error
	// now is the present design, unharmed; under is the siege, or nil before its first shot.
	now, under *siege.Field
	report     siege.Report
	refusal    error
	target     siege.Key
	unit       Unit
	crew       string
	rolls      [3]string
	random     *rand.Rand
}

// Unit is some attackers of one kind.
type Unit struct {
	Attacker string
	Count    int64
	Options  siege.Options
}

func (u Unit) String() string { return fmt.Sprintf("%d x %s", u.Count, humanize.Plain(u.Attacker)) }

// New resumes a saved siege, if it has a design. save is called after each change to it.
func New(book *model.Book, saved store.Siege, save func(store.Siege) error) *Room {
	r := &Room{save: save, Seed: 1, unit: Unit{Count: 1, Options: siege.Options{}}, random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	if saved.Design != nil {
		survey := takeoff.Measure(saved.Design)
		r.under = siege.NewField(siege.NewWorks(survey, costing.PriceSurvey(survey, book, nil)), games.Of(saved.Design), saved.Steps)
	}
	return r
}

// Follow takes up the design's latest state.
func (r *Room) Follow(s editor.State) {
	if r.now == nil || r.now.Estimate != s.Estimate {
		r.Take(NewStudy(s))
	}
}

// Report returns the report on the present design.
func (r *Room) Report() siege.Report { return r.report }

// Field returns what is shown: the siege while tracking one, and otherwise the present design.
func (r *Room) Field() *siege.Field {
	if r.Tracking && r.under != nil {
		return r.under
	}
	return r.now
}

// Outdated reports whether the design has changed since the siege began.
func (r *Room) Outdated() bool {
	if r.under == nil {
		return false
	}
	then, now := r.under.Survey.Design, r.now.Survey.Design
	return !reflect.DeepEqual(then.Structures, now.Structures) || !reflect.DeepEqual(then.Defense, now.Defense)
}

// Target returns the chosen section, the weakest until one is chosen, or nil if there is no wall.
func (r *Room) Target() *siege.Section {
	f := r.Field()
	if s := f.Section(r.target); s != nil {
		return s
	}
	if r.report.Weakest != nil && f.Section(r.report.Weakest.Key) != nil {
		return f.Section(r.report.Weakest.Key)
	}
	for _, fort := range f.Forts {
		for s := range fort.Sections {
			return s
		}
	}
	return nil
}

// Choose makes a section the target.
func (r *Room) Choose(s *siege.Section) { r.target = s.Key }

// Attacker returns the chosen attacker, or else the game's first that is of any use on the target.
func (r *Room) Attacker() siege.Attacker {
	all := r.Field().Game.Attackers()
	if at := slices.IndexFunc(all, func(a siege.Attacker) bool { return a.ID == r.unit.Attacker }); at >= 0 {
		return all[at]
	}
	return all[max(slices.IndexFunc(all, func(a siege.Attacker) bool {
		attack, err := r.prepare(Unit{Attacker: a.ID, Options: siege.Options{}})
		return err != nil || attack.Hopeless() == "" // an error asks for a number, which is use enough
	}), 0)]
}

func (r *Room) chosen() Unit { return Unit{r.Attacker().ID, r.unit.Count, maps.Clone(r.unit.Options)} }

func (r *Room) prepare(u Unit) (siege.Attack, error) {
	f, target := r.Field(), r.Target()
	if target == nil {
		return siege.Attack{}, errors.New("there is no wall to attack")
	}
	options := maps.Clone(u.Options)
	if f.Game.State(f, target).Name != "" {
		options[siege.Weakened] = "yes"
	}
	return siege.Prepare(f.Game, f.Works, target, u.Attacker, options)
}

// Briefing describes the chosen attack, or says what it still needs.
func (r *Room) Briefing() (text string, ready bool) {
	u := r.chosen()
	if designer, ok := r.Field().Game.(interface{ Preview(siege.Options) string }); ok {
		for _, o := range r.Attacker().Options {
			u.Options[o.Key] = cmp.Or(u.Options[o.Key], o.Default)
		}
		text = designer.Preview(u.Options) + " "
	}
	attack, err := r.prepare(u)
	if err != nil {
		return text + humanize.Capital(err.Error()) + ".", false
	}
	return text + attack.Describe(), attack.Cannot == ""
}

// Enlist keeps the chosen attackers in the train, so that others can join them.
func (r *Room) Enlist() error {
	_, err := r.prepare(r.chosen())
	if err == nil {
		r.Train = append(r.Train, r.chosen())
	}
	return err
}

// Engines returns an attack for each engine of the train, or with no train of the chosen attackers.
func (r *Room) Engines() (attacks []siege.Attack, err error) {
	train := r.Train
	if len(train) == 0 {
		train = []Unit{r.chosen()}
	}
	for _, u := range train {
		attack, err := r.prepare(u)
		if err != nil {
			return nil, err
		}
		attacks = append(attacks, slices.Repeat([]siege.Attack{attack}, int(u.Count))...)
	}
	return attacks, nil
}

// Strike makes the chosen attack in the tracker, with any rolls that were typed. The first begins the siege.
func (r *Room) Strike() error {
	attack, err := r.prepare(r.chosen())
	if err != nil {
		return err
	}
	rolls, err := r.typedRolls()
	if err != nil {
		return err
	}
	field, target := cmp.Or(r.under, siege.NewField(r.now.Works, r.now.Game, nil)), r.Target()
	if err := field.Strike(attack, r.crew, target, rolls, r.random); err != nil {
		return err
	}
	r.under, r.target, r.rolls = field, target.Key, [3]string{}
	return r.store()
}

// Undo takes back the last attack.
func (r *Room) Undo() error {
	if r.under == nil {
		return nil
	}
	r.under.Undo()
	return r.store()
}

// End forgets the siege.
func (r *Room) End() error {
	if r.under != nil {
		r.under.Steps = nil
	}
	return r.Undo()
}

func (r *Room) store() error {
	saved := store.Siege{Design: r.under.Survey.Design, Steps: r.under.Steps}
	if len(saved.Steps) == 0 {
		r.under = nil
	}
	if err := r.save(saved); err != nil {
		return fmt.Errorf("the siege could not be saved: %w", err)
	}
	return nil
}
