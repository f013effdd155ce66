package costing

import (
	"cmp"
	"fmt"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing/strength"
	"keepwright/model"
)

// mostValue keeps the sum of the most structures that a design may have within a Decimal.
const mostValue = 1_800_000_000

// bill gathers one structure's lines.
type bill struct {
	*StructureCost
	m      *takeoff.Structure
	design *model.Design
	book   *model.Book
	// base is what is billed, and asNew what would be if nothing were standing.
	base, asNew exact
	// valueInGP is Value in gold pieces, whatever the book's coin.
	valueInGP int64
}

func priceStructure(m *takeoff.Structure, d *model.Design, book *model.Book) *StructureCost {
	s := m.Source
	b := &bill{StructureCost: &StructureCost{ID: s.ID, Name: s.Name}, m: m, design: d, book: book}
	if s.Type == model.Excavation {
		b.digging()
		b.partitions("Interior walls", 0, m.Bottom)
		b.total(exact{}, "")
	} else {
		for i := range m.Stories {
			b.story(i)
		}
		b.top()
		b.Height = max(b.peak(s), b.peak(m.Crown))
		b.total(b.heightSurcharge(), cmp.Or(s.Kind, d.Kind))
		b.hauled = b.Base
		wooden := func(material string) bool { return book.Material(material).Wooden }
		b.bulk = strength.Measure(m, b.valueInGP, wooden, d.Rulings.SHPVolume == outerFace)
		b.SHP, b.UnitCapacity = b.bulk.SHP(), hundredths(b.bulk.Units())
	}
	b.inspect()
	return b.StructureCost
}

// peak returns the height of a structure's roof or parapet, whichever is higher.
func (b *bill) peak(s *model.Structure) model.Length {
	if s.Parapet {
		return s.Top() + max(s.Roof.Height, b.book.Figures.ParapetHeight)
	}
	return s.Top() + s.Roof.Height
}

// inGP converts a sum in the book's coin to gold pieces.
func (b *bill) inGP(sum exact) exact { return sum.over(decimal(b.book.ExchangeRate())) }

// charge adds a line, unless there is nothing of it.
func (b *bill) charge(line Line, story int, element Element, quantity, rate exact) {
	if quantity.sign() == 0 && element != Walls {
		return
	}
	b.asNew = b.asNew.plus(quantity.times(rate))
	if standing := b.m.Source.Standing(story); standing > 0 {
		quantity = quantity.times(fraction(100-standing, 100))
		if standing == 100 {
			line.Arithmetic += "; all of it is already there"
		} else {
			line.Arithmetic += fmt.Sprintf("; %d%% is ruined, which leaves %s to repair", 100-standing, quantity)
		}
	}
	gp := quantity.times(rate)
	b.base = b.base.plus(gp)
	line.Structure, line.Parts, line.coin = b.Name, []Part{{b.ID, story, element}}, b.book.Coin
	line.Quantity, line.Rate, line.GP = quantity.decimal(), rate.decimal(), gp.decimal()
	b.Lines = append(b.Lines, line)
}

// heightSurcharge returns the surcharge in percent.
func (b *bill) heightSurcharge() exact {
	const step = 10 * model.Foot
	tens := whole(int64(b.Height / step))
	switch b.design.Rulings.HeightSurcharge {
	case proRata:
		tens = fraction(int64(b.Height), int64(step))
	case firstEdition:
		tens = whole(max(int64(b.Height/step)-1, 0))
	}
	return tens.times(decimal(b.book.Figures.SurchargePercent))
}

// total applies the surcharge and the multipliers; an excavation has no kind.
func (b *bill) total(percent exact, kind string) {
	var steps strings.Builder
	fmt.Fprintf(&steps, "%s %s", b.base, b.book.Coin)
	if percent.sign() > 0 {
		fmt.Fprintf(&steps, " + %s%% for %s of height", percent, humanize.Length(b.Height))
		if b.m.Carried() {
			fmt.Fprintf(&steps, " (its walls are carried on by %s)", b.m.Crown.Name)
		}
	}
	multiplier := whole(1)
	apply := func(factor model.Decimal, reason string) {
		if factor != model.One {
			multiplier = multiplier.times(decimal(factor))
			fmt.Fprintf(&steps, ", x %s for %s", humanize.Rounded(factor.Float(), 6), reason)
		}
	}
	if kind != "" {
		apply(b.book.Kinds.Value(kind), "a "+humanize.Plain(kind))
	}
	apply(b.design.Site.Multiplier, "the site")

	extra := multiplier.times(percent).per(100)
	factor, surcharge := multiplier.plus(extra), b.base.times(extra)
	if b.asNew.times(factor.plus(whole(1))).minus(whole(mostValue)).sign() > 0 {
		b.Lines, b.unpriced, b.Arithmetic = nil, true, "Too dear to price"
		b.find("too-dear", Part{b.ID, 0, Whole}, "Its price runs to billions, so the total leaves it out.")
		return
	}
	b.Total, b.Value, b.Factor = b.base.times(factor).scaled(1), b.asNew.times(factor).scaled(1), factor.decimal()
	b.WorkerDays = b.inGP(b.base.times(factor)).scaled(1)
	b.valueInGP = b.inGP(b.asNew.times(factor)).scaled(1)
	b.Base, b.SurchargePercent, b.surcharge = b.base.decimal(), percent.decimal(), surcharge.decimal()
	b.Arithmetic = steps.String() + " = " + humanize.Money(b.Total, b.book.Coin)
	if percent.sign() == 0 && multiplier.is(1) {
		b.Arithmetic = steps.String() + ", with no surcharge"
	}
}
