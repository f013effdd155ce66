package pathfinder

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
)

const ram = "ram-"

func sizeIndex(id string) int {
	return slices.IndexFunc(rules().Sizes, func(s size) bool { return s.ID == id })
}

func familyOf(e weapon) family {
	return rules().Families[slices.IndexFunc(rules().Families, func(f family) bool { return f.ID == e.Family })]
}

func ammunitionOf(id string) ammunition {
	if i := slices.IndexFunc(rules().Ammunition, func(a ammunition) bool { return a.ID == id }); i >= 0 {
		return rules().Ammunition[i]
	}
	return ammunition{Divisor: 1}
}

func (Game) Attackers() (all []siege.Attacker) {
	r := rules()
	var creatures []string
	for _, s := range r.Sizes {
		creatures = append(creatures, s.ID)
	}
	targetSize := siege.Choice("size", "Building size", "colossal", "gargantuan", "huge", "large")
	for _, e := range r.Ranged {
		f := familyOf(e)
		options := []siege.Option{siege.Number("feet", "Distance, feet", max(min(e.Range-5, cmp.Or(e.Longest, e.Range)), f.Shortest), 5, 10000)}
		if !f.NoRoll {
			options = append(options, siege.Choice("track", "Damage to", "sp", "hp"), siege.Choice("ammunition", "Ammunition", f.Ammunition...), siege.AttackBonus, targetSize)
		}
		if f.Indirect {
			options[len(options)-1] = siege.Option{Key: "dc", Label: "Targeting DC", Min: 1, Max: 60, Ask: "the text leans on the core rules for catapults, and does not give it"}
		} else if e.Longest == 0 {
			options = append(options, siege.Switch("lobbed", "Indirect fire"))
		}
		options = append(options, priceOptions(r.Sizes[sizeIndex(e.Size)], f.Ammunition != nil)...)
		all = append(all, siege.Attacker{ID: e.ID, GP: e.GP, Options: options})
	}
	for _, s := range r.Sizes[large:] {
		all = append(all, siege.Attacker{ID: ram + s.ID, Options: append([]siege.Option{
			siege.Choice("track", "Damage to", "sp", "hp", "break-check"), siege.AttackBonus, targetSize,
			siege.Number("strength", "Strength bonus", 2, -5, 30), siege.Number("helpers", "Helpers", 5, 0, 9),
			{Key: "crew-size", Label: "Crew's size", Choices: creatures, Default: creatures[medium]},
			siege.Choice("style", "Swung", "at-a-charge", "in-a-gallery", "standing"), siege.Choice("head", "Head", "plain", "pick", "screw", "improvised"),
		}, priceOptions(s, false)...)})
	}
	for _, d := range r.Devices {
		if d.Mounted {
			all = append(all, siege.Attacker{ID: d.ID, GP: d.GP})
		}
	}
	return all
}

// aim is an attack being worked out.
type aim struct {
	siege.Attack
	siege.Options
	wall Wall
	// weakened is 2 once the wall is damaged, by whatever means.
	weakened func(taken int) int
}

func (Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	r := rules()
	a := &aim{Options: o, wall: WallOf(w, target)}
	a.Pool = map[string]int{"sp": spPool, "break-check": breakPool}[o["track"]]
	a.Unit, a.Goal, a.After = []string{"hp", "SP", "checks"}[a.Pool], a.wall.thresholds(a.Pool)[1], afterHit
	a.weakened = func(taken int) int {
		if taken >= a.wall.thresholds(a.Pool)[0] || o.Yes(siege.Weakened) {
			return 2
		}
		return 0
	}
	if size, isRam := strings.CutPrefix(id, ram); isRam {
		a.Cannot = a.ram(sizeIndex(size), target)
	} else if i := slices.IndexFunc(r.Ranged, func(e weapon) bool { return e.ID == id }); i >= 0 {
		a.Cannot = a.shoot(r.Ranged[i])
	} else {
		a.Cannot = "it is for defenders, and does not harm walls"
	}
	return a.Attack
}

// against sets the roll to hit a building of the chosen size.
func (a *aim) against(bonus int) {
	ac := rules().Sizes[sizeIndex(a.Options["size"])].AC
	a.Terms = append(a.Terms, fmt.Sprint("against AC ", ac))
	a.Need, a.Naturals = func(_, taken int) int { return ac - a.weakened(taken) - bonus }, true
}

// lessHardness is what gets through to hit points.
func (a *aim) lessHardness(damage, taken int) int {
	return max(damage-max(a.wall.Hardness-a.weakened(taken), 0), 0)
}

