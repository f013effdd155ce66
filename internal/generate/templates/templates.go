// Package templates holds the ready-made designs and parts.
package templates

import (
	"fmt"

	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/internal/design/furnish"
	"keepwright/internal/design/humanize"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// Template is a design to start from, or a part to add to one.
type Template struct {
	ID    string `json:"id"`
	About string `json:"about"`

	folder string
}

// All lists the whole designs.
func All() []Template { return index("templates/") }

// Parts lists the parts.
func Parts() []Template { return index("templates/parts/") }

func index(folder string) (all []Template) {
	if err := json.Unmarshal(assets.Read(folder+"index.json"), &all); err != nil {
		panic(err) // The index is built in, and the tests read it.
	}
	for i := range all {
		all[i].folder = folder
	}
	return all
}

// Find returns the whole design with an ID.
func Find(id string) (Template, error) {
	var ids []string
	for _, t := range All() {
		if t.ID == humanize.Keyword(id) {
			return t, nil
		}
		ids = append(ids, t.ID)
	}
	return Template{}, fmt.Errorf("the template %q is unknown; use %s", id, humanize.List(ids, "or"))
}

// Design returns a fresh copy of the template's design, furnished.
func (t Template) Design() (*model.Design, error) {
	d, err := t.Unfurnished()
	if err != nil {
		return nil, err
	}
	return Furnish(d), nil
}

// Furnish returns a copy of an unfurnished template with its rooms filled, in the same way every time.
func Furnish(d *model.Design) *model.Design {
	const seed = 1
	return furnish.Design(d, seed)
}

// Unfurnished returns the design as its file holds it, which is enough for its price and its look from outside.
// A file holds each room's use and only the few pieces that were placed by hand. The rest would triple its size, and
// the time that it takes to list the templates.
func (t Template) Unfurnished() (*model.Design, error) {
	return keepfile.Decode(assets.Read(t.folder + t.ID + ".keep"))
}
