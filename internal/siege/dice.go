package siege

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// Dice is a roll such as 3d10+2. With no dice it is the constant Plus.
type Dice struct{ Count, Sides, Plus int }

// diceForm captures the count, the sides and the modifier of a roll, or else a constant.
var diceForm = regexp.MustCompile(`^(?:(\d{0,3}) ?d ?([1-9]\d{0,2})(?: ?([+-] ?\d{1,5}))?|([+-]?\d{1,5}))$`)

// ParseDice reads 3d10, d6+2 or 8.
func ParseDice(text string) (Dice, error) {
	parts := diceForm.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if parts == nil {
		return Dice{}, fmt.Errorf("%q is not a roll of dice, such as 3d6+2", text)
	}
	count, sides := parts[1], parts[2]
	plus := strings.ReplaceAll(parts[3], " ", "") + parts[4]
	if count == "" && sides != "" {
		count = "1"
	}
	var d Dice
	var countErr, sidesErr, plusErr error
	d.Count, countErr = strconv.Atoi(cmp.Or(count, "0"))
	d.Sides, sidesErr = strconv.Atoi(cmp.Or(sides, "0"))
	d.Plus, plusErr = strconv.Atoi(cmp.Or(plus, "0"))
	return d, errors.Join(countErr, sidesErr, plusErr)
}

// UnmarshalText lets the rule tables give dice as text.
func (d *Dice) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDice(string(text))
	return err
}

func (d Dice) String() string {
	switch {
	case d.Count == 0:
		return strconv.Itoa(d.Plus)
	case d.Plus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Plus)
}

// Least returns the lowest roll.
func (d Dice) Least() int { return d.Count + d.Plus }

// Most returns the highest roll.
func (d Dice) Most() int { return d.Count*d.Sides + d.Plus }

// Roll rolls the dice.
func (d Dice) Roll(r *rand.Rand) int {
	sum := d.Plus
	for range d.Count {
		sum += 1 + r.IntN(d.Sides)
	}
	return sum
}

// The single dice.
var (
	D20  = Dice{Count: 1, Sides: natural20}
	D100 = Dice{Count: 1, Sides: 100}
)
