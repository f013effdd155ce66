package siegestate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/editor"
	"keepwright/internal/siege"
)

func count(label string, n *int64, least, most int64) editor.Field {
	return editor.Field{Label: label, Value: strconv.FormatInt(*n, 10), Set: func(text string) error {
		value, err := humanize.ParseCount(text)
		if err != nil || value < least || value > most {
			return fmt.Errorf("type a whole number from %d to %s", least, humanize.Int(most))
		}
		*n = value
		return nil
	}}
}

func note(label, placeholder string, value *string) editor.Field {
	return editor.Field{Label: label, Placeholder: placeholder, Value: *value, Set: func(text string) error {
		*value = strings.TrimSpace(text)
		return nil
	}}
}

// AttackFields choose the attacker and its options.
func (r *Room) AttackFields() []editor.Field {
	var ids []string
	for _, a := range r.Field().Game.Attackers() {
		ids = append(ids, a.ID)
	}
	attacker := r.Attacker()
	fields := []editor.Field{editor.ChoiceField("Attacker", attacker.ID, ids, humanize.Title, func(id string) {
		// What the user had to look up holds for the next attacker too.
		kept := siege.Options{}
		for _, o := range attacker.Options {
			if o.Default == "" || o.Key == siege.AttackBonus.Key {
				kept[o.Key] = r.unit.Options[o.Key]
			}
		}
		r.unit.Attacker, r.unit.Options = id, kept
	})}
	for _, o := range attacker.Options {
		if o.StandsFor != nil {
			continue
		}
		value := cmp.Or(r.unit.Options[o.Key], o.Default)
		if o.Choices != nil {
			fields = append(fields, editor.ChoiceField(o.Label, value, o.Choices, humanize.Title, func(id string) { r.unit.Attacker, r.unit.Options[o.Key] = attacker.ID, id }))
			continue
		}
		fields = append(fields, editor.Field{Label: o.Label, Value: value, Placeholder: "Needed", Set: func(text string) error {
			text = cmp.Or(strings.TrimSpace(text), o.Default)
			err := o.Check(text)
			if err == nil {
				r.unit.Attacker, r.unit.Options[o.Key] = attacker.ID, text
			}
			return err
		}})
	}
	if r.Tracking {
		return append(fields, note("Crew's name", "If several", &r.crew))
	}
	return append(fields, count("How many", &r.unit.Count, 1, siege.MaxEngines), count("Seed", &r.Seed, 0, 1_000_000_000))
}

// RollFields take the dice that the players rolled.
func (r *Room) RollFields() []editor.Field {
	return []editor.Field{
		note("Attack, d20", "Roll for me", &r.rolls[0]), note("Damage rolled", "Roll for me", &r.rolls[1]), note("Collapse, misfire", "Roll for me", &r.rolls[2]),
	}
}

// typedRolls reads the fields. Damage may be typed die by die, as 4+6+2.
func (r *Room) typedRolls() (rolls siege.Rolls, err error) {
	var lists [3][]int
	for i, text := range r.rolls {
		for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return slices.Contains([]rune(" ,+"), c) }) {
			n, err := strconv.Atoi(word)
			if err != nil {
				return rolls, fmt.Errorf("%q is not a number that dice can show", word)
			}
			lists[i] = append(lists[i], n)
		}
	}
	sum := func(list []int) *int {
		if len(list) == 0 {
			return nil
		}
		total := 0
		for _, n := range list {
			total += n
		}
		return &total
	}
	return siege.Rolls{Attack: sum(lists[0]), Damage: sum(lists[1]), More: lists[2]}, nil
}

// AttackValues returns what the attack's fields hold, to tell when a forecast is out of date.
func (r *Room) AttackValues() (values []string) {
	for _, field := range r.AttackFields() {
		values = append(values, field.Value)
	}
	return values
}
