package costing

import (
	"fmt"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

func (b *bill) story(i int) {
	story, prefix := &b.m.Stories[i], fmt.Sprintf("Story %d ", i+1)
	if b.m.Source.Type == model.Wall {
		prefix = fmt.Sprintf("Course %d ", i+1)
	}
	for _, wall := range story.Walls {
		b.wall(prefix, i+1, wall)
	}
	b.area(prefix+"floor", i+1, Flooring, story.Floor.Region, story.Inside, b.book.Figures.FloorGP)
	b.living += measured(story.Floor.Region.Area()).decimal()
	b.partitions(prefix+"interior walls", i+1, &story.Floor)
	if roof := b.m.Source.Roof.Type; roof != model.NoRoof {
		b.area(prefix+"ledge, "+humanize.Plain(roof), i+1, Ledge, story.Ledge, story.Ledge, b.book.Roofs.Value(roof))
	}
}

// top charges what stands above the walls.
func (b *bill) top() {
	s, last := b.m.Source, b.m.Last()
	if attic := b.m.Attic; attic != nil {
		b.area("Attic floor", 0, Flooring, attic.Region, last.Inside, b.book.Figures.FloorGP)
		b.partitions("Attic interior walls", 0, attic)
	}
	if s.Type == model.Building && s.Roof.Type != model.NoRoof {
		b.area("Roof, "+humanize.Plain(s.Roof.Type), 0, Roofing, b.m.Cap.Roof, last.Occupied, b.book.Roofs.Value(s.Roof.Type))
	}
	if s.Parapet {
		b.parapet()
	}
}

// area charges what remains of a floor or roof.
func (b *bill) area(item string, story int, element Element, remains, drawn geom.Region, rate model.Decimal) {
	area := measured(remains.Area())
	if area.sign() == 0 {
		return
	}
	text := describeArea(drawn)
	if lost := drawn.Area() - remains.Area(); lost >= 0.005 {
		text += fmt.Sprintf(", less %s inside the structures in front,", humanize.Number(lost))
	}
	quantity := area.per(sectionSqFt)
	b.charge(Line{Item: item, Unit: "sections", Arithmetic: text + " = " + sections(quantity)}, story, element, quantity, decimal(rate))
}

// describeArea gives an area with its sides, where it is an upright rectangle.
func describeArea(g geom.Region) string {
	text := humanize.Number(g.Area()) + " sq ft"
	if box := g.Bounds(); box.W()*box.H()-g.Area() < geom.Eps {
		return fmt.Sprintf("%s x %s = %s", humanize.Feet(box.W()), humanize.Feet(box.H()), text)
	}
	return text
}

func (b *bill) digging() {
	const cubeFeet = 5 * 5 * 5
	s := b.m.Source
	drawn := measured(b.m.Last().Inside.Area()).times(feet(s.Depth)).per(cubeFeet)
	var cubes exact
	for _, band := range b.m.Dug {
		cubes = cubes.plus(measured(band.Remains.Area()).times(feet(band.Top - band.Base)).per(cubeFeet))
	}
	text := fmt.Sprintf("%s, %s deep = %s of 5'", describeArea(b.m.Last().Inside), humanize.Length(s.Depth), humanize.Count(drawn.float(), "cube"))
	if lost := drawn.minus(cubes); lost.float() >= 0.005 {
		text += fmt.Sprintf(", less %s already dug", lost)
	}
	days, skill := decimal(b.book.Grounds.Value(s.Ground)), decimal(b.book.Miners.Value(s.Miners))
	text += fmt.Sprintf(", at %s worker-days each", days)
	if !skill.is(1) {
		text += fmt.Sprintf(" x %s for %s miners", skill, s.Miners)
	}
	wage := decimal(b.book.ExchangeRate())
	if !wage.is(1) {
		text += fmt.Sprintf(", at %s %s a day", wage, b.book.Coin)
	}
	line := Line{Item: "Digging, " + humanize.Plain(s.Ground), Unit: "cubes", Arithmetic: text}
	b.charge(line, 0, Digging, cubes, days.times(skill).times(wage))
}
