// Package acks is the siege game of ACKS. It is apart from package acks,
// which the costing imports.
package acks

import (
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/strength"
	"keepwright/internal/siege"
)

// Game is ACKS, where a structure has one pool of structural hit points.
type Game struct{}

func (Game) ID() string   { return "acks" }
func (Game) Name() string { return "ACKS" }

// Rate gives a section's share of its structure's points.
func (Game) Rate(w *siege.Works, s *siege.Section) siege.Rating {
	shp := strength.Tons(siege.Side*siege.Side*s.Thickness.Feet(), w.Book.Material(s.Material).Wooden)
	return siege.Rating{SHP: shp, Strength: shp, Text: fmt.Sprintf("%s of the structure's %s shp", humanize.Number(shp), humanize.Int(s.Fort.Cost.SHP))}
}

func (Game) Tables(w *siege.Works) []siege.Table {
	forts := siege.Table{Title: "Structures", Head: []string{"Structure", "shp", "Unit capacity", "Troops to man it"}}
	var all strength.Bulk
	for _, f := range w.Forts {
		bulk := extent(f)
		all = all.Plus(bulk)
		troops := "Not fortified"
		if fortified(f) {
			walls, _ := bulk.Garrison()
			troops = humanize.Int(walls)
		}
		forts.Add(f.Source.Name, humanize.Int(f.Cost.SHP), humanize.Number(f.Cost.UnitCapacity.Float()), troops)
	}
	walls := TroopsToMan(w)
	_, room := all.Garrison()
	forts.Add("In all", humanize.Int(w.Estimate.SHP), humanize.Number(w.Estimate.UnitCapacity.Float()), humanize.Int(walls))
	forts.Note = fmt.Sprintf("It takes %s troops to man the walls, and %s fit.", humanize.Int(walls), humanize.Int(room))
	switch garrison := w.Survey.Design.Defense.Garrison; {
	case garrison == 0:
	case garrison < walls:
		forts.Note += fmt.Sprintf(" A garrison of %s cannot man them: it is %s short.", humanize.Int(garrison), humanize.Int(walls-garrison))
	case garrison > room:
		forts.Note += fmt.Sprintf(" A garrison of %s can man them, but %s have no room.", humanize.Int(garrison), humanize.Int(garrison-room))
	default:
		forts.Note += fmt.Sprintf(" A garrison of %s can man them.", humanize.Int(garrison))
	}
	artillery := siege.Table{Title: "Artillery", Head: []string{"Engine", "Design"}, Reference: true,
		Note: "A pound is taken as 1/2.2 kg and a yard as a metre, which gives the text's own figures."}
	for _, e := range strength.Engines() {
		artillery.Add(humanize.Title(e.ID), e.Working())
	}
	return []siege.Table{forts, artillery}
}

// Attackers are the text's two engines, whose figures can be changed to design others.
func (Game) Attackers() (all []siege.Attacker) {
	const ask = "the designer's notes do not give it; see Domains at War"
	for _, e := range strength.Engines() {
		all = append(all, siege.Attacker{ID: e.ID, Options: []siege.Option{
			siege.Number("pounds", "Stone, pounds", e.Pounds, 1, 2000), siege.Number("yards", "Range, yards", e.Yards, 1, 2000),
			siege.Number("blast", "Blast radius, feet", e.Blast, 1, 200),
			{Key: "to-hit", Label: "Roll to hit", Min: 1, Max: 20, Ask: ask},
			{Key: "hp-per-shp", Label: "Damage per shp", Min: 1, Max: 1000, Ask: ask},
			{Key: "shots-per-hour", Label: "Shots an hour", Min: 1, Max: 3600, Ask: ask},
		}})
	}
	return all
}

// Design returns the artillery designer's working for some options, even while others are missing.
func Design(o siege.Options) strength.Engine {
	return strength.Engine{Pounds: o.Int("pounds"), Yards: o.Int("yards"), Blast: o.Int("blast")}
}

func (Game) Aim(_ *siege.Works, target *siege.Section, _ string, o siege.Options) siege.Attack {
	engine, per := Design(o), o.Int("hp-per-shp")
	return siege.Attack{
		Need: siege.Flat(o.Int("to-hit")), Damage: siege.Dice{Count: engine.D6(), Sides: 6},
		Net: func(roll, _ int) int { return roll * thousandths / per }, Goal: int(target.Fort.Cost.SHP) * thousandths,
		Whole: true, Unit: "shp", Per: thousandths, Seconds: 3600 / float64(o.Int("shots-per-hour")),
	}
}

// thousandths of a point are kept, so that small blows add up.
const thousandths = 1000

func (Game) State(f *siege.Field, s *siege.Section) siege.State {
	state := siege.State{Lost: min(float64(f.Damage(s.Whole())[0])/thousandths/float64(max(s.Fort.Cost.SHP, 1)), 1)}
	if state.Lost == 1 {
		state.Name, state.Open = "destroyed", true
	}
	return state
}

// Preview gives the artillery designer's result.
func (Game) Preview(o siege.Options) string { return humanize.Capital(Design(o).Working()) + "." }
