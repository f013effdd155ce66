package siege

import (
	"cmp"
	"fmt"
	"math"

	"keepwright/internal/labour"
	"keepwright/internal/words"
)

// Repairs returns the bill for making good, by Basic Fantasy prices: each
// section's lost share of its price, with its structure's surcharge and multipliers.
func (f *Field) Repairs() (t Table, gp int64) {
	t = Table{Title: "Repairs", Head: []string{"Structure", "Sections hit", "Sections lost", f.Book.Coin}}
	for _, fort := range f.Forts {
		hit, lost, base := 0, 0.0, 0.0
		for s := range fort.Sections {
			if share := min(f.Game.State(f, s).Lost, 1); share > 0 {
				price, _ := f.Book.WallPrice(s.Material, s.Thickness)
				hit, lost, base = hit+1, lost+share, base+share*price.Float()
			}
		}
		if hit > 0 && fort.Cost.Value > 0 {
			cost := min(int64(math.Round(base*fort.Cost.Factor.Float())), fort.Cost.Value)
			t.Add(fort.Source.Name, words.Int(int64(hit)), words.Number(lost), words.Int(cost))
			gp += cost
		}
	}
	crew := cmp.Or(f.Survey.Design.Crew, labour.LargestCrew(gp))
	t.Note = fmt.Sprintf("Repairs come to %s at %s prices, and %s with %s.", f.Estimate.Money(gp), f.Book.Name, words.Count(labour.Days(gp, crew), "working day"), words.Count(crew, "worker"))
	return t, gp
}
