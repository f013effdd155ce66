// Package strength derives the ACKS figures of a measured design: structural hit
// points (shp) and unit capacity.
package strength

import (
	"fmt"
	"math"
	"sync"

	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
)

type table struct {
	WoodPounds    float64  `json:"wood_lb_per_cubic_foot"`
	StonePounds   float64  `json:"stone_lb_per_cubic_foot"`
	Ton           float64  `json:"lb_per_ton"`
	WellBuilt     int64    `json:"well_built_factor"`
	WoodGP        float64  `json:"wood_gp_per_shp"`
	StoneGP       float64  `json:"stone_gp_per_shp"`
	UnitFrontage  float64  `json:"unit_frontage_feet"`
	UnitSqFt      float64  `json:"unit_sqft"`
	UnitTroops    int64    `json:"unit_troops"`
	Gravity       float64  `json:"gravity"`
	PoundsPerKilo float64  `json:"lb_per_kg"`
	JoulesPerHP   float64  `json:"joules_per_hp_sqft"`
	Engines       []Engine `json:"engines"`
}

var rules = sync.OnceValue(func() (t table) {
	if err := json.Unmarshal(assets.Read("rules/acks.json"), &t, json.RejectUnknownMembers(true)); err != nil {
		panic(err) // built in, and read by every test
	}
	return t
})

// Bulk is what the ACKS figures are worked from.
type Bulk struct {
	wood, stone       float64 // cubic feet of outer wall
	woodGP, stoneGP   float64 // cost, shared out by volume
	perimeter, living float64
}

// Measure weighs a building or a wall that costs gp. With outerFace, a wall's
// volume is its outer face times its thickness.
func Measure(m *takeoff.Structure, gp int64, wooden func(material string) bool, outerFace bool) Bulk {
	var b Bulk
	for _, story := range m.Stories {
		b.living += story.Floor.Region.Area()
		for _, wall := range story.Walls {
			footprint := wall.Footprint.Area()
			area, volume := footprint, 0.0
			if outerFace {
				area = wall.Face * wall.Thickness.Feet()
			}
			for _, band := range wall.Bands {
				share := band.Remains.Area() / footprint
				volume += area * share * (band.Top - band.Base).Feet()
				if band.Base == 0 {
					b.perimeter += wall.Face * share
				}
			}
			for _, gap := range wall.Gaps {
				volume -= gap.Width * (gap.Top - gap.Base).Feet() * wall.Thickness.Feet()
			}
			if wooden(wall.Material) {
				b.wood += max(volume, 0)
			} else {
				b.stone += max(volume, 0)
			}
		}
	}
	if all := b.wood + b.stone; all > 0 {
		b.woodGP, b.stoneGP = float64(gp)*b.wood/all, float64(gp)*b.stone/all
	}
	return b
}

// Plus returns the bulk of two structures together.
func (b Bulk) Plus(o Bulk) Bulk {
	return Bulk{b.wood + o.wood, b.stone + o.stone, b.woodGP + o.woodGP, b.stoneGP + o.stoneGP, b.perimeter + o.perimeter, b.living + o.living}
}

// SHP is one point for each ton of outer wall.
func (b Bulk) SHP() int64 {
	t := rules()
	return round((b.wood*t.WoodPounds + b.stone*t.StonePounds) / t.Ton)
}

// QuickSHP estimates shp from cost alone.
func (b Bulk) QuickSHP() int64 { return round(b.woodGP/rules().WoodGP + b.stoneGP/rules().StoneGP) }

// Units is how many units can man the walls and fill the floors.
func (b Bulk) Units() float64 { return b.perimeter/rules().UnitFrontage + b.living/rules().UnitSqFt }

// Garrison returns how many troops it takes to man the walls, and how many fit in all.
func (b Bulk) Garrison() (walls, all int64) {
	troops := float64(rules().UnitTroops)
	return int64(math.Ceil(b.perimeter/rules().UnitFrontage*troops - 1e-7)), int64(b.Units()*troops + 1e-7)
}

// Tons returns the weight of some cubic feet of wall.
func Tons(cubicFeet float64, wooden bool) float64 {
	if wooden {
		return cubicFeet * rules().WoodPounds / rules().Ton
	}
	return cubicFeet * rules().StonePounds / rules().Ton
}

// round takes halves up, whichever side floating-point dust has left them.
func round(f float64) int64 { return int64(math.Round(f + 1e-7)) }

// Working is a figure with its arithmetic.
type Working struct{ Name, Value, Arithmetic string }

// Workings explains the figures.
func (b Bulk) Workings() []Working {
	t := rules()
	n := func(f float64) string { return humanize.Rounded(f, 0) }
	weight := fmt.Sprintf("%s cu ft of stone x %s lb", n(b.stone), n(t.StonePounds))
	cost := fmt.Sprintf("A cost of %s in stone / %s", n(b.stoneGP), n(t.StoneGP))
	if b.wood > 0 {
		weight += fmt.Sprintf(" + %s cu ft of wood x %s lb", n(b.wood), n(t.WoodPounds))
		cost += fmt.Sprintf(" + %s in wood / %s", n(b.woodGP), n(t.WoodGP))
	}
	return []Working{
		{"Structural points", humanize.Int(b.SHP()) + " shp", fmt.Sprintf("%s, in tons of %s lb", weight, n(t.Ton))},
		{"If well built", humanize.Int(b.SHP()*t.WellBuilt) + " shp", fmt.Sprintf("%d points a ton", t.WellBuilt)},
		{"Quick estimate", humanize.Int(b.QuickSHP()) + " shp", cost},
		{"Unit capacity", humanize.Number(b.Units()), fmt.Sprintf("%s of perimeter / %s + %s sq ft / %s, in units of %d troops",
			humanize.Feet(b.perimeter), n(t.UnitFrontage), humanize.Number(b.living), n(t.UnitSqFt), t.UnitTroops)},
	}
}
