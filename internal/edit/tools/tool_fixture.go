package tools

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

var fixture = &Tool{Name: "Stairs, label", Icon: "stairs", Key: 'T', Variants: fixtureVariants()}

func fixtureVariants() []Variant {
	var variants []Variant
	for _, keyword := range catalogue.FixtureTypes() {
		entry := catalogue.FixtureOf(keyword)
		item := func(t *Toolbox, from geom.Pt, dragged bool) model.Contents {
			at := t.Snapper().OnHalfGrid(from)
			f := shape.NewFixture(keyword)
			f.At = shape.Point(at)
			if entry.Text {
				f.Text = entry.Name
			} else if dragged {
				f.Angle = figure.Facing(t.heading(at))
			}
			return model.Contents{Fixtures: []model.Fixture{f}}
		}
		variants = append(variants, Variant{
			Name:           entry.Name,
			FocusInspector: entry.Text,
			hint:           "Click to place, or drag to point it. Press T for the next kind.",
			start:          placing(place{name: entry.Name, item: item}),
		})
	}
	return variants
}
