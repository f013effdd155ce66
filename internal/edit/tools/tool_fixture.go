package tools

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/change"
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
			switch {
			case entry.Text:
				f.Text = entry.Name
			case dragged && entry.Flight != "":
				f = t.stretchFlight(f, at)
			case dragged:
				f.Angle = figure.Facing(t.heading(at))
			}
			return model.Contents{Fixtures: []model.Fixture{f}}
		}
		hint := "Click to place, or drag to point it. Press T for the next kind."
		if entry.Flight != "" {
			hint = "Drag from the foot to the head. Outside, it climbs to the door or wall-walk there."
		}
		variants = append(variants, Variant{
			Name:           entry.Name,
			FocusInspector: entry.Text,
			hint:           hint,
			start:          placing(place{name: entry.Name, item: item}),
		})
	}
	return variants
}

// stretchFlight lays a stair, a ladder or a ramp from its foot to the pointer.
func (t *Toolbox) stretchFlight(f model.Fixture, foot geom.Pt) model.Fixture {
	direction := geom.Polar(1, t.heading(foot))
	length := t.Snapper().OnHalfGrid(t.pointer.At).Sub(foot).Dot(direction)
	if length < 1 {
		return f
	}
	run := geom.Seg{A: foot, B: foot.Add(direction.Mul(length))}
	return change.Stretched(f, run, t.doc.State().Survey, t.doc.Level())
}
