package costing

import (
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/bfrpg/labour"
	"keepwright/model"
)

// Workings explains the figures that follow from the bill.
func (e *Estimate) Workings() []Working {
	f := e.figures()
	var all []Working
	add := func(name, value, arithmetic string) {
		all = append(all, Working{e.book.Name, name, value, arithmetic})
	}
	if e.Value != e.Total {
		add("Value as new", e.Money(e.Value), "The total if nothing were standing yet")
	}
	days := "One for each " + e.Coin + " of the total"
	if rate := e.book.ExchangeRate(); rate != model.One {
		days = fmt.Sprintf("One for each gp (%s %s) of the total", humanize.Rounded(rate.Float(), 6), e.Coin)
	}
	if e.Extras > 0 {
		days += ", less the " + e.Money(e.Extras) + " of other costs"
	}
	add("Worker-days", humanize.Int(e.WorkerDays), days)
	add("Working days", humanize.Int(e.WorkingDays), fmt.Sprintf("The greater of %s / %s and the square root of %[1]s",
		humanize.Int(e.WorkerDays), humanize.Count(e.Crew, "worker")))
	add("Largest useful crew", humanize.Int(e.MaxCrew), "The fewest workers who finish in "+humanize.Count(labour.ShortestTime(e.WorkerDays), "day"))
	add("Calendar time", e.Calendar, fmt.Sprintf("%d working days a month, %d working months a year", f.DaysPerMonth, f.MonthsPerYear))
	add("Engineer", e.Money(e.Engineer), fmt.Sprintf("%s x %s; not in the total",
		e.Money(f.EngineerGPPerMonth), humanize.Count(months(f, e.WorkingDays), "working month")))
	add("Cargo", humanize.Count(e.CargoTons.Float(), "ton"), fmt.Sprintf("%s %s of buildings and walls, before surcharges, / %d",
		humanize.Number(e.hauled.Float()), e.Coin, f.CargoGPPerTon))
	add("Residents", humanize.Int(e.Residents), fmt.Sprintf("%s sq ft of story floors / %d", humanize.Number(e.LivingSqFt.Float()), f.ResidentSqFt))
	for _, class := range e.book.Followers {
		most, value := class.Dice*class.Sides, "All fit"
		if e.Residents < most {
			value = fmt.Sprintf("%d too many", most-e.Residents)
		}
		if class.Kind == e.survey.Design.Kind {
			add("Followers", value, fmt.Sprintf("A %s attracts %dd%d, at most %d; there is room for %s",
				class.Class, class.Dice, class.Sides, most, humanize.Int(e.Residents)))
		}
	}
	for _, w := range e.bulk.Workings() {
		all = append(all, Working{"ACKS", w.Name, w.Value, w.Arithmetic})
	}
	return all
}
