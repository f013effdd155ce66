package tools

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/form"
	"keepwright/model"
)

var opening = &Tool{Name: "Door, slit, gate", Icon: "door", Key: 'D', Variants: openingVariants()}

func openingVariants() []Variant {
	var variants []Variant
	for _, entry := range catalogue.Openings() {
		item := func(t *Toolbox, _ geom.Pt, _ bool) model.Contents {
			o := shape.NewOpening(entry.Type)
			o.At = shape.Point(t.pointer.At)
			return model.Contents{Openings: []model.Opening{o}}
		}
		variants = append(variants, Variant{
			Name:     entry.Name,
			hint:     "Click a wall. Press D for the next kind; only an entrance changes the price.",
			settings: openingSettings(entry),
			start:    placing(place{name: entry.Name, item: item}),
		})
	}
	return variants
}

// openingSettings has no fields, since an opening is sized once it is in its wall.
func openingSettings(entry catalogue.Opening) settings {
	return func(t *Toolbox) form.Form {
		f := settingsOf(entry.Name)
		units := t.doc.Units()
		f.Detail = units.Length(entry.Width) + " x " + units.Length(entry.Height)
		f.Note = entry.About
		return f
	}
}
