package pathfinder

import (
	"cmp"
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
)

const (
	// mostIncrements is how many range increments a weapon reaches.
	mostIncrements = 10
	// rangeModifier applies for each full range increment.
	rangeModifier = -2
	// sizeModifier applies for each size by which a weapon is larger than Medium.
	sizeModifier = -2
)

// shoot fills in a ranged attack, and returns why it cannot be made, if so.
func (a *aim) shoot(w weapon) (cannot string) {
	f := familyOf(w)
	shot := findAmmunition(a.Options["ammunition"])
	indirect := f.Indirect || a.Yes("lobbed")
	feet := a.Int("feet")
	shortest := f.Shortest
	longest := cmp.Or(w.Longest, mostIncrements*w.Range)
	if indirect {
		shortest = max(shortest, w.Range/2)
	}
	if feet < shortest || feet > longest {
		inFeet := humanize.Imperial.Distance // The distance is set in the game's own units.
		return "its range is " + inFeet(float64(shortest)) + " to " + inFeet(float64(longest))
	}
	if shot.Nonlethal {
		return "its damage is nonlethal"
	}
	a.equip(w, shot)
	a.setDamage(w, shot)
	if f.NoRoll {
		return ""
	}

	bonus := a.Term(a.Int(siege.AttackBonus.Key), "for the crew")
	if feet > w.Range {
		bonus += a.Term(rangeModifier*(feet/w.Range), "for range")
	}
	if indirect {
		a.lob(cmp.Or(a.Int("dc"), rules().LobbedDC) - bonus)
		a.Critical = cmp.Or(f.Critical, rules().Critical)
		return ""
	}
	bonus += a.Term(sizeModifier*max(sizeIndex(w.Size)-medium, 0), "for its size")
	a.rollAgainstAC(bonus)
	return ""
}

// equip sets a weapon's prices, crew and pace, and the risks of its powder.
func (a *aim) equip(w weapon, shot ammunition) {
	r := rules()
	size := findSize(w.Size)
	a.GP = a.armorGP(size) + float64(w.GP)
	a.Crew = size.Workers
	a.Seconds = r.RoundSeconds * w.Load / cmp.Or(w.Bolts, 1)
	a.Setup = siege.Minute*size.AssemblyMinutes + r.RoundSeconds*w.Aim
	a.ShotGP = shot.GP
	if familyOf(w).Powder {
		a.ShotGP += findAmmunition("powder").GP
		a.Misfires = r.Misfires
		a.CrackedPenalty = r.CrackedPenalty
	}
	a.ShotGP *= a.multiplier(ammunitionMultiplier, "ammunition", size.AmmunitionMultiplier)
}

func (a *aim) setDamage(w weapon, shot ammunition) {
	divisor := shot.Divisor
	if shot.Bolt && (a.wall.Stuff == stone || a.wall.Stuff == metal) {
		divisor *= 2
	} else if shot.EatsMetal && a.wall.Stuff == metal {
		divisor = 1
	}
	if divisor > 1 {
		a.Explain(fmt.Sprintf("1/%d damage with %s", divisor, humanize.Plain(shot.ID)))
	}
	if familyOf(w).Fire {
		divisor = rules().FireDivisor
		a.Explain(fmt.Sprintf("1/%d damage for fire against an object", divisor))
	}
	if a.Pool == spPool {
		a.Damage = w.SPDamage
		a.Net = func(roll, _ int) int { return roll / divisor }
		return
	}
	a.Damage = w.Damage
	a.Net = func(roll, taken int) int { return a.lessHardness(roll/divisor, taken) }
}

// lob sets a targeting roll, which each miss makes easier and the first hit makes needless.
func (a *aim) lob(need int) {
	r := rules()
	a.Ranging = true
	a.Need = func(misses, _ int) int { return need - min(misses*r.MissBonus, r.MostMissBonus) }
	a.Explain(fmt.Sprintf("%+d for each miss, up to %+d", r.MissBonus, r.MostMissBonus))
	a.Note = "Once it has hit, later shots land there too."
}
