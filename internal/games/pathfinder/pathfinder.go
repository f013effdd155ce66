// Package pathfinder is the siege game of Ultimate Strongholds, for Pathfinder.
package pathfinder

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"keepwright/internal/siege"
	"keepwright/internal/words"
)

type weapon struct {
	ID       string     `json:"id"`
	Family   string     `json:"family"`
	GP       int64      `json:"gp"`
	Damage   siege.Dice `json:"damage"`
	SPDamage siege.Dice `json:"sp_damage"`
	Range    int        `json:"range"`
	Longest  int        `json:"longest"`
	Aim      float64    `json:"aim"`
	Load     float64    `json:"load"`
	Bolts    float64    `json:"bolts"`
	Size     string     `json:"size"`
	AC       int        `json:"ac"`
	HP       int        `json:"hp"`
	SP       int        `json:"sp"`
	Reading  string     `json:"reading"`
}

type family struct {
	ID         string   `json:"id"`
	Ammunition []string `json:"ammunition"`
	Indirect   bool     `json:"indirect"`
	Shortest   int      `json:"shortest"`
	Powder     bool     `json:"powder"`
	NoRoll     bool     `json:"no_roll"`
}

type ammunition struct {
	ID        string  `json:"id"`
	GP        float64 `json:"gp"`
	Divisor   int     `json:"divisor"`
	Bolt      bool    `json:"bolt"`
	EatsMetal bool    `json:"eats_metal"`
	Nonlethal bool    `json:"nonlethal"`
}

// size holds all that goes by size category. Span is a ladder's or a bridge's.
type size struct {
	ID          string     `json:"id"`
	AC          int        `json:"ac"`
	Assembly    float64    `json:"assembly_minutes"`
	Workers     int        `json:"workers"`
	Span        float64    `json:"span_feet"`
	SpanGP      int64      `json:"span_gp"`
	SpanHP      int        `json:"span_hp"`
	GalleryGP   int64      `json:"gallery_gp"`
	GalleryCrew int        `json:"gallery_crew"`
	Soldiers    int        `json:"tower_soldiers"`
	RamGP       int64      `json:"ram_gp"`
	RamDamage   siege.Dice `json:"ram_damage"`
	RamHP       int        `json:"ram_hp"`
}

// gear is a weapon's armor, or a device.
type gear struct {
	ID       string `json:"id"`
	GP       int64  `json:"gp"`
	AC       int    `json:"ac"`
	Hardness int    `json:"hardness"`
	HP       int    `json:"hp"`
	SP       int    `json:"sp"`
	Mounted  bool   `json:"mounted"`
}

type table struct {
	RoundSeconds float64           `json:"round_seconds"`
	UsualRows    map[string]string `json:"usual_rows"`
	TowerFeet    float64           `json:"tower_feet"`
	TowerFactor  int64             `json:"tower_price_factor"`
	Walls        []Wall            `json:"walls"`
	Ranged       []weapon          `json:"ranged"`
	Families     []family          `json:"families"`
	Ammunition   []ammunition      `json:"ammunition"`
	Sizes        []size            `json:"sizes"`
	Armor        []gear            `json:"armor"`
	Devices      []gear            `json:"devices"`
	Misfires     []siege.Misfire   `json:"misfires"`
	Readings     []string          `json:"readings"`
}

var rules = sync.OnceValue(func() table { return siege.Load[table]("pathfinder") })

// large is the place in Sizes of the smallest ram, ladder or tower; medium is just before it.
const medium, large = 1, 2

// Game is Pathfinder.
type Game struct{}

func (Game) ID() string   { return "pathfinder" }
func (Game) Name() string { return "Pathfinder" }

