// Package templates holds the ready-made designs.
package templates

import (
	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/internal/keepfile"
	"keepwright/model"
)

// Template is a design to start from.
type Template struct {
	ID    string `json:"id"`
	About string `json:"about"`
}

// All lists the templates.
func All() []Template {
	var all []Template
	if err := json.Unmarshal(assets.Read("templates/index.json"), &all); err != nil {
		panic(err) // built in, and read by the tests
	}
	return all
}

// Design returns a fresh copy of the template's design.
func (t Template) Design(book *model.Book) (*model.Design, error) {
	return keepfile.Decode(assets.Read("templates/"+t.ID+".keep"), book)
}
