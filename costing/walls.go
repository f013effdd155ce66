package costing

import (
	"fmt"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

const (
	sectionSqFt = 100
	// cornersOnce is the thickness from which corners are not counted twice.
	cornersOnce = 5 * model.Foot
)

// faceLength is the length of a piece's outer face or centre line, with pi taken as 3.
func faceLength(p *shape.Piece) (length exact, note string) {
	if p.Turns == 0 {
		return measured(p.Face), ""
	}
	diameter, pi := measured(p.Diameter), measured(3*p.Turns)
	return diameter.times(pi), fmt.Sprintf("%s x the %s' diameter", pi, diameter)
}

// ruleLength is the length that the book charges for, with a note of how it was found.
func (b *bill) ruleLength(p *shape.Piece) (length exact, note string) {
	face, note := faceLength(p)
	if p.Turns > 0 || p.Thickness < cornersOnce || b.m.Source.Type == model.Wall {
		return face, note
	}
	length = measured(p.Footprint.Area()).over(feet(p.Thickness))
	if corners := face.minus(length); corners.float() > 0.005 {
		note = fmt.Sprintf("%s' outside, less %s' counted twice at corners", face, corners)
	}
	return length, note
}

func share(remains geom.Region, p *shape.Piece) exact {
	all := measured(p.Footprint.Area())
	if all.sign() == 0 {
		return all
	}
	return measured(remains.Area()).over(all)
}

func (b *bill) wall(prefix string, story int, w takeoff.Wall) {
	length, note := b.ruleLength(w.Piece)
	height := feet(w.Bands[len(w.Bands)-1].Top - w.Bands[0].Base)
	drawn := length.times(height).per(sectionSqFt)
	text := fmt.Sprintf("%s' x %s' = %s", length, height, sections(drawn))

	var left, entrances exact
	for _, band := range w.Bands {
		left = left.plus(length.times(share(band.Remains, w.Piece)).times(feet(band.Top - band.Base)).per(sectionSqFt))
	}
	if lost := drawn.minus(left); lost.float() >= 0.005 {
		text += fmt.Sprintf(", less %s inside %s", lost, b.cutBy(w))
	}
	for _, gap := range w.Gaps {
		entrances = entrances.plus(measured(gap.Width).times(feet(gap.Top - gap.Base)).per(sectionSqFt))
	}
	if n := w.Entrances; n == 1 {
		text += fmt.Sprintf(", less %s for the entrance", entrances)
	} else if n > 1 {
		text += fmt.Sprintf(", less %s for %d entrances", entrances, n)
	}
	if left = left.minus(entrances); left.sign() < 0 {
		left = exact{}
		text += ", which leaves none"
	}
	if note != "" {
		text += " (" + note + ")"
	}

	line := Line{Item: fmt.Sprintf("%swalls, %s %s", prefix, humanize.Length(w.Thickness), humanize.Plain(w.Material)), Unit: "sections", Arithmetic: text}
	rate := b.rate(&line, story, Walls, w.Material, w.Thickness)
	if !line.Unpriced {
		line.HitPoints = b.inGP(rate).scaled(1)
		line.Hardness = b.book.Material(w.Material).Hardness
	}
	b.WallSections += left.decimal()
	b.charge(line, story, Walls, left, rate)
}

// cutBy names the structures that take part of a wall.
func (b *bill) cutBy(w takeoff.Wall) string {
	var names []string
	base, top := w.Bands[0].Base, w.Bands[len(w.Bands)-1].Top
	for _, n := range b.m.Front {
		if n.Base() < top && n.Last().Top > base && n.Reaches(w.Footprint) {
			names = append(names, n.Source.Name)
		}
	}
	if len(names) == 0 || len(names) > 2 {
		return "the structures in front"
	}
	return humanize.List(names, "and")
}

// rate looks up a section's price, and marks the line and the estimate if there is none.
func (b *bill) rate(line *Line, story int, element Element, material string, thickness model.Length) exact {
	gp, ok := b.book.WallPrice(material, thickness)
	if !ok {
		line.Unpriced, b.unpriced = true, true
		b.find("not-in-table", Part{b.ID, story, element},
			fmt.Sprintf("The table has no price for %s %s thick, so the total leaves it out.", humanize.Plain(material), humanize.Length(thickness)))
	}
	return decimal(gp)
}

func (b *bill) parapet() {
	s, height := b.m.Source, feet(b.book.Figures.ParapetHeight)
	var drawn, left exact
	for i, piece := range b.m.Last().Pieces {
		length, _ := faceLength(piece)
		drawn, left = drawn.plus(length), left.plus(length.times(share(b.m.Cap.Walls[i], piece)))
	}
	material, quantity := s.Stories[len(s.Stories)-1].Material, left.times(height).per(sectionSqFt)
	line := Line{Item: "Parapet, " + humanize.Plain(material), Unit: "sections", Arithmetic: fmt.Sprintf("%s' x %s' = %s", left, height, sections(quantity))}
	if lost := drawn.minus(left); lost.float() >= 0.005 {
		line.Arithmetic += fmt.Sprintf(" (%s' less %s' inside the structures in front)", drawn, lost)
	}
	rate := b.rate(&line, 0, Parapet, material, model.Foot)
	b.charge(line, 0, Parapet, quantity, rate)
}

// partitions charges a floor's interior walls, one line per material and height.
func (b *bill) partitions(item string, story int, floor *takeoff.Floor) {
	type run struct {
		material string
		height   model.Length
		length   float64
	}
	var runs []run
	for _, p := range floor.Partitions {
		at := slices.IndexFunc(runs, func(r run) bool { return r.material == p.Material && r.height == p.Height })
		if at < 0 {
			at, runs = len(runs), append(runs, run{material: p.Material, height: p.Height})
		}
		runs[at].length += p.Len()
	}
	for _, r := range runs {
		length := measured(r.length)
		quantity := length.times(feet(r.height)).per(sectionSqFt)
		line := Line{Item: item + ", " + humanize.Plain(r.material), Unit: "sections",
			Arithmetic: fmt.Sprintf("%s' x %s = %s", length, humanize.Length(r.height), sections(quantity))}
		rate := b.rate(&line, story, Partitions, r.material, model.Foot)
		if b.design.Rulings.InteriorWalls == bookExample {
			factor := decimal(b.book.Figures.BookExampleFactor)
			line.Arithmetic += fmt.Sprintf(", at %s x the table's %s %s as in the book's example", factor, rate, b.book.Coin)
			rate = rate.times(factor)
		}
		b.charge(line, story, Partitions, quantity, rate)
	}
}

func sections(n exact) string { return humanize.Count(n.float(), "section") }
