package bfrpg

import (
	"fmt"
	"slices"

	"keepwright/costing"
	"keepwright/internal/siege"
	"keepwright/model"
)

// The attackers that are not in the table of engines.
const (
	mine          = "mine"
	droppedObject = "dropped-object"
)

// What a missile engine may be aimed at.
const (
	aimWall    = "wall"
	aimParapet = "parapet-defenders"
	aimSlits   = "slit-defenders"
)

const bolts = "bolts"

const feetPerYard = 3

var ranges = []string{"short", "medium", "long"}

// The options that attackers share.
var (
	sowOption   = siege.Switch("sow", "Under a sow")
	armorOption = siege.Number("ac", "Their AC", 15, 0, 50)
)

// Attackers lists the engines, then the mine and the defenders' dropped object.
func (Game) Attackers() (all []siege.Attacker) {
	for _, e := range rules().Engines {
		all = append(all, e.attacker())
	}
	book := costing.BasicFantasy()
	mineOptions := []siege.Option{
		siege.Number("length", "Length, feet", 100, 5, 10000),
		siege.Choice("width", "Width, feet", "10", "5"),
		siege.Choice("ground", "Ground", book.Grounds.IDs()...),
		siege.Choice("miners", "Miners", book.Miners.IDs()...),
		siege.Number("crew", "Crew", 10, 1, 10000),
	}
	return append(all,
		siege.Attacker{ID: mine, Options: mineOptions},
		siege.Attacker{ID: droppedObject, Options: []siege.Option{siege.AttackBonus, armorOption, sowOption}},
	)
}

func (e engine) attacker() siege.Attacker {
	a := siege.Attacker{ID: e.ID}
	switch {
	case e.Bores:
		a.Options = []siege.Option{sowOption}
	case e.shoots():
		a.GP = e.GP
		a.Options = []siege.Option{
			siege.AttackBonus,
			{Key: "range", Label: "Range", Choices: ranges, Default: "medium"},
			siege.Number("height", "Its height, feet", 0, -1000, 1000),
			siege.Choice("aim", "Aimed at", aimWall, aimParapet, aimSlits),
			armorOption,
		}
	default:
		a.Options = []siege.Option{siege.AttackBonus, sowOption}
	}
	if e.Bolts {
		a.Options = append(a.Options, siege.Choice("ammunition", "Ammunition", bolts, "stones"))
	}
	return a
}

// Aim works out an attack.
func (g Game) Aim(w *siege.Works, target *siege.Section, id string, o siege.Options) siege.Attack {
	switch id {
	case mine:
		return g.aimMine(w, target, o)
	case droppedObject:
		return aimDroppedObject(w, target, o)
	}
	engines := rules().Engines
	e := engines[slices.IndexFunc(engines, func(e engine) bool { return e.ID == id })]
	a := g.atWall(w, target)
	a.Damage = e.Damage
	a.Seconds = float64(e.Rounds * rules().RoundSeconds)
	a.Crew = e.Crew
	a.GP = float64(e.GP)
	if o.Yes(sowOption.Key) {
		a.GP += rules().SowGP
	}
	if !e.shoots() {
		if !target.OnGround() {
			return siege.Impossible(siege.OnlyAtTheFoot)
		}
		if width := w.Moat(target); width > 0 {
			a.Explain("once the " + w.Units().Distance(width) + " moat is crossed")
		}
	}
	if e.Bores {
		a.Net = siege.Full
		a.After = g.collapse(boredChanceDivisor)
		a.Explain("ignoring hardness")
		return a
	}
	return g.withRollToHit(a, e, w, target, o)
}

// atWall starts an attack on a section's hit points.
func (g Game) atWall(w *siege.Works, target *siege.Section) siege.Attack {
	return siege.Attack{Goal: g.Rate(w, target).HP, Unit: "hp", After: g.collapse(1)}
}

// withRollToHit completes the attack of an engine that must hit, which is any but the screw.
func (g Game) withRollToHit(
	a siege.Attack, e engine, w *siege.Works, target *siege.Section, o siege.Options,
) siege.Attack {
	r := rules()
	a.Naturals = true
	bonus := a.Term(o.Int(siege.AttackBonus.Key), "for the crew")
	bonus += a.Term(e.Attack, "for the engine")
	distance := float64(siege.AtTheFoot)
	if band := slices.Index(ranges, o["range"]); band >= 0 {
		if e.Yards[band] == 0 {
			return siege.Impossible("it cannot shoot at short range")
		}
		bonus += a.Term(r.RangeModifiers[band], "at "+ranges[band]+" range")
		distance = float64(feetPerYard * e.Yards[band])
	}

	targetHeight := target.Base
	cover := r.SlitModifier
	if o["aim"] == aimParapet {
		targetHeight = target.Fort.Last().Top
		cover = r.ParapetModifier
	}
	atPeople := o["aim"] == aimParapet || o["aim"] == aimSlits
	engineHeight := model.Length(o.Int("height")) * model.Foot
	targetHeight += w.Rise(target, distance)
	if targetHeight-engineHeight > r.High && (e.ShootsLow || atPeople) {
		bonus += a.Term(r.HighModifier, "against a target over "+w.Units().Length(r.High)+" up")
	}

	switch {
	case atPeople:
		bonus += a.Term(cover, "for cover")
		a.Need = siege.Flat(o.Int(armorOption.Key) - bonus)
		a.Explain("roll damage for each one in the " + w.Units().Distance(siege.Side) + " square whose AC is hit")
	case o["ammunition"] == bolts && target.Material == model.Earth:
		return siege.Impossible("its bolts do nothing to earth; give it stones for ammunition")
	case o["ammunition"] == bolts && !w.Wooden(target.Material):
		return siege.Impossible("its bolts do nothing to brick or stone; give it stones for ammunition")
	default:
		hardness := g.Rate(w, target).Hardness
		a.Need = func(shots, _ int) int { return max(r.FirstAC-shots, r.LeastAC) - bonus }
		a.Net = func(roll, _ int) int { return max(roll-hardness, 0) }
		a.Explain(fmt.Sprint("less hardness ", hardness))
	}
	return a
}

// aimDroppedObject is the defenders' reply, from the top of the target's wall.
func aimDroppedObject(w *siege.Works, from *siege.Section, o siege.Options) siege.Attack {
	r := rules()
	a := siege.Attack{Damage: r.DroppedDamage, Naturals: true}
	bonus := a.Term(o.Int(siege.AttackBonus.Key), "for the defender")
	if from.Fort.Last().Top+w.Rise(from, siege.AtTheFoot) >= r.DroppedFrom {
		bonus += a.Term(r.DroppedModifier, "from "+w.Units().Length(r.DroppedFrom)+" or more")
	}
	if o.Yes(sowOption.Key) {
		bonus += a.Term(-r.SowAC, "against a sow")
	}
	a.Need = siege.Flat(o.Int(armorOption.Key) - bonus)
	return a
}
