// Package adnd is the siege game of AD&D.
package adnd

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
	"keepwright/model"
)

// attack has its points, or dice of points, against wood, earth, soft stone and hard rock.
type attack struct {
	ID       string       `json:"id"`
	Points   [4]float64   `json:"points"`
	Dice     []siege.Dice `json:"dice"`
	Missile  bool         `json:"missile"`
	PerRound bool         `json:"per_round"`
	PerLevel bool         `json:"per_level"`
	Ground   bool         `json:"ground"`
	Reading  string       `json:"reading"`
}

type device struct {
	ID      string     `json:"id"`
	GP      int64      `json:"gp"`
	Points  int        `json:"points"`
	Field   int        `json:"field_degrees"`
	Inches  [2]float64 `json:"range_inches"`
	Damage  []string   `json:"damage"`
	Rounds  int        `json:"rounds"`
	Crew    [2]int     `json:"crew"`
	Reach   float64    `json:"reach_feet"`
	Reading string     `json:"reading"`
}

type table struct {
	RoundSeconds float64 `json:"round_seconds"`
	TurnRounds   float64 `json:"turn_rounds"`
	WallPerFoot  float64 `json:"wall_points_per_foot"`
	MinePoints   int     `json:"mine_points"`
	LaterShots   int     `json:"later_shot_bonus"`
	ToHit        []struct {
		ID    string `json:"id"`
		Bonus int    `json:"bonus"`
	} `json:"to_hit"`
	Attacks       []attack       `json:"attacks"`
	Devices       []device       `json:"devices"`
	Constructions []construction `json:"constructions"`
	Readings      []string       `json:"readings"`
}

var rules = sync.OnceValue(func() table { return siege.Load[table]("adnd") })

// Damage is counted in hundredths of a point, in these pools.
const (
	per                = 100
	wallPool, gatePool = 0, 1
)

// Game is AD&D.
type Game struct{}

func (Game) ID() string   { return "adnd" }
func (Game) Name() string { return "AD&D" }

// Rate gives a stone section points by its thickness, and a wooden one those of its construction.
// A wall has no points as a whole, so the GM's rating of one is for each of its sections.
func (Game) Rate(w *siege.Works, s *siege.Section) siege.Rating {
	points, own := rules().WallPerFoot*s.Thickness.Feet(), s.Fort.Source.Rating
	switch {
	case s.Fort.Source.Type == model.Wall && (own.Points > 0 || own.As != ""):
		if own.Points > 0 || own.As != curtain {
			points = rate(own.As, fortSize(s.Fort), own.Points).points
		}
	case w.Book.Material(s.Material).Wooden:
		points = rate(wooden(s.Fort), fortSize(s.Fort), own.Points).points
	}
	if s.Base == 0 {
		points += find(own.With).addition()
	}
	return siege.Rating{Points: points, Strength: points, Text: humanize.Count(points, "defensive point")}
}

func (g Game) State(f *siege.Field, s *siege.Section) siege.State {
	points, taken := g.Rate(f.Works, s).Points, f.Damage(s.Key)
	whole := float64(f.Damage(s.Whole())[wallPool]) / per / rateFort(f.Works, s.Fort).points
	state := siege.State{Lost: min(max(float64(taken[wallPool])/per/points, whole), 1), Left: humanize.Number(points - float64(taken[wallPool])/per)}
	switch {
	case whole >= 1:
		return siege.State{Name: "destroyed", Lost: 1, Open: true}
	case state.Lost == 1:
		return siege.State{Name: "holed", Lost: 1, Open: true}
	case brokenOpen(f, s):
		state.Name, state.Open = "broken open", true
	}
	return state
}

func (Game) Tables(w *siege.Works) []siege.Table {
	r := rules()
	values := siege.Table{Title: "Siege attack values", Reference: true, Head: []string{"Attack", "Wood", "Earth", "Soft stone", "Hard rock", "For each"}, Note: strings.Join(r.Readings, " ")}
	for _, a := range r.Attacks {
		row := []string{humanize.Title(a.ID)}
		for i, points := range a.Points {
			if row = append(row, humanize.Number(points)); a.Dice != nil {
				row[i+1] = a.Dice[i].String()
			}
		}
		values.Add(append(row, strings.TrimSpace(a.each()+". "+a.Reading))...)
	}
	engines := siege.Table{Title: "Engines and devices", Reference: true, Head: []string{"Engine", "gp", "Points", "Crew", "Rate", "Range", "Field", "Against S-M, L", "Note"}}
	for _, d := range r.Devices {
		row := []string{humanize.Title(d.ID), humanize.Int(d.GP), fmt.Sprint(d.Points), "", "", "", "", strings.Join(d.Damage, ", "), d.Reading}
		if d.Points == 0 {
			row[2] = ""
		}
		if d.Rounds > 0 {
			row[3], row[4], row[5] = fmt.Sprint(d.Crew[0], "-", d.Crew[1]), fmt.Sprint("1/", d.Rounds), fmt.Sprintf(`%v"-%v"`, d.Inches[0], d.Inches[1])
		}
		if d.Field > 0 {
			row[6] = fmt.Sprint(d.Field, "°")
		}
		if d.Reach > 0 {
			row[8] = strings.TrimSpace("Reaches " + humanize.Feet(d.Reach) + ". " + d.Reading)
		}
		engines.Add(row...)
	}
	toHit := siege.Table{Title: "To hit", Reference: true, Head: []string{"Target or fire", "Modifier"},
		Note: fmt.Sprintf("The number to hit comes from the crew chief's attack matrix, against AC 0. Later shots at a stationary target gain %+d.", r.LaterShots)}
	for _, m := range r.ToHit {
		toHit.Add(humanize.Title(m.ID), fmt.Sprintf("%+d", m.Bonus))
	}
	return []siege.Table{constructions(w), values, engines, toHit, constructionValues()}
}

func (a attack) each() string {
	switch {
	case a.PerRound:
		return "Round"
	case a.PerLevel:
		return "Caster level"
	case a.Missile:
		return "Hit"
	}
	return "Use"
}

func findDevice(id string) device {
	if i := slices.IndexFunc(rules().Devices, func(d device) bool { return d.ID == id }); i >= 0 {
		return rules().Devices[i]
	}
	return device{}
}
