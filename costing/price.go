package costing

import (
	"fmt"
	"math"

	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing/bfrpg/labour"
	"keepwright/model"
)

// Price prices a design that is valid by docs/file-format.md, with its
// defaults filled in. The book serves unless the design carries its own prices.
func Price(d *model.Design, book *model.Book) *Estimate {
	return PriceSurvey(takeoff.Measure(d), book, nil)
}

// PriceSurvey prices a measured design. It keeps from an earlier estimate,
// which may be nil, the cost of every structure that was not measured again.
func PriceSurvey(survey *takeoff.Survey, book *model.Book, earlier *Estimate) *Estimate {
	d := survey.Design
	book = d.Book(book)
	known := make(map[*takeoff.Structure]*StructureCost, len(survey.Structures))
	if earlier != nil && earlier.book == book && sameTerms(earlier.survey.Design, d) {
		for i, m := range earlier.survey.Structures {
			known[m] = earlier.Structures[i]
		}
	}
	e := &Estimate{Name: d.Name, Coin: book.Coin, Complete: true, book: book, survey: survey}
	e.Structures = make([]*StructureCost, 0, len(survey.Structures))
	for _, m := range survey.Structures {
		cost := known[m]
		if cost == nil {
			cost = priceStructure(m, d, book)
		}
		e.add(cost)
	}
	e.derive()
	return e
}

func sameTerms(a, b *model.Design) bool {
	return a.Kind == b.Kind && a.Site == b.Site && a.Rulings == b.Rulings
}

func (e *Estimate) add(c *StructureCost) {
	e.Structures = append(e.Structures, c)
	e.Base += c.Base
	e.Surcharge += c.surcharge
	e.Total += c.Total
	e.Value += c.Value
	e.WorkerDays += c.WorkerDays
	e.WallSections += c.WallSections
	e.LivingSqFt += c.living
	e.hauled += c.hauled
	e.bulk = e.bulk.Plus(c.bulk)
	e.Findings = append(e.Findings, c.findings...)
	e.Complete = e.Complete && !c.unpriced
}

func (e *Estimate) derive() {
	d, figures := e.survey.Design, e.figures()
	for _, extra := range d.Extras {
		e.Extras += extra.GP
	}
	e.Total += e.Extras
	e.Value += e.Extras
	e.MaxCrew = labour.LargestCrew(e.WorkerDays)
	e.Crew = e.MaxCrew
	if d.Crew > 0 {
		e.Crew = d.Crew
	}
	e.WorkingDays = labour.Days(e.WorkerDays, e.Crew)
	e.Calendar = calendar(figures, e.WorkingDays)
	e.Engineer = months(figures, e.WorkingDays) * figures.EngineerGPPerMonth
	e.Residents = int64(e.LivingSqFt/model.One) / figures.ResidentSqFt
	e.CargoTons = hundredths(e.hauled.Float() / float64(figures.CargoGPPerTon))
	e.SHP, e.QuickSHP, e.UnitCapacity = e.bulk.SHP(), e.bulk.QuickSHP(), hundredths(e.bulk.Units())
	if d.Budget > 0 && e.Total > d.Budget {
		e.Findings = append(e.Findings, Finding{Code: "over-budget", Advice: true,
			Message: fmt.Sprintf("The design is %s over its budget of %s.", e.Money(e.Total-d.Budget), e.Money(d.Budget))})
	}
}

// hundredths rounds a figure that is reported but not computed with.
func hundredths(f float64) model.Decimal { return model.Decimal(math.Round(f*100)) * (model.One / 100) }
