package inspector

import (
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// deck adds the fields of a bridge, a balcony or a hoarding.
func (b *builder) deck(s *model.Structure) {
	useName := func(use model.Use) string { return humanize.Title(string(use)) }
	choose(b, "Type", s.Use, shape.DeckUses, useName, func(x *document.Edit, use model.Use) { x.Touch(s.ID).Use = use })
	b.length("Floor height", s.Base, func(x *document.Edit, base model.Length) {
		x.Touch(s.ID).Base = base
		x.Level = base
	})
	choose(b, "Material", s.Stories[0].Material, b.choices.MaterialIDs(), humanize.Title,
		func(x *document.Edit, material string) { x.Touch(s.ID).Stories[0].Material = material })
	b.toggle("Parapet", s.Parapet, func(x *document.Edit, on bool) { x.Touch(s.ID).Parapet = on })
	choose(b, "Roof", s.Roof.Type, b.choices.Roofs, humanize.Title,
		func(x *document.Edit, roofType string) { setRoofType(&x.Touch(s.ID).Roof, roofType) })
	if s.Roof.Type != model.NoRoof {
		b.length("Headroom", s.Stories[0].Height,
			func(x *document.Edit, height model.Length) { x.Touch(s.ID).Stories[0].Height = height })
	}
}

// describeRise says where a stair, a ladder or a ramp in the open air leads. It says nothing of one indoors.
func (b *builder) describeRise(r selection.Ref, f model.Fixture) string {
	var on *takeoff.Structure
	if !r.InOpen() {
		on = b.state.Survey.Structure(r.ID)
	}
	if on != nil && (r.Layer != shape.Own || on.Bottom != nil) || f.Level < 0 {
		return ""
	}
	flight := b.state.Survey.FlightOf(f, on)
	rise := b.units.Length(flight.Head - flight.Foot)
	switch {
	case flight.ToDoor:
		return fmt.Sprintf("Up %s to a door of %s", rise, flight.To.Source.Name)
	case flight.To != nil:
		return fmt.Sprintf("Up %s to %s", rise, flight.To.Source.Name)
	case flight.Head > flight.Foot:
		return fmt.Sprintf("Up %s of slope", rise)
	}
	return "No door or walk at its head"
}
