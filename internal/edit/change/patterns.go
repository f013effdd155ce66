package change

import (
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// FlatRoof is the roof that a new building usually has.
const FlatRoof = "flat"

// Pattern is how a new building or wall starts out.
type Pattern struct {
	Name        string
	Stories     int
	StoryHeight model.Length
	Wall        shape.WallMake
	// Roof is empty for a free-standing wall.
	Roof    string
	Parapet bool
}

// The usual patterns of new structures.
var (
	Hall = Pattern{
		Name:        "Building 1",
		Stories:     1,
		StoryHeight: shape.StoryHeight,
		Wall:        shape.WallMake{Material: "hard-stone", Thickness: 5 * model.Foot},
		Roof:        FlatRoof,
	}
	Tower = Pattern{
		Name:        "Tower 1",
		Stories:     3,
		StoryHeight: shape.StoryHeight,
		Wall:        shape.WallMake{Material: "hard-stone", Thickness: 5 * model.Foot},
		Roof:        FlatRoof,
		Parapet:     true,
	}
	Curtain = Pattern{
		Name:        "Curtain wall",
		Stories:     2,
		StoryHeight: shape.StoryHeight,
		Wall:        shape.WallMake{Material: "soft-stone", Thickness: 10 * model.Foot},
		Parapet:     true,
	}
	Rampart = Pattern{
		Name:        "Rampart",
		Stories:     1,
		StoryHeight: shape.StoryHeight,
		Wall:        shape.WallMake{Material: model.Earth, Thickness: 15 * model.Foot},
	}
)

// Digging is how a new excavation starts out.
type Digging struct {
	Name string
	Use  model.Use
	// Width is that of an excavation along a path. It is 0 for a room.
	Width  model.Length
	Depth  model.Length
	Ground string
}

// The usual diggings.
var (
	Chamber  = Digging{Name: "Chamber 1", Use: model.Dungeon, Depth: usualDepth, Ground: model.Earth}
	Corridor = Digging{
		Name:   "Corridor 1",
		Use:    model.Dungeon,
		Width:  10 * model.Foot,
		Depth:  usualDepth,
		Ground: model.Earth,
	}
	Moat  = Digging{Name: "Moat", Use: model.Moat, Width: 20 * model.Foot, Depth: usualDepth, Ground: model.Earth}
	Ditch = Digging{Name: "Ditch", Use: model.Ditch, Width: 10 * model.Foot, Depth: usualDepth, Ground: model.Earth}
)

const usualDepth = shape.StoryHeight
