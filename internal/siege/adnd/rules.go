package adnd

import (
	"slices"
	"sync"

	"keepwright/internal/design/vocabulary"
	"keepwright/internal/siege"
)

// substance is a column of the table of attack values.
type substance int

const (
	wood substance = iota
	earth
	softStone
	hardRock
)

// substanceIDs are the keywords of the substances, in order.
var substanceIDs = []string{"wood", "earth", "soft-stone", "hard-rock"}

// attackValue is a row of the table of attack values. It has points, or else dice of points, for each substance.
type attackValue struct {
	ID       string       `json:"id"`
	Points   [4]float64   `json:"points"`
	Dice     []siege.Dice `json:"dice"`
	Missile  bool         `json:"missile"`
	PerRound bool         `json:"per_round"`
	PerLevel bool         `json:"per_level"`
	// Ground marks an attack that works only at the foot of a wall.
	Ground  bool   `json:"ground"`
	Reading string `json:"reading"`
}

// device is a row of the table of engines. Its ranges and crews are the least and the most.
type device struct {
	ID           string     `json:"id"`
	GP           int64      `json:"gp"`
	Points       int        `json:"points"`
	FieldDegrees int        `json:"field_degrees"`
	RangeInches  [2]float64 `json:"range_inches"`
	Damage       []string   `json:"damage"`
	Rounds       int        `json:"rounds"`
	Crew         [2]int     `json:"crew"`
	ReachFeet    float64    `json:"reach_feet"`
	Reading      string     `json:"reading"`
}

// construction is a row of the table of defensive points.
type construction struct {
	ID string `json:"id"`
	// Points are the least and the most. They are spread between two Sizes of the measure that By names.
	Points    [2]float64      `json:"points"`
	By        string          `json:"by"`
	Sizes     [2]float64      `json:"sizes"`
	Role      vocabulary.Role `json:"role"`
	PerCourse bool            `json:"per_course"`
	Wooden    bool            `json:"wooden"`
	Reading   string          `json:"reading"`
}

type toHitModifier struct {
	ID    string `json:"id"`
	Bonus int    `json:"bonus"`
}

type table struct {
	RoundSeconds      float64         `json:"round_seconds"`
	TurnRounds        float64         `json:"turn_rounds"`
	WallPointsPerFoot float64         `json:"wall_points_per_foot"`
	MinePoints        int             `json:"mine_points"`
	LaterShotBonus    int             `json:"later_shot_bonus"`
	ToHit             []toHitModifier `json:"to_hit"`
	Attacks           []attackValue   `json:"attacks"`
	Devices           []device        `json:"devices"`
	Constructions     []construction  `json:"constructions"`
	Readings          []string        `json:"readings"`
}

var rules = sync.OnceValue(func() table { return siege.Load[table]("adnd") })

func findAttackValue(id string) attackValue {
	return rules().Attacks[slices.IndexFunc(rules().Attacks, func(a attackValue) bool { return a.ID == id })]
}

// findDevice returns an empty row for an attacker that is not an engine, such as a spell.
func findDevice(id string) device {
	if i := slices.IndexFunc(rules().Devices, func(d device) bool { return d.ID == id }); i >= 0 {
		return rules().Devices[i]
	}
	return device{}
}

// findConstruction returns an empty row for an empty ID.
func findConstruction(id string) construction {
	if i := slices.IndexFunc(rules().Constructions, func(c construction) bool { return c.ID == id }); i >= 0 {
		return rules().Constructions[i]
	}
	return construction{}
}
