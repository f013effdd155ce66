package bfrpg

import (
	"fmt"

	"keepwright/internal/siege"
)

// boredChanceDivisor halves the first chance of a collapse, after a screw has made the breach.
const boredChanceDivisor = 2

// spread is one way in which a breach may spread.
type spread struct {
	direction string
	percent   int
	next      func(*siege.Section) *siege.Section
}

// collapse returns a follow-up that lets a new breach spread up and down.
// The first chance each way is divided by firstDivisor.
func (g Game) collapse(firstDivisor int) func(*siege.Turn) {
	return func(t *siege.Turn) {
		if !g.State(t.Field, t.Target).Open {
			return
		}
		above := func(s *siege.Section) *siege.Section { return s.Above }
		below := func(s *siege.Section) *siege.Section { return s.Below }
		g.spreadBreach(t, spread{direction: "above", percent: rules().CollapseUp, next: above}, firstDivisor)
		g.spreadBreach(t, spread{direction: "below", percent: rules().CollapseDown, next: below}, firstDivisor)
	}
}

// spreadBreach rolls for one section after another, until one holds.
func (g Game) spreadBreach(t *siege.Turn, way spread, firstDivisor int) {
	if t.Target.Corner {
		way.percent *= 2
	}
	chance := way.percent / firstDivisor
	for s := way.next(t.Target); s != nil && !g.State(t.Field, s).Open; s = way.next(s) {
		roll := t.Roll(siege.D100)
		if roll > chance {
			t.Say(fmt.Sprintf("Course %d, %s, holds (%d against %d%%).", s.Row+1, way.direction, roll, chance))
			return
		}
		t.Say(fmt.Sprintf("Course %d, %s, collapses (%d against %d%%).", s.Row+1, way.direction, roll, chance))
		t.Hurt(s.Key, hpPool, g.Rate(t.Works, s).HP)
		chance = way.percent
	}
}
