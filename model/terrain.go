package model

import "slices"

// TerrainType names a kind of ground.
type TerrainType string

// The kinds of terrain. A hill is there already and a mound is built; only they have a height.
const (
	Hill  TerrainType = "hill"
	Mound TerrainType = "mound"
	Water TerrainType = "water"
	Road  TerrainType = "road"
	Woods TerrainType = "woods"
)

// Terrain is one feature of the ground, drawn as an outline or as a path with a width.
type Terrain struct {
	// ID is shared with no structure and no other terrain.
	ID   string      `json:"id"`
	Type TerrainType `json:"type"`
	Name string      `json:"name"`

	// Outline is the feature's edge. For a hill or a mound it is the edge of the flat top.
	Outline *Outline `json:"outline,omitzero"`
	// Path is the centre line of a feature that has no outline.
	Path   []Point `json:"path,omitempty"`
	Closed bool    `json:"closed,omitzero"`
	Width  Length  `json:"width,omitzero"`
	// Smooth rounds off the corners of a polygon or a path.
	Smooth bool `json:"smooth,omitzero"`

	// Height is that of the top above the ground that it stands on.
	Height Length `json:"height,omitzero"`
	// Slope is the level distance from the edge of the top to its foot. Zero makes a cliff.
	Slope Length `json:"slope,omitzero"`
}

// Raised reports whether this kind of terrain has a height and a slope.
func (t TerrainType) Raised() bool { return t == Hill || t == Mound }

// Clone returns a copy that shares no memory with t.
func (t *Terrain) Clone() *Terrain {
	c := *t
	c.Outline = t.Outline.clone()
	c.Path = slices.Clone(t.Path)
	return &c
}

// Earth is the material of a rampart. It is priced by volume, and is in no table of walls.
const Earth = "earth"
