package bfrpg

import (
	"fmt"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/bfrpg/labour"
	"keepwright/internal/siege"
	"keepwright/model"
)

const mine, dropped = "mine", "dropped-object"

const bolts = "bolts"

var ranges = []string{"short", "medium", "long"}

func (Game) Attackers() (all []siege.Attacker) {
	sow, armor := siege.Switch("sow", "Under a sow"), siege.Number("ac", "Their AC", 15, 0, 50)
	for _, e := range rules().Engines {
		a := siege.Attacker{ID: e.ID, Options: []siege.Option{siege.AttackBonus, sow}}
		if e.Bores {
			a.Options = a.Options[1:]
		} else if e.Yards != nil {
			a.GP, a.Options = e.GP, []siege.Option{
				siege.AttackBonus, {Key: "range", Label: "Range", Choices: ranges, Default: "medium"}, siege.Number("height", "Its height, feet", 0, -1000, 1000),
				siege.Choice("aim", "Aimed at", "wall", "parapet-defenders", "slit-defenders"), armor,
			}
		}
		if e.Bolts {
			a.Options = append(a.Options, siege.Choice("ammunition", "Ammunition", bolts, "stones"))
		}
		all = append(all, a)
	}
	book := costing.BasicFantasy()
	return append(all,
		siege.Attacker{ID: mine, Options: []siege.Option{
			siege.Number("length", "Length, feet", 100, 5, 10000), siege.Choice("width", "Width, feet", "10", "5"),
			siege.Choice("ground", "Ground", book.Grounds.IDs()...), siege.Choice("miners", "Miners", book.Miners.IDs()...), siege.Number("crew", "Crew", 10, 1, 10000),
		}},
		siege.Attacker{ID: dropped, Options: []siege.Option{siege.AttackBonus, armor, sow}})
}

func (g Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	r, rating := rules(), g.Rate(w, target)
	a := siege.Attack{Goal: rating.HP, Unit: "hp", After: g.collapse(1)}
	switch id {
	case mine:
		return aimMine(a, w, target, o)
	case dropped:
		return aimDropped(target, o)
	}
	e := r.Engines[slices.IndexFunc(r.Engines, func(e engine) bool { return e.ID == id })]
	a.Damage, a.Seconds, a.Crew, a.GP = e.Damage, float64(e.Rounds*r.RoundSeconds), e.Crew, float64(e.GP)
	if o.Yes("sow") {
		a.GP += r.SowGP
	}
	if e.Yards == nil && target.Base > 0 {
		return siege.Impossible("it works only at the foot of a wall")
	} else if width := w.Moat(target); e.Yards == nil && width > 0 {
		a.Terms = append(a.Terms, "once the "+humanize.Feet(width)+" moat is crossed")
	}
	if e.Bores {
		a.Net, a.After, a.Terms = siege.Full, g.collapse(2), append(a.Terms, "ignoring hardness")
		return a
	}
	bonus := a.Term(o.Int(siege.AttackBonus.Key), "for the crew") + a.Term(e.Attack, "for the engine")
	if band := slices.Index(ranges, o["range"]); band >= 0 {
		if e.Yards[band] == 0 {
			return siege.Impossible("it cannot shoot at short range")
		}
		bonus += a.Term(r.RangeModifiers[band], "at "+ranges[band]+" range")
	}
	above, atPeople := target.Base-model.Length(o.Int("height"))*model.Foot, o["aim"] != "" && o["aim"] != "wall"
	if o["aim"] == "parapet-defenders" {
		above += target.Fort.Last().Top - target.Base
	}
	if above > r.High && (e.ShootsLow || atPeople) {
		bonus += a.Term(r.HighModifier, "against a target over "+humanize.Length(r.High)+" up")
	}
	a.Naturals = true
	switch {
	case atPeople:
		cover := map[string]int{"parapet-defenders": r.Parapet, "slit-defenders": r.Slit}[o["aim"]]
		a.Need = siege.Flat(o.Int("ac") - bonus - a.Term(cover, "for cover"))
		a.Terms = append(a.Terms, "roll damage for each one in the 10' square whose AC is hit")
	case o["ammunition"] == bolts && !w.Book.Material(target.Material).Wooden:
		return siege.Impossible("its bolts do nothing to brick or stone; give it stones for ammunition")
	default:
		a.Need = func(shots, _ int) int { return max(r.FirstAC-shots, r.LeastAC) - bonus }
		a.Net = func(roll, _ int) int { return max(roll-rating.Hardness, 0) }
		a.Terms = append(a.Terms, fmt.Sprint("less hardness ", rating.Hardness))
	}
	return a
}

