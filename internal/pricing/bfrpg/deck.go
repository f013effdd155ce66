package bfrpg

import (
	"fmt"

	"keepwright/internal/design/shape"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/exact"
	"keepwright/model"
)

// deckParapet charges the parapet of a bridge, a balcony or a hoarding, which runs wherever there is a drop.
func (a *account) deckParapet() {
	deck := a.m.Deck
	_, radius, _ := shape.Round(shape.StoryOutline(a.m.Source, 0))
	feet := exact.Measured(deck.Straight + bookPi*2*radius*deck.Turns)
	height := a.book.Figures.ParapetHeight
	c := charge{work: "Parapet", element: pricing.Parapet, quantity: sectionsIn(feet, height)}
	c.arithmetic = fmt.Sprintf("%s of open edge x %s = %s",
		a.length(feet), a.units.Length(height), sections(c.quantity))
	if deck.Turns > 0 {
		c.arithmetic += fmt.Sprintf(" (a circle is %d x its diameter)", bookPi)
	}
	material := a.m.Source.Stories[0].Material
	if a.isRampart(material) {
		material = "wood"
	}
	a.rateWall(&c, material, model.Foot)
	a.add(c)
}

// deckPeak returns the height of a deck's roof, or if it has none, of its parapet or its floor.
func (a *account) deckPeak(s *model.Structure) model.Length {
	switch {
	case s.Roof.Type != model.NoRoof:
		return s.Top() + s.Roof.Height
	case s.Parapet:
		return s.Base + a.book.Figures.ParapetHeight
	}
	return s.Base
}
