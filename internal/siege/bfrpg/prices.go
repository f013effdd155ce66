package bfrpg

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/pricing/bfrpg/labour"
	"keepwright/internal/siege"
	"keepwright/model"
)

// bookOf returns the tables that a design was priced by, which may be a house's own.
func bookOf(w *siege.Works) *model.Book { return w.Estimate.Book() }

// isRampart reports whether a material is earth that is priced by volume. A house book may have a row for it instead.
func isRampart(book *model.Book, material string) bool {
	return material == model.Earth && book.Material(material).ID == ""
}

// sectionPrice returns the base price of a section in the book's coin, and whether the book gives it one.
func sectionPrice(book *model.Book, s *siege.Section) (price float64, listed bool) {
	if isRampart(book, s.Material) {
		cubes := siege.Side * siege.Side * s.Thickness.Feet() / (cubeSide * cubeSide * cubeSide)
		return cubes * book.Grounds.Value(model.Earth).Float() * book.ExchangeRate().Float(), true
	}
	row, listed := book.WallPrice(s.Material, s.Thickness)
	return row.Float(), listed
}

// ParapetHeight returns how far a parapet rises above its wall, which is a figure of the price book.
func ParapetHeight(w *siege.Works) model.Length { return bookOf(w).Figures.ParapetHeight }

// The book's own materials, which the other games know how to rate.
const (
	Wood      = "wood"
	Brick     = "brick"
	SoftStone = "soft-stone"
	HardStone = "hard-stone"
)

// StandardMaterial returns the one of the book's own materials that other games take a design's material for.
// A material from house rules counts as wood if it is wooden, and otherwise as the hardest masonry that is no harder.
// Earth stays earth.
func StandardMaterial(d *model.Design, material string) string {
	masonry := []string{Brick, SoftStone, HardStone}
	if d.Prices == nil || material == model.Earth || slices.Contains(masonry, material) {
		return material
	}
	own := d.Prices.Material(material)
	if own.Wooden {
		return Wood
	}
	standard := Brick
	for _, id := range masonry {
		if d.Prices.Material(id).Hardness <= own.Hardness {
			standard = id
		}
	}
	return standard
}

// Repairs prices the damage of a siege, fought by any game's rules, by the design's Basic Fantasy price book.
// Each section costs the lost share of its price, with its structure's surcharge and multipliers.
func Repairs(f *siege.Field) siege.Repairs {
	book := bookOf(f.Works)
	bill := siege.Repairs{PriceList: book.Name, Coin: book.Coin}
	var workerDays int64
	for _, fort := range f.Forts {
		base, damaged := priceOfDamage(f, fort)
		if !damaged || fort.Cost.Value <= 0 {
			continue
		}
		exact := min(base*fort.Cost.Factor.Float(), float64(fort.Cost.Value))
		cost := int64(math.Round(exact))
		bill.Structures = append(bill.Structures, siege.Repair{Structure: fort.Source.Name, Cost: cost})
		bill.Total += cost
		// Labour is a day for each gold piece, whatever the coin.
		workerDays += int64(math.Round(exact / book.ExchangeRate().Float()))
	}
	bill.Crew = cmp.Or(f.Survey.Design.Crew, labour.LargestCrew(workerDays))
	bill.WorkingDays = labour.Days(workerDays, bill.Crew)
	return bill
}

// priceOfDamage returns the listed price of the wall that a fort has lost, and whether it has lost any.
func priceOfDamage(f *siege.Field, fort *siege.Fort) (base float64, damaged bool) {
	for s := range fort.Sections {
		share := min(f.Game.State(f, s).Lost, 1)
		if share > 0 {
			damaged = true
			if price, listed := sectionPrice(bookOf(f.Works), s); listed {
				base += share * price
			}
		}
	}
	return base, damaged
}
