package siege

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
)

// MaxSections is the most sections that a defense report or a new siege takes on.
const MaxSections = 250_000

// roughPi gives a round wall the count of sections that it has on the bill.
const roughPi = 3

// CheckSize refuses a design with more than MaxSections. It only counts them,
// so it is quick for any design, and it comes before NewWorks.
func CheckSize(survey *takeoff.Survey) error {
	var sections int64
	for _, m := range survey.Finished().Structures {
		for _, stack := range stacksOf(m) {
			for _, side := range m.Tiers[stack.from].Sides {
				sections += int64(stack.rows * columnsOf(side))
			}
		}
	}
	if sections > MaxSections {
		return fmt.Errorf(
			"the design has %s sections of outer wall, and the limit for defense reports and sieges is %s",
			humanize.Int(sections), humanize.Int(MaxSections))
	}
	return nil
}

// stack is a run of stories on one outline, which are unrolled together.
type stack struct {
	// from is its first story and to the one after its last, counted from 0.
	from, to int
	rows     int
}

// stacksOf divides a structure's stories wherever one is set back from the story below.
func stacksOf(m *takeoff.Structure) (stacks []stack) {
	sameLine := func(a, b shape.Side) bool { return a.Seg == b.Seg }
	for from := 0; from < len(m.Stories); {
		to := from + 1
		for to < len(m.Tiers) && slices.EqualFunc(m.Tiers[to].Sides, m.Tiers[from].Sides, sameLine) {
			to++
		}
		height := m.Tiers[to-1].Top - m.Tiers[from].Base
		stacks = append(stacks, stack{from: from, to: to, rows: wholeSections(height.Feet())})
		from = to
	}
	return stacks
}

func columnsOf(side shape.Side) int {
	if side.Radius == 0 {
		return wholeSections(side.Length())
	}
	return wholeSections(2 * roughPi * side.Radius * side.Turns)
}

func wholeSections(feet float64) int { return max(int(math.Round(feet/Side)), 1) }
