package costing

import (
	"cmp"
	"fmt"
	"strings"

	"keepwright/internal/games/acks"
	"keepwright/internal/takeoff"
	"keepwright/internal/words"
	"keepwright/model"
)

// bill gathers one structure's lines.
type bill struct {
	*StructureCost
	m      *takeoff.Structure
	design *model.Design
	book   *Book
	base   exact
}

func priceStructure(m *takeoff.Structure, d *model.Design, book *Book) *StructureCost {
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
		b.Height = s.Top() + s.Roof.Height
		if s.Parapet {
			b.Height = max(b.Height, s.Top()+book.Figures.ParapetHeight)
		}
		b.total(b.heightSurcharge(), cmp.Or(s.Kind, d.Kind))
		b.hauled = b.Base
		wooden := func(material string) bool { return book.Material(material).Wooden }
		b.bulk = acks.Measure(m, b.Total, wooden, d.Rulings.SHPVolume == outerFace)
		b.SHP, b.UnitCapacity = b.bulk.SHP(), hundredths(b.bulk.Units())
	}
	b.inspect()
	return b.StructureCost
}

// charge adds a line, unless there is nothing of it.
func (b *bill) charge(line Line, story int, element Element, quantity, rate exact) {
	if quantity.sign() == 0 && element != Walls {
		return
	}
	gp := quantity.times(rate)
	b.base = b.base.plus(gp)
	line.Structure, line.Parts = b.Name, []Part{{b.ID, story, element}}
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
	fmt.Fprintf(&steps, "%s gp", b.base)
	if percent.sign() > 0 {
		fmt.Fprintf(&steps, " + %s%% for %s of height", percent, words.Length(b.Height))
	}
	multiplier := whole(1)
	apply := func(factor model.Decimal, reason string) {
		if factor != model.One {
			multiplier = multiplier.times(decimal(factor))
			fmt.Fprintf(&steps, ", x %s for %s", words.Rounded(factor.Float(), 6), reason)
		}
	}
	if kind != "" {
		apply(b.book.Kinds.value(kind), "a "+words.Plain(kind))
	}
	apply(b.design.Site.Multiplier, "the site")

	plain := b.base.times(multiplier)
	surcharge := plain.times(percent).per(100)
	b.Total = plain.plus(surcharge).scaled(1)
	b.Base, b.SurchargePercent, b.surcharge = b.base.decimal(), percent.decimal(), surcharge.decimal()
	b.Arithmetic = steps.String() + " = " + words.GP(b.Total)
	if percent.sign() == 0 && multiplier.is(1) {
		b.Arithmetic = steps.String() + ", with no surcharge"
	}
}
