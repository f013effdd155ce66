// Package standard holds what a design means when it does not say otherwise: the built-in price book, and the
// rulings with their choices. It does no pricing, so reading and checking a design need not depend on any.
package standard

import (
	"sync"

	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/model"
)

// Book returns a fresh copy of the built-in price tables.
func Book() *model.Book { return builtIn().Clone() }

var builtIn = sync.OnceValue(func() *model.Book {
	// This type has no UnmarshalJSON method, which would let a misspelt field pass.
	type strictBook model.Book
	var book strictBook
	err := json.Unmarshal(assets.Read("rules/basic-fantasy.json"), &book, json.RejectUnknownMembers(true))
	if err != nil {
		panic(err) // The file is built in, and every test reads it.
	}
	return (*model.Book)(&book)
})
