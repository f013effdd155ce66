package siegestate

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"keepwright/internal/edit/form"
	"keepwright/internal/siege"
)

// typedRolls is the text of the fields for the players' own dice.
type typedRolls struct{ attack, damage, more string }

// RollFields take the dice that the players rolled.
func (s *State) RollFields() []form.Field {
	const placeholder = "Roll for me"
	return []form.Field{
		textField("Attack, d20", placeholder, &s.typed.attack),
		textField("Damage rolled", placeholder, &s.typed.damage),
		textField("Collapse, misfire", placeholder, &s.typed.more),
	}
}

// parse reads the fields. Damage may be typed die by die, as 4+6+2.
func (t typedRolls) parse() (siege.Rolls, error) {
	attack, attackErr := parseNumbers(t.attack)
	damage, damageErr := parseNumbers(t.damage)
	more, moreErr := parseNumbers(t.more)
	rolls := siege.Rolls{Attack: total(attack), Damage: total(damage), More: more}
	return rolls, cmp.Or(attackErr, damageErr, moreErr)
}

func parseNumbers(text string) (numbers []int, err error) {
	isSeparator := func(c rune) bool { return strings.ContainsRune(" ,+", c) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%q is not a number that dice can show", word)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// total adds up some dice, and is nil if none were typed.
func total(dice []int) *int {
	if len(dice) == 0 {
		return nil
	}
	sum := 0
	for _, n := range dice {
		sum += n
	}
	return &sum
}
