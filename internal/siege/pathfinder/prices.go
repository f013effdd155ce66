package pathfinder

import (
	"fmt"

	"keepwright/internal/siege"
)

// The options that multiply listed prices.
const (
	armorMultiplier      = "armor-multiplier"
	ammunitionMultiplier = "ammunition-multiplier"
)

// priceOptions choose a weapon's armor, and what its size does to the price of that and of any ammunition.
func priceOptions(s size, shoots bool) []siege.Option {
	const most = 100
	var armors []string
	for _, a := range rules().Armor {
		armors = append(armors, a.ID)
	}
	options := []siege.Option{
		siege.Choice("armor", "Armor", armors...),
		siege.Number(armorMultiplier, "Armor cost factor", s.ArmorMultiplier, 1, most),
	}
	if shoots {
		shot := siege.Number(ammunitionMultiplier, "Shot cost factor", s.AmmunitionMultiplier, 1, most)
		options = append(options, shot)
	}
	both := []string{armorMultiplier, ammunitionMultiplier}
	return append(options, siege.Option{Key: "multiplier", Label: "Cost factor", Min: 1, Max: most, StandsFor: both})
}

// multiplier returns the factor on a price, and records it if it is the default for the weapon's size.
func (a *aim) multiplier(key, what string, bySize int) float64 {
	factor := a.Int(key)
	if factor > 1 && factor == bySize {
		a.Explain(fmt.Sprintf("%s costs x%d, the default for its size", what, factor))
	}
	return float64(factor)
}

// armorGP returns the price of the armor chosen for a weapon of some size.
func (a *aim) armorGP(s size) float64 {
	for _, armor := range rules().Armor {
		if armor.ID == a.Options["armor"] && armor.GP > 0 {
			return float64(armor.GP) * a.multiplier(armorMultiplier, "armor", s.ArmorMultiplier)
		}
	}
	return 0
}
