package bfrpg

import (
	"fmt"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/model"
)

func (s system) Workings(e *pricing.Estimate) []pricing.Working {
	terms := pricing.TermsOf(e)
	figures := s.book.Figures
	units := pricing.SurveyOf(e).Units()
	var all []pricing.Working
	add := func(name, value, arithmetic string) {
		all = append(all, pricing.Working{Game: s.book.Name, Name: name, Value: value, Arithmetic: arithmetic})
	}
	if e.Value != e.Total {
		add("Value as new", e.Money(e.Value), "The total if nothing were standing yet")
	}
	add("Worker-days", humanize.Int(e.WorkerDays), s.explainWorkerDays(e))
	add("Working days", humanize.Int(e.WorkingDays),
		fmt.Sprintf("The greater of %s / %s and the square root of %[1]s",
			humanize.Int(e.WorkerDays), humanize.Count(e.Crew, "worker")))
	add("Largest useful crew", humanize.Int(e.MaxCrew),
		"The fewest workers who finish in "+humanize.Count(s.ShortestTime(e.WorkerDays), "day"))
	add("Calendar time", e.Calendar,
		fmt.Sprintf("%d working days a month, %d working months a year", terms.DaysPerMonth, terms.MonthsPerYear))
	add("Engineer", e.Money(e.Engineer),
		fmt.Sprintf("%s x %s; not in the total",
			e.Money(terms.EngineerWage), humanize.Count(terms.Months(e.WorkingDays), "working month")))
	add("Cargo", humanize.Count(e.CargoTons.Float(), "ton"),
		fmt.Sprintf("%s %s of buildings and walls, before surcharges, / %d",
			humanize.Number(s.hauled(e)), e.Coin, figures.CargoGPPerTon))
	floors := "story floors"
	isLivedIn := func(m *takeoff.Structure) bool { return m.LivedInUnderground() > 0 }
	if slices.ContainsFunc(pricing.SurveyOf(e).Structures, isLivedIn) {
		floors += " and lived-in dungeon rooms"
	}
	add("Residents", humanize.Int(e.Residents),
		fmt.Sprintf("%s of %s / %s", units.Area(e.LivingSqFt.Float()), floors,
			humanize.Number(units.FromSqFt(float64(figures.ResidentSqFt)))))
	for _, class := range s.book.Followers {
		if class.Kind != pricing.SurveyOf(e).Design.Kind {
			continue
		}
		most := class.Dice * class.Sides
		value := "All fit"
		if e.Residents < most {
			value = fmt.Sprintf("%d too many", most-e.Residents)
		}
		add("Followers", value, fmt.Sprintf("A %s attracts %dd%d, at most %d; there is room for %s",
			class.Class, class.Dice, class.Sides, most, humanize.Int(e.Residents)))
	}
	return all
}

func (s system) explainWorkerDays(e *pricing.Estimate) string {
	text := "One for each " + e.Coin + " of the total"
	if rate := s.book.ExchangeRate(); rate != model.One {
		text = fmt.Sprintf("One for each gp (%s %s) of the total", humanize.Rounded(rate.Float(), 6), e.Coin)
	}
	if e.Extras > 0 {
		text += ", less the " + e.Money(e.Extras) + " of other costs"
	}
	return text
}

// hauled returns the base cost of the material that is carried to the site.
func (s system) hauled(e *pricing.Estimate) float64 {
	var tons model.Decimal
	for i := range e.Structures {
		tons += pricing.PortionOf(e, i).CargoTons
	}
	return tons.Float() * float64(s.book.Figures.CargoGPPerTon)
}
