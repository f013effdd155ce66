// Package costing prices a design by the Basic Fantasy rules and explains each
// figure. docs/rules.md states the method.
package costing

import (
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/internal/pricing/bfrpg"
	"keepwright/model"
)

// BasicFantasy returns a fresh copy of the built-in price tables.
func BasicFantasy() *model.Book { return bfrpg.StandardBook() }

// Rulings lists the points on which a design records a choice.
func Rulings() []Ruling { return bfrpg.Rulings() }

// Price prices a design that is valid by docs/file-format.md, with its
// defaults filled in. The book serves unless the design carries its own prices.
func Price(d *model.Design, book *model.Book) *Estimate {
	return PriceSurvey(takeoff.Measure(d), book, nil)
}

// PriceSurvey prices a measured design. It keeps from an earlier estimate,
// which may be nil, the cost of every structure that was not measured again.
func PriceSurvey(survey *takeoff.Survey, book *model.Book, earlier *Estimate) *Estimate {
	return pricing.Price(survey, bfrpg.New(survey.Design.Book(book)), earlier)
}