func (Game) Tables(w *siege.Works) []siege.Table {
	r := rules()
	ranged := siege.Table{Title: "Ranged weapons", Reference: true, Note: strings.Join(r.Readings, " "),
		Head: []string{"Weapon", "gp", "Damage, hp/SP", "Range", "Aim", "Load", "Size", "AC/hp/SP"}}
	for _, e := range r.Ranged {
		ranged.Add(words.Title(e.ID), words.Int(e.GP), fmt.Sprint(e.Damage, "/", e.SPDamage), fmt.Sprint(e.Range, "'"), fmt.Sprint(e.Aim), fmt.Sprint(e.Load),
			words.Title(e.Size), fmt.Sprint(e.AC, "/", e.HP, "/", e.SP))
	}
	assault := siege.Table{Title: "Close assault and assembly", Reference: true, Head: []string{"Size", "Assembly", "Ladder or bridge", "Gallery", "Siege tower", "Ram"}}
	for i, s := range r.Sizes {
		row := []string{words.Title(s.ID), siege.Duration(60*s.Assembly) + ", " + words.Count(s.Workers, "worker"), "", "", "", ""}
		if i >= large {
			row = append(row[:2], fmt.Sprintf("%v', %s, %d hp", s.Span, words.GP(s.SpanGP), s.SpanHP), fmt.Sprintf("%s, crew %d", words.GP(s.GalleryGP), s.GalleryCrew),
				fmt.Sprintf("%s, %d soldiers", words.GP(r.TowerFactor*s.GalleryGP), s.Soldiers), fmt.Sprintf("%s, %s, %d hp", s.RamDamage, words.GP(s.RamGP), s.RamHP))
		}
		assault.Add(row...)
	}
	stores := siege.Table{Title: "Ammunition, armor and devices", Reference: true, Head: []string{"Item", "gp", "Figures"}}
	for _, a := range r.Ammunition {
		stores.Add(words.Title(a.ID), words.Number(a.GP), map[int]string{2: "Half damage", 4: "Quarter damage"}[a.Divisor])
	}
	for _, a := range r.Armor[1:] {
		stores.Add(words.Title(a.ID), words.Int(a.GP), fmt.Sprintf("%+d AC, %+d hp", a.AC, a.HP))
	}
	for _, d := range r.Devices {
		stores.Add(words.Title(d.ID), words.Int(d.GP), fmt.Sprintf("Hardness %d, %d hp, %d SP", d.Hardness, d.HP, d.SP))
	}
	walls := siege.Table{Title: "Walls", Reference: true, Head: []string{"Material", "Feet", "Hardness", "hp", "SP", "Break DC", "Climb DC"},
		Note: "Magical treatment doubles hardness, SP and hit points (or adds 50, if that is more), and adds 20 to the break DC."}
	for _, row := range r.Walls {
		walls.Add(words.Title(row.ID), fmt.Sprint(row.Feet), fmt.Sprint(row.Hardness), fmt.Sprint(row.HP), fmt.Sprint(row.SP[0], "/", row.SP[1], "/", row.SP[2]),
			fmt.Sprint(row.BreakDC), fmt.Sprint(row.ClimbDC))
	}
	return []siege.Table{reach(w), ranged, assault, stores, walls}
}

// reach says what gets attackers over each outer wall, and over the moat before it.
func reach(w *siege.Works) siege.Table {
	r := rules()
	t := siege.Table{Title: "Ladders, towers and bridges", Head: []string{"Structure", "Height", "Smallest ladder", "Siege tower", "Moat", "Smallest bridge"}}
	spanning := func(feet float64, sizes []size) string {
		if i := slices.IndexFunc(sizes, func(s size) bool { return s.Span >= feet }); i >= 0 {
			return fmt.Sprintf("%s, %v'", words.Title(sizes[i].ID), sizes[i].Span)
		}
		return "None reaches"
	}
	moats := map[*siege.Fort]float64{}
	for _, s := range w.Exposed() {
		if width, seen := moats[s.Fort]; !seen || w.Moat(s) < width {
			moats[s.Fort] = w.Moat(s)
		}
	}
	for _, f := range w.Forts {
		moat, exposed := moats[f]
		if !exposed {
			continue
		}
		height := f.Last().Top.Feet()
		if f.Source.Parapet {
			height += w.Book.Figures.ParapetHeight.Feet()
		}
		row := []string{f.Source.Name, words.Feet(height), spanning(height, r.Sizes[large:]), "Reaches", "None", ""}
		if height > r.TowerFeet {
			row[3] = "Short by " + words.Feet(height-r.TowerFeet)
		}
		if moat > 0 {
			row[4], row[5] = words.Feet(moat), spanning(moat, r.Sizes[large:])
		}
		t.Add(row...)
	}
	return t
}
