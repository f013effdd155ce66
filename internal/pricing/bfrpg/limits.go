package bfrpg

import (
	"fmt"

	"keepwright/internal/pricing"
	"keepwright/model"
)

// checkThickness reports the stories whose walls carry more than the table allows, in the words of the lowest.
func (a *account) checkThickness() {
	message := ""
	for i, story := range a.m.Stories {
		load := a.m.Crown.Top() - story.Base
		for _, wall := range story.Walls {
			limit := a.book.GreatestHeight(wall.Thickness)
			if load <= limit || a.isRampart(wall.Material) {
				continue
			}
			if message == "" {
				message = fmt.Sprintf(
					"The walls rise %s from the base of story %d, but a wall %s thick may rise only %s.",
					a.units.Length(load), i+1, a.units.Length(wall.Thickness), a.units.Length(limit))
				if a.m.Carried() {
					message += fmt.Sprintf(" They are carried on by %s.", a.m.Crown.Name)
				}
			}
			a.Report(pricing.Finding{Code: "wall-too-thin", Message: message}, i+1, pricing.Walls)
			break
		}
	}
}

func (a *account) checkFoundation() {
	if a.m.Carried() || a.m.Deck != nil {
		return // The top of the portion reports its foundation, and a deck has none.
	}
	report := func(code string, limit model.Length, need string) {
		message := fmt.Sprintf("It is %s high; over %s it %s.", a.units.Length(a.Height), a.units.Length(limit), need)
		a.Report(pricing.Finding{Code: code, Message: message}, 0, pricing.Whole)
	}
	figures := a.book.Figures
	foundation := a.design.Site.Foundation
	switch {
	case a.Height > figures.SolidHeight && foundation != model.Bedrock:
		report("needs-bedrock", figures.SolidHeight, "must rest on bedrock")
	case a.Height > figures.SoilHeight && foundation == model.Soil:
		report("needs-foundation", figures.SoilHeight, "needs a solid foundation")
	}
}
