package siege

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"keepwright/internal/words"
)

// Damage is what a section has taken, in up to three pools that a game keeps apart.
type Damage [3]int

// Attack is one attacker against one target, with every modifier settled. The
// simulation and the tracker both run on it, so they cannot disagree.
type Attack struct {
	Name string
	// Cannot is why it can never do harm, if so.
	Cannot string
	// Terms explain the modifiers.
	Terms []string

	// Need returns the d20 roll that hits, after some shots at this spot and some
	// damage. It is nil if there is no roll, and stays the same from shot Settled on.
	Need func(shots, taken int) int
	// Naturals makes a 20 always hit and a 1 always miss. Critical multiplies a 20's damage.
	Naturals bool
	Critical int
	Misfires []Misfire

	Damage Dice
	// Net returns what a roll takes off the target, after hardness and the like.
	// It is nil for an attack on people, which is only reported.
	Net func(roll, taken int) int
	// Pool takes the damage, which breaches at Goal. Whole aims at the structure instead of the section.
	Pool, Goal int
	Whole      bool
	// Unit names the damage, of which Per make one.
	Unit string
	Per  int
	// After follows up a hit in the tracker, with collapses and the like.
	After func(*Turn)

	// Seconds is the time for a shot, and Setup that before the first.
	Seconds, Setup float64
	Crew           int
	GP, ShotGP     float64
}

// Settled is the shot from which no game's aim improves.
const Settled = 10

// Misfire is a row of a cannon's misfire table.
type Misfire struct {
	// UpTo is the highest d20 roll that gives it.
	UpTo   int    `json:"up_to"`
	Effect string `json:"effect"`
	// Cracks widens the chance of a misfire by one, and adds Worse to later rolls here.
	Cracks   bool `json:"cracks"`
	Worse    int  `json:"worse"`
	Destroys bool `json:"destroys"`
}

// Gun is the state of one attacker.
type Gun struct {
	// Shots counts those at the present Spot.
	Spot      Key  `json:"spot"`
	Shots     int  `json:"shots"`
	Worse     int  `json:"worse,omitzero"`
	Cracked   bool `json:"cracked,omitzero"`
	Destroyed bool `json:"destroyed,omitzero"`
}

// Impossible returns an attack that can do no harm.
func Impossible(reason string) Attack { return Attack{Cannot: reason} }

// Term records a modifier and returns it.
func (a *Attack) Term(modifier int, reason string) int {
	if modifier != 0 {
		a.Terms = append(a.Terms, fmt.Sprintf("%+d %s", modifier, reason))
	}
	return modifier
}

// Flat is a Need that never changes.
func Flat(need int) func(int, int) int { return func(int, int) int { return need } }

// Full is a Net that takes nothing off.
func Full(roll, _ int) int { return max(roll, 0) }

// need returns the least roll that hits, or 21 for none.
func (a *Attack) need(shots, taken int) int {
	switch {
	case a.Need == nil:
		return 1
	case a.Naturals:
		return min(max(a.Need(shots, taken), 2), 20)
	}
	return min(max(a.Need(shots, taken), 1), 21)
}

func (a *Attack) misfires(g *Gun, roll int) bool {
	return a.Misfires != nil && (roll == 1 || roll == 2 && g.Cracked)
}

// misfire applies the misfire table to a gun.
func (a *Attack) misfire(g *Gun, roll int) Misfire {
	row := a.Misfires[len(a.Misfires)-1]
	for _, m := range slices.Backward(a.Misfires) {
		if roll+g.Worse <= m.UpTo {
			row = m
		}
	}
	g.Cracked, g.Worse, g.Destroyed = g.Cracked || row.Cracks, max(g.Worse, row.Worse), row.Destroys
	return row
}

// multiplier returns what a hit's damage is multiplied by.
func (a *Attack) multiplier(roll int) int {
	if roll == 20 {
		return max(a.Critical, 1)
	}
	return 1
}

// Hopeless says why the attack can never breach, or is empty if it can.
func (a *Attack) Hopeless() string {
	switch {
	case a.Cannot != "":
		return a.Cannot
	case a.Net == nil:
		return "it is not aimed at the wall"
	case a.Goal == 0:
		return "the tables give this wall no strength"
	case a.need(Settled, 0) > 20:
		return "no roll is high enough"
	}
	// A later layer may be harder than the first.
	for _, taken := range []int{0, a.Goal - 1} {
		if a.Net(a.Damage.Most()*a.multiplier(20), taken) == 0 {
			return fmt.Sprintf("even its best roll, %d, does no damage", a.Damage.Most())
		}
	}
	return ""
}

// Amount writes some damage in the attack's unit.
func (a *Attack) Amount(n int) string {
	return words.Number(float64(n)/float64(max(a.Per, 1))) + " " + a.Unit
}

// Describe gives the attack in words.
func (a *Attack) Describe() string {
	if a.Cannot != "" {
		return a.Name + ": " + a.Cannot + "."
	}
	text := a.Name + " needs no roll"
	if first, last := a.need(0, 0), a.need(Settled, 0); a.Need != nil {
		if text = fmt.Sprintf("%s needs %d on a d20", a.Name, first); last != first {
			text += fmt.Sprintf(", falling to %d", last)
		}
	}
	if a.Damage.Count > 0 {
		text += ", and rolls " + a.Damage.String()
	} else if a.Net != nil {
		text += ", and does " + a.Amount(a.Net(a.Damage.Plus, 0))
	}
	if a.Net != nil {
		text += " towards " + a.Amount(a.Goal)
	}
	if len(a.Terms) > 0 {
		text += " (" + strings.Join(a.Terms, "; ") + ")"
	}
	return text + "."
}

// Duration writes game time.
func Duration(seconds float64) string {
	for _, unit := range []struct {
		name    string
		seconds float64
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}} {
		if seconds >= unit.seconds {
			return words.Count(math.Round(10*seconds/unit.seconds)/10, unit.name)
		}
	}
	return words.Count(math.Round(seconds), "second")
}
