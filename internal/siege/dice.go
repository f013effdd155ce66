package siege

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// Dice is a roll such as 3d10+2. With no dice it is the constant Plus.
type Dice struct{ Count, Sides, Plus int }

var diceForm = regexp.MustCompile(`^(?:(\d{0,3}) ?d ?([1-9]\d{0,2})(?: ?([+-] ?\d{1,5}))?|([+-]?\d{1,5}))$`)

// ParseDice reads 3d10, d6+2 or 8.
func ParseDice(text string) (Dice, error) {
	parts := diceForm.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if parts == nil {
		return Dice{}, fmt.Errorf("%q is not a roll of dice, such as 3d6+2", text)
	}
	var d Dice
	// The form has made sure that each part is a number, or empty for 0.
	d.Count, _ = strconv.Atoi(parts[1])
	d.Sides, _ = strconv.Atoi(parts[2])
	d.Plus, _ = strconv.Atoi(strings.ReplaceAll(parts[3], " ", "") + parts[4])
	if parts[1] == "" && d.Sides > 0 {
		d.Count = 1
	}
	return d, nil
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

// D20 and D100 are the single dice.
var D20, D100 = Dice{1, 20, 0}, Dice{1, 100, 0}
