package costing

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/model"
)

// Book is a set of price tables.
type Book struct {
	Name         string        `json:"name"`
	Materials    []Material    `json:"materials"`
	HeightLimits []HeightLimit `json:"height_limits"`
	// Roofs are in gp per 100 square feet.
	Roofs Rates `json:"roofs"`
	// Grounds are in worker-days per 5' cube.
	Grounds Rates `json:"grounds"`
	// Miners and Kinds are multipliers.
	Miners    Rates       `json:"miners"`
	Kinds     Rates       `json:"kinds"`
	Followers []Followers `json:"followers"`
	Figures   Figures     `json:"figures"`
}

// Material is one row of the wall table, thinnest wall first.
type Material struct {
	ID       string      `json:"id"`
	Hardness int64       `json:"hardness"`
	Wooden   bool        `json:"wooden"`
	Walls    []WallPrice `json:"walls"`
}

// WallPrice is the price of one 10' x 10' section.
type WallPrice struct {
	Thickness model.Length  `json:"thickness"`
	GP        model.Decimal `json:"gp"`
}

// HeightLimit is how much wall may stand on a wall of some thickness, itself included.
type HeightLimit struct {
	Thickness model.Length `json:"thickness"`
	Height    model.Length `json:"height"`
}

// Rates is a table of named figures.
type Rates []Rate

// Rate is one named figure.
type Rate struct {
	ID    string        `json:"id"`
	Value model.Decimal `json:"value"`
}

// Followers is the dice of followers that a class attracts to its kind of stronghold.
type Followers struct {
	Kind  string `json:"kind"`
	Class string `json:"class"`
	Dice  int64  `json:"dice"`
	Sides int64  `json:"sides"`
}

// Figures are the book's single numbers.
type Figures struct {
	FloorGP            model.Decimal `json:"floor_gp"`
	SurchargePercent   model.Decimal `json:"surcharge_percent"`
	BookExampleFactor  model.Decimal `json:"book_example_factor"`
	ParapetHeight      model.Length  `json:"parapet_height"`
	SoilHeight         model.Length  `json:"soil_height"`
	SolidHeight        model.Length  `json:"solid_height"`
	ResidentSqFt       int64         `json:"resident_sqft"`
	CargoGPPerTon      int64         `json:"cargo_gp_per_ton"`
	EngineerGPPerMonth int64         `json:"engineer_gp_per_month"`
	DaysPerMonth       int64         `json:"days_per_month"`
	MonthsPerYear      int64         `json:"months_per_year"`
}

// BasicFantasy returns a fresh copy of the built-in price tables.
func BasicFantasy() *Book {
	var book Book
	if err := json.Unmarshal(assets.Read("rules/basic-fantasy.json"), &book, json.RejectUnknownMembers(true)); err != nil {
		panic(err) // built in, and read by every test
	}
	return &book
}

// Material returns a row of the wall table, which is empty for an unknown ID.
func (b *Book) Material(id string) Material {
	if i := slices.IndexFunc(b.Materials, func(m Material) bool { return m.ID == id }); i >= 0 {
		return b.Materials[i]
	}
	return Material{}
}

// MaterialIDs lists the materials, cheapest first.
func (b *Book) MaterialIDs() []string {
	ids := make([]string, len(b.Materials))
	for i, m := range b.Materials {
		ids[i] = m.ID
	}
	return ids
}

// WallPrice returns the price of a section, and false if the table has none.
func (b *Book) WallPrice(material string, thickness model.Length) (model.Decimal, bool) {
	for _, w := range b.Material(material).Walls {
		if w.Thickness == thickness {
			return w.GP, true
		}
	}
	return 0, false
}

// GreatestHeight returns the height limit of a thickness. One between two
// rows of the table takes the thinner row's.
func (b *Book) GreatestHeight(thickness model.Length) model.Length {
	var height model.Length
	for _, limit := range b.HeightLimits {
		if limit.Thickness <= thickness {
			height = max(height, limit.Height)
		}
	}
	return cmp.Or(height, b.HeightLimits[0].Height)
}

// IDs lists the names in the table's order.
func (r Rates) IDs() []string {
	ids := make([]string, len(r))
	for i, rate := range r {
		ids[i] = rate.ID
	}
	return ids
}

func (r Rates) value(id string) model.Decimal {
	for _, rate := range r {
		if rate.ID == id {
			return rate.Value
		}
	}
	return 0
}
