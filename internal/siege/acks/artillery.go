package acks

import (
	"fmt"
	"math"
	"sync"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
)

type table struct {
	Gravity       float64 `json:"gravity"`
	PoundsPerKilo float64 `json:"lb_per_kg"`
	JoulesPerHP   float64 `json:"joules_per_hp_sqft"`
	// Engines are the two that the text works through.
	Engines []engine `json:"engines"`
}

var rules = sync.OnceValue(func() table { return siege.Load[table]("acks-siege") })

// engine is a stone-thrower, as the artillery designer takes it.
type engine struct {
	ID        string `json:"id"`
	Pounds    int    `json:"pounds"`
	Yards     int    `json:"yards"`
	BlastFeet int    `json:"blast_feet"`
}

// designedEngine returns the engine that an attack's options describe.
func designedEngine(o siege.Options) engine {
	return engine{Pounds: o.Int("pounds"), Yards: o.Int("yards"), BlastFeet: o.Int("blast")}
}

// joules returns the stone's energy. As in the text's own figures, a pound is 1/2.2 kg and a yard is a metre.
func (e engine) joules() float64 {
	return float64(e.Pounds) / rules().PoundsPerKilo * rules().Gravity * float64(e.Yards) / 2
}

// meanDamage is in hit points.
func (e engine) meanDamage() float64 {
	return e.joules() / (rules().JoulesPerHP * math.Pi * float64(e.BlastFeet*e.BlastFeet))
}

// damage returns the number of six-sided dice whose mean is nearest to the engine's.
func (e engine) damage() siege.Dice {
	const meanOfD6 = 3.5
	return siege.Dice{Count: int(math.Round(e.meanDamage() / meanOfD6)), Sides: 6}
}

// working gives the designer's arithmetic in words.
func (e engine) working() string {
	return fmt.Sprintf("%d lb thrown %d yards is %s J; over a %s radius that is %s damage, or %dd6",
		e.Pounds, e.Yards, humanize.Rounded(e.joules(), 0), humanize.Imperial.Distance(float64(e.BlastFeet)),
		humanize.Rounded(e.meanDamage(), 1), e.damage().Count)
}

// Preview gives the artillery designer's result, which needs none of the options that have no usual value.
func (Game) Preview(o siege.Options) string {
	return humanize.Capital(designedEngine(o).working()) + "."
}

func artilleryTable() siege.Table {
	t := siege.Table{
		Title:     "Artillery",
		Note:      "A pound is taken as 1/2.2 kg and a yard as a metre, which gives the text's own figures.",
		Head:      []string{"Engine", "Design"},
		Reference: true,
	}
	for _, e := range rules().Engines {
		t.Add(humanize.Title(e.ID), e.working())
	}
	return t
}
