package bfrpg

import (
	"cmp"
	"fmt"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/standard"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/exact"
	"keepwright/model"
)

// mostValue keeps the sum of the most structures that a design may have within a Decimal.
const mostValue = 1_800_000_000

// account gathers one structure's lines.
type account struct {
	*pricing.Portion
	m      *takeoff.Structure
	design *model.Design
	book   *model.Book
	// billed is the sum of the lines, and asNew what it would be if nothing were standing.
	billed, asNew exact.Number
}

// charge is one line on its way to the bill.
type charge struct {
	// work names the job, and material what it is made of or dug in, if that matters.
	work, material   string
	story            int
	element          pricing.Element
	quantity, rate   exact.Number
	unit, arithmetic string
	unpriced         bool
	// hitPoints and hardness are those of one section of an outer wall.
	hitPoints, hardness int64
}

func (s system) Price(m *takeoff.Structure, d *model.Design) *pricing.Portion {
	a := &account{Portion: &pricing.Portion{}, m: m, design: d, book: s.book}
	a.ID = m.Source.ID
	a.Name = m.Source.Name
	if m.Source.Type == model.Excavation {
		a.digging()
		a.partitions("Interior walls", 0, m.Bottom)
		a.total(exact.Number{}, "")
		return a.Portion
	}
	for i := range m.Stories {
		a.story(i)
	}
	a.top()
	a.Height = max(a.peak(m.Source), a.peak(m.Crown))
	a.total(a.surchargePercent(), cmp.Or(m.Source.Kind, d.Kind))
	a.CargoTons = exact.FromDecimal(a.Base).Per(s.book.Figures.CargoGPPerTon).Decimal()
	a.checkThickness()
	a.checkFoundation()
	return a.Portion
}

// peak returns the height of a structure's roof or parapet, whichever is higher.
func (a *account) peak(s *model.Structure) model.Length {
	if s.Parapet {
		return s.Top() + max(s.Roof.Height, a.book.Figures.ParapetHeight)
	}
	return s.Top() + s.Roof.Height
}

// inGP converts a sum in the book's coin to gold pieces.
func (a *account) inGP(sum exact.Number) exact.Number {
	return sum.Over(exact.FromDecimal(a.book.ExchangeRate()))
}

// add puts a charge on the bill, unless there is nothing of it. A wall stays even then, to say what took it.
func (a *account) add(c charge) {
	if c.quantity.Sign() == 0 && c.element != pricing.Walls {
		return
	}
	a.asNew = a.asNew.Plus(c.quantity.Times(c.rate))
	standing := a.m.Source.Standing(c.story)
	if standing > 0 {
		c.quantity = c.quantity.Times(exact.Fraction(100-standing, 100))
	}
	switch {
	case standing == 100:
		c.arithmetic += "; all of it is already there"
	case standing > 0:
		c.arithmetic += fmt.Sprintf("; %d%% is ruined, which leaves %s to repair", 100-standing, c.quantity)
	}
	item := c.work
	if c.material != "" {
		item += ", " + c.material
	}
	price := c.quantity.Times(c.rate)
	a.billed = a.billed.Plus(price)
	a.Lines = append(a.Lines, pricing.Line{
		Structure:  a.Name,
		Item:       item,
		Work:       c.work,
		Quantity:   c.quantity.Decimal(),
		Unit:       c.unit,
		Rate:       c.rate.Decimal(),
		GP:         price.Decimal(),
		Arithmetic: c.arithmetic,
		Unpriced:   c.unpriced,
		HitPoints:  c.hitPoints,
		Hardness:   c.hardness,
		Parts:      []pricing.Part{{StructureID: a.ID, Story: c.story, Element: c.element}},
	})
}

func (a *account) surchargePercent() exact.Number {
	const step = 10 * model.Foot
	steps := exact.Whole(int64(a.Height / step))
	switch a.design.Rulings.HeightSurcharge {
	case standard.ProRata:
		steps = exact.Fraction(int64(a.Height), int64(step))
	case standard.FirstEdition:
		steps = exact.Whole(max(int64(a.Height/step)-1, 0))
	}
	return steps.Times(exact.FromDecimal(a.book.Figures.SurchargePercent))
}

// total applies the surcharge and the multipliers. An excavation has no kind.
func (a *account) total(percent exact.Number, kind string) {
	var steps strings.Builder
	fmt.Fprintf(&steps, "%s %s", a.billed, a.book.Coin)
	if percent.Sign() > 0 {
		fmt.Fprintf(&steps, " + %s%% for %s of height", percent, humanize.Length(a.Height))
		if a.m.Carried() {
			fmt.Fprintf(&steps, " (its walls are carried on by %s)", a.m.Crown.Name)
		}
	}
	multiplier := exact.Whole(1)
	multiply := func(factor model.Decimal, reason string) {
		if factor != model.One {
			multiplier = multiplier.Times(exact.FromDecimal(factor))
			fmt.Fprintf(&steps, ", x %s for %s", humanize.Rounded(factor.Float(), 6), reason)
		}
	}
	if kind != "" {
		multiply(a.book.Kinds.Value(kind), "a "+humanize.Plain(kind))
	}
	multiply(a.design.Site.Multiplier, "the site")

	forHeight := multiplier.Times(percent).Per(100)
	factor := multiplier.Plus(forHeight)
	total := a.billed.Times(factor)
	value := a.asNew.Times(factor)
	if value.Plus(a.asNew).Minus(exact.Whole(mostValue)).Sign() > 0 {
		a.refuseAsTooDear()
		return
	}
	a.Base = a.billed.Decimal()
	a.SurchargePercent = percent.Decimal()
	a.Surcharge = a.billed.Times(forHeight).Decimal()
	a.Factor = factor.Decimal()
	a.Total = total.Round()
	a.Value = value.Round()
	a.ValueInGP = a.inGP(value).Round()
	// The book's rule is that each gold piece of the price is a day's work for one worker.
	a.WorkerDays = a.inGP(total).Round()
	a.Arithmetic = steps.String() + " = " + humanize.Money(a.Total, a.book.Coin)
	if percent.Sign() == 0 && multiplier.Is(1) {
		a.Arithmetic = steps.String() + ", with no surcharge"
	}
}

func (a *account) refuseAsTooDear() {
	a.Lines = nil
	a.Unpriced = true
	a.Arithmetic = "Too dear to price"
	const message = "Its price runs to billions, so the total leaves it out."
	a.Report(pricing.Finding{Code: "too-dear", Message: message}, 0, pricing.Whole)
}
