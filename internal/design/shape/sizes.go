package shape

import (
	"keepwright/internal/design/catalogue"
	"keepwright/model"
)

// The sizes that a file may leave out, which are also those the tools start with.
const (
	StoryHeight = 10 * model.Foot
	roofHeight  = 10 * model.Foot
)

// RoofHeight returns the usual height of a type of roof.
func RoofHeight(roofType string) model.Length {
	if roofType == model.NoRoof || roofType == "flat" {
		return 0
	}
	return roofHeight
}

// NewOpening returns an opening of its type's usual size.
func NewOpening(t model.OpeningType) model.Opening {
	usual := catalogue.OpeningOf(t)
	return model.Opening{Type: t, Width: usual.Width, Height: usual.Height}
}

// NewFixture returns a fixture of its type's usual size. A label's length is the height of its letters.
func NewFixture(t model.FixtureType) model.Fixture {
	usual := catalogue.FixtureOf(t)
	return model.Fixture{Type: t, Width: usual.Width, Length: usual.Length}
}

// NewFurniture returns a piece of furniture, such as a "bed", of its usual size.
func NewFurniture(item string) model.Fixture {
	usual := catalogue.PieceOf(item)
	return model.Fixture{Type: model.Furniture, Item: item, Width: usual.Width, Length: usual.Length}
}

// IsSecret reports whether players must not see an opening.
func IsSecret(o model.Opening) bool { return o.Secret || catalogue.OpeningOf(o.Type).Concealed }
