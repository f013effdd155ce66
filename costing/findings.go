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

// find records a broken rule. The same message twice is one finding with two parts.
func (b *bill) find(code string, part Part, message string) *Finding {
	at := slices.IndexFunc(b.findings, func(f Finding) bool { return f.Message == message })
	if at < 0 {
		at, b.findings = len(b.findings), append(b.findings, Finding{Code: code, Structure: b.Name, Message: message})
	}
	b.findings[at].Parts = append(b.findings[at].Parts, part)
	return &b.findings[at]
}

func (b *bill) advise(code string, story int, element Element, message string) {
	b.find(code, Part{b.ID, story, element}, message).Advice = true
}

func (b *bill) inspect() {
	s := b.m.Source
	if s.Type != model.Excavation {
		b.inspectThickness()
		b.inspectEntrances()
		b.inspectFoundation()
		b.inspectSupport()
		b.inspectAccess()
	}
	if s.Type == model.Building && s.Roof.Type == model.NoRoof && !b.m.Carried() {
		b.advise("no-roof", 0, Whole, "It has no roof.")
	}
	if b.asNew.sign() == 0 && !b.unpriced && len(b.m.Front) > 0 {
		b.advise("hidden", 0, Whole, "It lies wholly inside the structures in front, so it costs nothing.")
	}
	for _, layer := range shape.Layers(s) {
		floor := b.m.Floor(layer)
		if floor == nil {
			continue
		}
		for _, o := range floor.Openings {
			if o.Stray {
				b.advise("stray-opening", max(layer+1, 0), Walls, fmt.Sprintf("The %s at %s, %s is in none of its walls, so it is not counted.",
					humanize.Plain(string(o.Type)), humanize.Length(o.At[0]), humanize.Length(o.At[1])))
			}
		}
	}
}

func (b *bill) inspectThickness() {
	message := ""
	for i, story := range b.m.Stories {
		load := b.m.Crown.Top() - story.Base
		for _, wall := range story.Walls {
			limit := b.book.GreatestHeight(wall.Thickness)
			if load <= limit {
				continue
			}
			if message == "" {
				message = fmt.Sprintf("The walls rise %s from the base of story %d, but a wall %s thick may rise only %s.",
					humanize.Length(load), i+1, humanize.Length(wall.Thickness), humanize.Length(limit))
				if b.m.Carried() {
					message += fmt.Sprintf(" They are carried on by %s.", b.m.Crown.Name)
				}
			}
			b.find("wall-too-thin", Part{b.ID, i + 1, Walls}, message)
			break
		}
	}
}

func (b *bill) inspectEntrances() {
	for i, story := range b.m.Stories {
		for _, o := range story.Floor.Openings {
			if o.Type != model.Entrance || o.Stray || o.Seat.Side < 0 {
				continue
			}
			widest := shape.Run(story.Sides, o.Seat.Side).WidestOpening()
			if o.Width.Feet() > widest+geom.Eps {
				message := fmt.Sprintf("The %s entrance is %s wide, but its side is only %s; no more than that is deducted.",
					o.Seat.Out.Compass(), humanize.Length(o.Width), humanize.Feet(widest))
				b.find("entrance-too-wide", Part{StructureID: b.ID, Story: i + 1, Element: Walls}, message)
			}
		}
	}
}

func (b *bill) inspectFoundation() {
	f, foundation, part := b.book.Figures, b.design.Site.Foundation, Part{b.ID, 0, Whole}
	switch {
	case b.m.Carried(): // The top of the portion reports its foundation.
	case b.Height > f.SolidHeight && foundation != model.Bedrock:
		b.find("needs-bedrock", part, fmt.Sprintf("It is %s high; over %s it must rest on bedrock.", humanize.Length(b.Height), humanize.Length(f.SolidHeight)))
	case b.Height > f.SoilHeight && foundation == model.Soil:
		b.find("needs-foundation", part, fmt.Sprintf("It is %s high; over %s it needs a solid foundation.", humanize.Length(b.Height), humanize.Length(f.SoilHeight)))
	}
}

func (b *bill) neighbours() []takeoff.Neighbour { return slices.Concat(b.m.Behind, b.m.Front) }

func (b *bill) inspectSupport() {
	const trifle = 0.5 // square feet
	for i, tier := range b.m.Tiers {
		if tier.Base == 0 || i > 0 && tier.Shell == b.m.Tiers[i-1].Shell {
			continue
		}
		var below []geom.Region
		if i > 0 {
			below = append(below, b.m.Tiers[i-1].Occupied)
		}
		for _, n := range b.neighbours() {
			if at := n.TierAt(tier.Base - 1); at >= 0 {
				below = append(below, n.Tiers[at].Occupied)
			}
		}
		switch loose := tier.Occupied.Minus(below...).Area(); {
		case loose > tier.Occupied.Area()-trifle:
			b.advise("unsupported", i+1, Walls, fmt.Sprintf("Story %d starts %s up with nothing beneath it.", i+1, humanize.Length(tier.Base)))
		case loose > trifle:
			b.advise("overhang", i+1, Walls, fmt.Sprintf("Story %d overhangs what is beneath it by %s sq ft.", i+1, humanize.Rounded(loose, 0)))
		}
	}
}