// aimMine makes each shot the digging and firing of one mine.
func aimMine(a siege.Attack, w *siege.Works, target *siege.Section, o siege.Options) siege.Attack {
	const cube, day = 5, 86400
	if target.Base > 0 {
		return siege.Impossible("it works only at the foot of a wall")
	}
	rate := func(rates model.Rates, id string) float64 {
		return rates[slices.Index(rates.IDs(), id)].Value.Float()
	}
	cubes := float64(o.Int("length")*o.Int("width")) / (cube * cube)
	a.ShotGP = cubes * rate(w.Book.Grounds, o["ground"]) * rate(w.Book.Miners, o["miners"])
	a.Terms = []string{humanize.Count(cubes, "cube") + ", " + humanize.Count(a.ShotGP, "worker-day")}
	if w.Moat(target) > 0 {
		a.ShotGP, a.Terms = 2*a.ShotGP, append(a.Terms, "twice that under the moat")
	}
	if o.Int("width") == cube {
		a.Need, a.Terms = siege.Flat(11), append(a.Terms, "a 5' mine works half the time")
	}
	a.Crew, a.Damage.Plus, a.Net = o.Int("crew"), a.Goal, func(hp, taken int) int { return hp - taken }
	a.Seconds = day * float64(labour.Days(int64(a.ShotGP+0.5), int64(a.Crew)))
	return a
}

// aimDropped is the defenders' reply, from the top of the target's wall.
func aimDropped(from *siege.Section, o siege.Options) siege.Attack {
	r := rules()
	a := siege.Attack{Damage: r.Dropped, Naturals: true}
	need := o.Int("ac") - a.Term(o.Int(siege.AttackBonus.Key), "for the defender")
	if from.Fort.Last().Top >= r.DroppedFrom {
		need -= a.Term(r.DroppedModifier, "from "+humanize.Length(r.DroppedFrom)+" or more")
	}
	if o.Yes("sow") {
		need -= a.Term(-r.SowAC, "against a sow")
	}
	a.Need = siege.Flat(need)
	return a
}

// collapse lets a new breach spread up and down. The first chance each way is divided by divisor.
func (g Game) collapse(divisor int) func(*siege.Turn) {
	return func(t *siege.Turn) {
		if !g.State(t.Field, t.Target).Open {
			return
		}
		spread := func(way string, percent int, next func(*siege.Section) *siege.Section) {
			if t.Target.Corner {
				percent *= 2
			}
			for s, chance := next(t.Target), percent/divisor; s != nil && !g.State(t.Field, s).Open; s, chance = next(s), percent {
				roll := t.Roll(siege.D100)
				if roll > chance {
					t.Say(fmt.Sprintf("Course %d, %s, holds (%d against %d%%).", s.Row+1, way, roll, chance))
					return
				}
				t.Say(fmt.Sprintf("Course %d, %s, collapses (%d against %d%%).", s.Row+1, way, roll, chance))
				t.Hurt(s.Key, 0, g.Rate(t.Works, s).HP)
			}
		}
		spread("above", rules().CollapseUp, func(s *siege.Section) *siege.Section { return s.Above })
		spread("below", rules().CollapseDown, func(s *siege.Section) *siege.Section { return s.Below })
	}
}
