// Package games lists the games whose siege rules Keepwright knows.
package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/bill"
	"keepwright/internal/siege"
	"keepwright/internal/siege/acks"
	"keepwright/internal/siege/adnd"
	"keepwright/internal/siege/bfrpg"
	"keepwright/internal/siege/dnd3e"
	"keepwright/internal/siege/pathfinder"
	"keepwright/model"
)

// All lists the games; the first is the default.
var All = []siege.Game{bfrpg.Game{}, acks.Game{}, adnd.Game{}, pathfinder.Game{}, dnd3e.Game{}}

// Find returns a game by its ID, which may be empty for the default.
func Find(id string) (siege.Game, error) {
	var ids []string
	for _, g := range All {
		if ids = append(ids, g.ID()); g.ID() == cmp.Or(id, All[0].ID()) {
			return g, nil
		}
	}
	return All[0], fmt.Errorf("the game %.40q is unknown; use %s", id, humanize.List(ids, "or"))
}

// Of returns the game of a design that has passed its checks.
func Of(d *model.Design) siege.Game {
	g, _ := Find(d.Defense.Game)
	return g
}

// Engine returns the game and the engine that a fixture names, such as "bfrpg/ballista".
func Engine(name string) (siege.Game, siege.Attacker, error) {
	game, id, _ := strings.Cut(name, "/")
	g, err := Find(game)
	if err != nil {
		return g, siege.Attacker{}, err
	}
	a, err := siege.FindAttacker(g, id)
	if err == nil && a.GP == 0 {
		err = fmt.Errorf("a %s cannot be mounted", humanize.Plain(id))
	}
	return g, a, err
}

// Bill returns the whole bill for an estimate. It is made here because the engines' prices are each siege game's own.
func Bill(e *pricing.Estimate) *bill.Bill {
	engines, _ := Armament(pricing.SurveyOf(e).Design)
	return bill.Make(e, engines)
}

// Armament lists a design's mounted engines, with their total price.
func Armament(d *model.Design) (all []bill.Engines, gp int64) {
	add := func(place string, fixtures []model.Fixture) {
		for _, f := range fixtures {
			if f.Type != model.Engine {
				continue
			}
			g, a, _ := Engine(f.Engine) // checked with the design
			line := bill.Engines{Structure: place, Engine: humanize.Title(a.ID), Game: g.Name(), Rate: a.GP}
			at := slices.IndexFunc(all, func(m bill.Engines) bool {
				return m.Structure == place && m.Engine == line.Engine && m.Game == line.Game
			})
			if at < 0 {
				at, all = len(all), append(all, line)
			}
			all[at].Count, all[at].GP, gp = all[at].Count+1, all[at].GP+a.GP, gp+a.GP
		}
	}
	for _, s := range d.Structures {
		for _, layer := range shape.Layers(s) {
			add(s.Name, shape.Contents(s, layer).Fixtures)
		}
	}
	add("In the open", d.Fixtures)
	return all, gp
}
