package bfrpg

import (
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/exact"
)

// Digging is priced by the cube, which has this side and this volume in feet.
const (
	cubeSide = 5
	cubeFeet = cubeSide * cubeSide * cubeSide
)

func (a *account) cubes(n exact.Number) string {
	return humanize.Count(n.Float(), "cube") + " of " + a.units.Distance(cubeSide)
}

func (a *account) digging() {
	s := a.m.Source
	plan := a.m.Last().Inside
	drawn := exact.Measured(plan.Area()).Times(exact.Feet(s.Depth)).Per(cubeFeet)
	c := charge{work: "Digging", material: humanize.Plain(s.Ground), element: pricing.Digging, unit: "cubes"}
	for _, band := range a.m.Dug {
		volume := exact.Measured(band.Remains.Area()).Times(exact.Feet(band.Top - band.Base))
		c.quantity = c.quantity.Plus(volume.Per(cubeFeet))
	}
	c.arithmetic = fmt.Sprintf("%s, %s deep = %s",
		a.describeArea(plan), a.units.Length(s.Depth), a.cubes(drawn))
	if lost := drawn.Minus(c.quantity); lost.Float() >= noticeable {
		c.arithmetic += fmt.Sprintf(", less %s already dug", lost)
	}
	a.rateDigging(&c, s.Ground, s.Miners)
	a.add(c)
}

// rateDigging gives a charge in cubes its rate: so many worker-days a cube, at a gold piece a day.
func (a *account) rateDigging(c *charge, ground, miners string) {
	days := exact.FromDecimal(a.book.Grounds.Value(ground))
	skill := exact.FromDecimal(a.book.Miners.Value(miners))
	wage := exact.FromDecimal(a.book.ExchangeRate())
	c.rate = days.Times(skill).Times(wage)
	c.arithmetic += fmt.Sprintf(", at %s worker-days each", days)
	if !skill.Is(1) {
		c.arithmetic += fmt.Sprintf(" x %s for %s miners", skill, miners)
	}
	if !wage.Is(1) {
		c.arithmetic += fmt.Sprintf(", at %s %s a day", wage, a.book.Coin)
	}
}
