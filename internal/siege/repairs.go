package siege

import (
	"cmp"
	"fmt"
	"math"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/bfrpg/labour"
)

// Repairs returns the bill for making good, in the price book's coin: each
// section's lost share of its price, with its structure's surcharge and multipliers.
func (f *Field) Repairs() (t Table, total int64) {
	t = Table{Title: "Repairs", Head: []string{"Structure", "Sections hit", "Sections lost", f.Book.Coin}}
	var workerDays int64
	for _, fort := range f.Forts {
		hit, lost, base := 0, 0.0, 0.0
		for s := range fort.Sections {
			if share := min(f.Game.State(f, s).Lost, 1); share > 0 {
				price, _ := f.Book.WallPrice(s.Material, s.Thickness)
				hit++
				lost += share
				base += share * price.Float()
			}
		}
		if hit == 0 || fort.Cost.Value <= 0 {
			continue
		}
		exact := min(base*fort.Cost.Factor.Float(), float64(fort.Cost.Value))
		cost := int64(math.Round(exact))
		t.Add(fort.Source.Name, humanize.Int(int64(hit)), humanize.Number(lost), humanize.Int(cost))
		total += cost
		// Labour is a day for each gold piece, whatever the coin.
		workerDays += int64(math.Round(exact / f.Book.ExchangeRate().Float()))
	}
	crew := cmp.Or(f.Survey.Design.Crew, labour.LargestCrew(workerDays))
	t.Note = fmt.Sprintf("Repairs come to %s at %s prices, and %s with %s.", f.Estimate.Money(total), f.Book.Name,
		humanize.Count(labour.Days(workerDays, crew), "working day"), humanize.Count(crew, "worker"))
	return t, total
}
