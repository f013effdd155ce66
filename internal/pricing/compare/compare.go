// Package compare sets two estimates side by side.
package compare

import (
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing"
)

// Row is one figure of both. Change is empty where they agree.
type Row struct{ Name, Left, Right, Change string }

func row(name string, left, right float64) Row {
	r := Row{Name: name, Left: humanize.Rounded(left, 1), Right: humanize.Rounded(right, 1)}
	if r.Left != r.Right {
		if r.Change = humanize.Rounded(right-left, 1); right > left {
			r.Change = "+" + r.Change
		}
	}
	return r
}

// Figures compares the headline figures.
func Figures(a, b *pricing.Estimate) []Row {
	count := func(name string, left, right int64) Row { return row(name, float64(left), float64(right)) }
	total := count("Total", a.Total, b.Total)
	if total.Left, total.Right = a.Money(a.Total), b.Money(b.Total); a.Coin != b.Coin {
		total.Change = ""
	}
	return []Row{
		total, count("Working days", a.WorkingDays, b.WorkingDays), row("Wall sections", a.WallSections.Float(), b.WallSections.Float()),
		count("Residents", a.Residents, b.Residents), count("Structural points (ACKS)", a.SHP, b.SHP),
		row("Unit capacity (ACKS)", a.UnitCapacity.Float(), b.UnitCapacity.Float()), row("Findings", float64(len(a.Findings)), float64(len(b.Findings))),
	}
}

// Structures compares the prices that differ, matching structures by name.
func Structures(a, b *pricing.Estimate) (rows []Row) {
	var names []string
	totals := map[string]*[2]float64{}
	for side, e := range []*pricing.Estimate{a, b} {
		for _, c := range append(slices.Clip(e.Structures), &pricing.StructureCost{Name: "Other costs", Total: e.Extras}) {
			if totals[c.Name] == nil {
				names, totals[c.Name] = append(names, c.Name), new([2]float64)
			}
			totals[c.Name][side] += float64(c.Total)
		}
	}
	for _, name := range names {
		if r := row(name, totals[name][0], totals[name][1]); r.Change != "" {
			rows = append(rows, r)
		}
	}
	return rows
}