// shoot fills in a ranged attack, and returns why it cannot be made, if so.
func (a *aim) shoot(e weapon) string {
	r, f, feet := rules(), familyOf(e), a.Int("feet")
	size, shot := r.Sizes[sizeIndex(e.Size)], ammunitionOf(a.Options["ammunition"])
	shortest, longest := f.Shortest, cmp.Or(e.Longest, 10*e.Range)
	indirect := f.Indirect || a.Yes("lobbed")
	if indirect {
		shortest = max(shortest, e.Range/2)
	}
	if feet < shortest || feet > longest {
		return fmt.Sprintf("its range is %d' to %d'", shortest, longest)
	} else if shot.Nonlethal {
		return "its damage is nonlethal"
	}
	a.GP, a.Crew, a.ShotGP = a.armorGP(size)+float64(e.GP), size.Workers, shot.GP
	a.Seconds, a.Setup = r.RoundSeconds*e.Load/cmp.Or(e.Bolts, 1), 60*size.Assembly+r.RoundSeconds*e.Aim
	if f.Powder {
		a.ShotGP, a.Misfires = a.ShotGP+ammunitionOf("powder").GP, r.Misfires
		a.CrackedPenalty = r.CrackedPenalty
	}
	a.ShotGP *= a.multiplier(ammunitionMultiplier, "ammunition", size.AmmunitionMultiplier)

	divisor := shot.Divisor
	if shot.Bolt && a.wall.Stuff != "" {
		divisor *= 2
	} else if shot.EatsMetal && a.wall.Stuff == "metal" {
		divisor = 1
	}
	if divisor > 1 {
		a.Terms = append(a.Terms, fmt.Sprintf("1/%d damage with %s", divisor, humanize.Plain(shot.ID)))
	}
	if f.Fire {
		divisor = r.FireDivisor
		a.Terms = append(a.Terms, fmt.Sprintf("1/%d damage for fire against an object", divisor))
	}
	a.Damage, a.Net = e.Damage, func(roll, taken int) int { return a.lessHardness(roll/divisor, taken) }
	if a.Pool == spPool {
		a.Damage, a.Net = e.SPDamage, func(roll, _ int) int { return roll / divisor }
	}
	if f.NoRoll {
		return ""
	}
	bonus := a.Term(a.Int(siege.AttackBonus.Key), "for the crew")
	if feet > e.Range {
		bonus += a.Term(-2*(feet/e.Range), "for range")
	}
	if indirect {
		a.lob(cmp.Or(a.Int("dc"), r.LobbedDC) - bonus)
		a.Critical = cmp.Or(f.Critical, r.Critical)
	} else {
		a.against(bonus + a.Term(-2*max(sizeIndex(e.Size)-medium, 0), "for its size"))
	}
	return ""
}

// lob sets a targeting roll, which each miss makes easier and the first hit makes needless.
func (a *aim) lob(need int) {
	r := rules()
	a.Ranging = true
	a.Need = func(misses, _ int) int { return need - min(misses*r.MissBonus, r.MostMissBonus) }
	a.Terms = append(a.Terms, fmt.Sprintf("%+d for each miss, up to %+d", r.MissBonus, r.MostMissBonus))
	a.Note = "Once it has hit, later shots land there too."
}

// ram fills in a ram's attack. Its wielder and helpers are each one creature
// of its size, or as many smaller ones as stand in for that.
func (a *aim) ram(index int, target *siege.Section) string {
	size, helpers, strength := rules().Sizes[index], a.Int("helpers"), a.Int("strength")
	switch {
	case target.Base > 0:
		return "it works only at the foot of a wall"
	case helpers > 5 && a.Options["style"] != "in-a-gallery":
		return "only a gallery ram has room for more than 5 helpers"
	case a.Pool == breakPool && a.wall.BreakDC == 0:
		return "this wall has no break DC"
	}
	a.GP = a.armorGP(size) + float64(size.RamGP)
	a.Crew = (1 + helpers) << max(index-sizeIndex(a.Options["crew-size"]), 0)
	a.Seconds = rules().RoundSeconds
	both := 0 // to the roll and to damage alike
	switch a.Options["style"] {
	case "standing":
		both += a.Term(-4, "without a charge")
	case "in-a-gallery":
		a.GP += float64(size.GalleryGP)
	}
	switch head := a.Options["head"]; {
	case head == "improvised":
		both, a.GP = both+a.Term(-4, "improvised"), a.GP-float64(size.RamGP)
	case head == "pick" && a.wall.Stuff == "stone", head == "screw" && a.wall.ID == "sod":
		both += a.Term(2, "for its "+head)
	}
	if a.Pool == breakPool {
		bonus := both + a.Term(strength, "Strength") + a.Term(2+2*helpers, "for the ram and helpers") + a.Term(4*(index-medium), "for its size")
		a.Need = func(_, taken int) int { return a.wall.BreakDC - a.weakened(taken) - bonus }
		a.Damage, a.Net = siege.Dice{Plus: 1}, siege.Full
		return ""
	}
	a.against(both + a.Term(a.Int(siege.AttackBonus.Key), "for the wielder") + a.Term(-4, "not proficient"))
	a.Damage, a.Net = size.RamDamage, a.lessHardness
	a.Damage.Plus += both + strength*a.Crew // every creature adds its Strength, whatever its size
	if a.Pool == spPool {
		a.Net = func(roll, _ int) int { return max(roll, 0) / 10 }
	}
	return ""
}
