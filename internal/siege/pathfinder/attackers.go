package pathfinder

import (
	"cmp"

	"keepwright/internal/siege"
)

// The ways of tracking damage that an attack may choose.
const (
	trackSP    = "sp"
	trackHP    = "hp"
	trackBreak = "break-check"
)

// The ways to swing a ram.
const (
	atCharge  = "at-a-charge"
	inGallery = "in-a-gallery"
	standing  = "standing"
)

// The heads of a ram.
const (
	plainHead      = "plain"
	pickHead       = "pick"
	screwHead      = "screw"
	improvisedHead = "improvised"
)

// mostHelpersInTheOpen is how many can help to swing a ram that has no gallery.
const mostHelpersInTheOpen = 5

var targetSizeOption = siege.Choice("size", "Building size", "colossal", "gargantuan", "huge", "large")

// Attackers lists the ranged weapons, a ram of each size, and the devices that defenders can mount.
func (Game) Attackers() (all []siege.Attacker) {
	for _, w := range rules().Ranged {
		all = append(all, siege.Attacker{ID: w.ID, GP: w.GP, Options: w.options()})
	}
	for _, s := range rules().Sizes[large:] {
		all = append(all, siege.Attacker{ID: s.ramID(), Options: ramOptions(s)})
	}
	for _, d := range rules().Devices {
		if d.Mounted {
			all = append(all, siege.Attacker{ID: d.ID, GP: d.GP})
		}
	}
	return all
}

func (s size) ramID() string { return "ram-" + s.ID }

func (w weapon) options() []siege.Option {
	const askDC = "the text leans on the core rules for catapults, and does not give it"
	f := familyOf(w)
	// The usual distance is the longest that takes no penalty for range.
	usual := max(min(w.Range-square, cmp.Or(w.Longest, w.Range)), f.Shortest)
	options := []siege.Option{siege.Number("feet", "Distance, feet", usual, square, 10000)}
	if !f.NoRoll {
		toHit := targetSizeOption
		if f.Indirect {
			toHit = siege.Option{Key: "dc", Label: "Targeting DC", Min: 1, Max: 60, Ask: askDC}
		}
		options = append(options,
			siege.Choice("track", "Damage to", trackSP, trackHP),
			siege.Choice("ammunition", "Ammunition", f.Ammunition...),
			siege.AttackBonus,
			toHit,
		)
	}
	if !f.Indirect && w.Longest == 0 {
		options = append(options, siege.Switch("lobbed", "Indirect fire"))
	}
	return append(options, priceOptions(findSize(w.Size), f.Ammunition != nil)...)
}

func ramOptions(ram size) []siege.Option {
	var creatures []string
	for _, s := range rules().Sizes {
		creatures = append(creatures, s.ID)
	}
	options := []siege.Option{
		siege.Choice("track", "Damage to", trackSP, trackHP, trackBreak),
		siege.AttackBonus,
		targetSizeOption,
		siege.Number("strength", "Strength bonus", 2, -5, 30),
		siege.Number("helpers", "Helpers", mostHelpersInTheOpen, 0, 9),
		{Key: "crew-size", Label: "Crew's size", Choices: creatures, Default: creatures[medium]},
		siege.Choice("style", "Swung", atCharge, inGallery, standing),
		siege.Choice("head", "Head", plainHead, pickHead, screwHead, improvisedHead),
	}
	return append(options, priceOptions(ram, false)...)
}
