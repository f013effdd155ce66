package bill

import (
	"fmt"

	"keepwright/internal/design/humanize"
)

// Engines is some siege engines of one kind on one structure, at their own game's price.
type Engines struct {
	Structure string `json:"structure"`
	Engine    string `json:"engine"`
	Game      string `json:"game"`
	Count     int64  `json:"count"`
	Rate      int64  `json:"rate_gp"`
	GP        int64  `json:"gp"`
}

// Item names the engines, their game and their place.
func (m Engines) Item() string { return fmt.Sprintf("%s (%s), %s", m.Engine, m.Game, m.Structure) }

// Extension gives their number and price.
func (m Engines) Extension() string { return fmt.Sprintf("%d x %s", m.Count, humanize.GP(m.Rate)) }
