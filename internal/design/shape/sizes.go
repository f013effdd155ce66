package shape

import "keepwright/model"

const foot = model.Foot

// The sizes that a file may leave out, which are also those the tools start with.
const (
	StoryHeight = 10 * foot
	roofHeight  = 10 * foot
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
	size := map[model.OpeningType][2]model.Length{
		model.Door:       {3 * foot, 7 * foot},
		model.SecretDoor: {3 * foot, 7 * foot},
		model.DoubleDoor: {6 * foot, 8 * foot},
		model.Window:     {3 * foot, 4 * foot},
		model.Slit:       {foot / 2, 4 * foot},
	}[t]
	if size[0] == 0 {
		size = [2]model.Length{10 * foot, 10 * foot}
	}
	return model.Opening{Type: t, Width: size[0], Height: size[1]}
}

// NewFixture returns a fixture of its type's usual size. A label's length is
// the height of its letters.
func NewFixture(t model.FixtureType) model.Fixture {
	size := map[model.FixtureType][2]model.Length{
		model.Stairs:       {5 * foot, 10 * foot},
		model.SpiralStairs: {6 * foot, 6 * foot},
		model.Trapdoor:     {3 * foot, 3 * foot},
		model.Well:         {5 * foot, 5 * foot},
		model.Fireplace:    {6 * foot, 3 * foot},
		model.Engine:       {6 * foot, 8 * foot},
		model.Label:        {4 * foot, 4 * foot},
	}[t]
	return model.Fixture{Type: t, Width: size[0], Length: size[1]}
}

// IsSecret reports whether players must not see an opening.
func IsSecret(o model.Opening) bool { return o.Secret || o.Type == model.SecretDoor }
