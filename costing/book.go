package costing

import (
	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// BasicFantasy returns a fresh copy of the built-in price tables.
func BasicFantasy() *model.Book {
	var book model.Book
	if err := json.Unmarshal(assets.Read("rules/basic-fantasy.json"), &book, json.RejectUnknownMembers(true)); err != nil {
		panic(err) // built in, and read by every test
	}
	return &book
}

// Book returns the tables that the estimate was priced by, which must not be changed.
func (e *Estimate) Book() *model.Book { return e.book }

// Money writes a sum in the estimate's coin.
func (e *Estimate) Money(n int64) string { return humanize.Money(n, e.Coin) }
