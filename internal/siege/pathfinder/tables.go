package pathfinder

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
)

func (Game) Tables(w *siege.Works) []siege.Table {
	return []siege.Table{reach(w), rangedTable(), assaultTable(), tacticsTable(), storesTable(), wallTable()}
}

func rangedTable() siege.Table {
	t := siege.Table{Title: "Ranged weapons", Reference: true, Note: strings.Join(rules().Readings, " "),
		Head: []string{"Weapon", "gp", "Damage, hp/SP", "Range", "Aim", "Load", "Size", "AC/hp/SP"}}
	for _, e := range rules().Ranged {
		t.Add(humanize.Title(e.ID), humanize.Int(e.GP), fmt.Sprint(e.Damage, "/", e.SPDamage), fmt.Sprint(e.Range, "'"), fmt.Sprint(e.Aim), fmt.Sprint(e.Load),
			humanize.Title(e.Size), fmt.Sprint(e.AC, "/", e.HP, "/", e.SP))
	}
	return t
}

func assaultTable() siege.Table {
	t := siege.Table{Title: "Close assault and assembly", Reference: true, Head: []string{"Size", "Assembly", "Gallery", "Ladder or bridge", "Siege tower", "Ram"}}
	for i, s := range rules().Sizes {
		row := []string{humanize.Title(s.ID), siege.Duration(60*s.Assembly) + ", " + humanize.Count(s.Workers, "worker"), "", "", "", ""}
		if i >= medium {
			row[2] = fmt.Sprintf("%s, crew %d", humanize.GP(s.GalleryGP), s.GalleryCrew)
		}
		if i >= large {
			row[3] = fmt.Sprintf("%v', %s, %d hp", s.Span, humanize.GP(s.SpanGP), s.SpanHP)
			row[4] = fmt.Sprintf("%s, %d soldiers", humanize.GP(rules().TowerFactor*s.GalleryGP), s.Soldiers)
			row[5] = fmt.Sprintf("%s, %s, %d hp, %d SP", s.RamDamage, humanize.GP(s.RamGP), s.RamHP, s.RamSP)
		}
		t.Add(row...)
	}
	return t
}

// tacticsTable is for look-up only: these are aimed at creatures and engines, which a siege does not track.
func tacticsTable() siege.Table {
	t := siege.Table{Title: "Bouncing shot and catching rams", Reference: true, Head: []string{"Size", "A cannon's bounce", "Hoist to catch a ram", "DC to break it"},
		Note: "Bouncing a shot is a DC 10 siege engineer's check, +2 for each square with no ground under it; Reflex DC 15 halves the damage. " +
			"A hoist adds its Strength bonus and +4, to catch a ram against its wielder's CMD and again to break it."}
	for i, s := range rules().Sizes {
		row := []string{humanize.Title(s.ID), "", "", ""}
		if s.Bounce > 0 {
			row[1] = humanize.Feet(s.Bounce)
		}
		if s.HoistStrength > 0 {
			row[2], row[3] = fmt.Sprint("Strength ", s.HoistStrength), fmt.Sprint(s.RamBreakDC)
		} else if i >= large {
			row[2] = "None can"
		}
		t.Add(row...)
	}
	return t
}

func storesTable() siege.Table {
	t := siege.Table{Title: "Ammunition, armor and devices", Reference: true, Head: []string{"Item", "gp", "Figures"}}
	var multipliers []string
	for _, s := range rules().Sizes {
		multipliers = append(multipliers, fmt.Sprintf("%s x%d and x%d", s.ID, s.AmmunitionMultiplier, s.ArmorMultiplier))
	}
	t.Note = "By default, a weapon's size multiplies the prices of its ammunition and its armor: " +
		strings.Join(multipliers, "; ") + "."
	for _, a := range rules().Ammunition {
		t.Add(humanize.Title(a.ID), humanize.Number(a.GP), map[int]string{2: "Half damage", 4: "Quarter damage"}[a.Divisor])
	}
	for _, a := range rules().Armor[1:] {
		t.Add(humanize.Title(a.ID), humanize.Int(a.GP), fmt.Sprintf("%+d AC, %+d hp", a.AC, a.HP))
	}
	for _, d := range rules().Devices {
		t.Add(humanize.Title(d.ID), humanize.Int(d.GP), strings.TrimSuffix(fmt.Sprintf("Hardness %d, %d hp, %d SP; %s", d.Hardness, d.HP, d.SP, d.Note), "; "))
	}
	return t
}

func wallTable() siege.Table {
	t := siege.Table{Title: "Walls", Reference: true, Head: []string{"Material", "Inches", "Hardness", "hp (per inch)", "SP", "Break DC", "Climb DC"},
		Note: "Magical treatment doubles hardness, SP and hit points (or adds 50, if that is more), and adds 20 to the break DC."}
	for _, w := range rules().Walls {
		row := []string{humanize.Title(w.ID), "", fmt.Sprint(w.Hardness), fmt.Sprint(w.HP), fmt.Sprint(w.SP[0], "/", w.SP[1], "/", w.SP[2]), "", ""}
		if w.Inches > 0 {
			row[1], row[3], row[5], row[6] = fmt.Sprint(w.Inches), fmt.Sprintf("%d (%d)", w.HP, w.PerInch), fmt.Sprint(w.BreakDC), fmt.Sprint(w.ClimbDC)
		}
		t.Add(row...)
	}
	return t
}

// reach says what gets attackers over each outer wall, and over the moat before it.
func reach(w *siege.Works) siege.Table {
	r := rules()
	t := siege.Table{Title: "Ladders, towers and bridges", Head: []string{"Structure", "Height", "Smallest ladder", "Siege tower", "Ramp", "Moat", "Smallest bridge"}}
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
		row := []string{f.Source.Name, humanize.Feet(height), spanning(height), "Reaches", humanize.Count(rampHours(height), "worker-hour"), "None", ""}
		if height > r.TowerFeet {
			row[3] = "Short by " + humanize.Feet(height-r.TowerFeet)
		}
		if moat > 0 {
			row[5], row[6] = humanize.Feet(moat), spanning(moat)
		}
		t.Add(row...)
	}
	return t
}

// spanning names the smallest ladder or bridge that is long enough.
func spanning(feet float64) string {
	sizes := rules().Sizes[large:]
	if i := slices.IndexFunc(sizes, func(s size) bool { return s.Span >= feet }); i >= 0 {
		return fmt.Sprintf("%s, %v'", humanize.Title(sizes[i].ID), sizes[i].Span)
	}
	return "None reaches"
}

// rampHours is the work in the steepest and narrowest earth ramp to some height.
func rampHours(height float64) float64 {
	const cube = 5
	return rules().RampHours * math.Ceil(height*height/2*max(height/2, cube)/(cube*cube*cube))
}
