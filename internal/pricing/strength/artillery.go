package strength

import (
	"fmt"
	"math"

	"keepwright/internal/design/humanize"
)

// Engine is a stone-thrower, as the artillery designer takes it.
type Engine struct {
	ID     string `json:"id"`
	Pounds int    `json:"pounds"`
	Yards  int    `json:"yards"`
	Blast  int    `json:"blast_feet"`
}

// Engines returns the two that the text works through.
func Engines() []Engine { return rules().Engines }

// Joules is the stone's energy. As in the text's own figures, a pound is 1/2.2 kg and a yard a metre.
func (e Engine) Joules() float64 {
	return float64(e.Pounds) / rules().PoundsPerKilo * rules().Gravity * float64(e.Yards) / 2
}

// Mean is the average damage in hit points.
func (e Engine) Mean() float64 {
	return e.Joules() / (rules().JoulesPerHP * math.Pi * float64(e.Blast*e.Blast))
}

// D6 is the nearest number of six-sided dice.
func (e Engine) D6() int { return int(math.Round(e.Mean() / 3.5)) }

// Working gives the design in words.
func (e Engine) Working() string {
	return fmt.Sprintf("%d lb thrown %d yards is %s J; over a %d' radius that is %s damage, or %dd6",
		e.Pounds, e.Yards, humanize.Rounded(e.Joules(), 0), e.Blast, humanize.Rounded(e.Mean(), 1), e.D6())
}
