package fitout

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Shape is the kind of a building's outline.
type Shape int

// The shapes. An Apse is round at the end that its axis points to.
const (
	Square Shape = iota
	Round
	Octagon
	Apse
)

// The directions on a plan.
var (
	North, South = geom.XY(0, -1), geom.XY(0, 1)
	East, West   = geom.XY(1, 0), geom.XY(-1, 0)
)

// Building is the sketch of one.
type Building struct {
	Name  string
	Shape Shape
	// Length runs along Axis, which is east if unset, and Width across it.
	Centre, Axis  geom.Pt
	Length, Width float64

	Heights []float64
	Walls   Walls
	// Roof is pitched to some height, or else flat behind a parapet.
	Roof  string
	Pitch float64

	// Rooms names the rooms of each story, the main one first. As many are
	// made as fit. The top story takes the last list, however many there are.
	Rooms [][]string
	Doors []Door
	// Slits gives every story arrow slits for windows, and Hearths a fireplace.
	Slits, Hearths bool
	// Passage narrows the ground floor's main room to a way through, across the axis.
	Passage bool

	Structure *model.Structure
	cellar    *model.Structure
}

// Door is a wish for a door as near to a point as will do.
type Door struct {
	Near geom.Pt
	Type model.OpeningType
	// Through leads into the building next door, on every floor that they share.
	Through bool
}

// At maps a place along and across the axis to the plan.
func (b *Building) At(along, across float64) geom.Pt {
	axis := b.Axis.Unit()
	return b.Centre.Add(axis.Mul(along)).Add(axis.Perp().Mul(across))
}

// Footprint returns the rectangle round the building, grown by a margin.
func (b *Building) Footprint(margin float64) geom.Ring {
	l, w := b.Length/2+margin, b.Width/2+margin
	return geom.Ring{b.At(-l, -w), b.At(l, -w), b.At(l, w), b.At(-l, w)}
}

func (b *Building) outline() *model.Outline {
	l, w := b.Length/2, b.Width/2
	switch axis := b.Axis.Unit(); {
	case b.Shape == Round:
		return shape.Circle(shape.Pt(point(b.Centre)), b.Width)
	case b.Shape == Apse:
		return shape.DShape(shape.Pt(point(b.At(l-w, 0))), shape.Pt(point(b.At(-l, 0))), b.Width)
	case b.Shape == Octagon:
		c := math.Round(min(l, w) * (2 - math.Sqrt2))
		return &model.Outline{Polygon: points(b.At(c-l, -w), b.At(l-c, -w), b.At(l, c-w), b.At(l, w-c), b.At(l-c, w), b.At(c-l, w), b.At(-l, w-c), b.At(-l, c-w))}
	case math.Abs(axis.X*axis.Y) < geom.Eps:
		return shape.Rect(geom.BoxOf(shape.Pts(points(b.Footprint(0)...))...))
	}
	return &model.Outline{Polygon: points(b.Footprint(0)...)}
}

func (s *Site) stories(b *Building) []model.Story {
	top := b.Pitch
	if top == 0 {
		top = s.Book.Figures.ParapetHeight.Feet()
	}
	return s.courses(b.Walls, b.Heights, top, true)
}

// Thickness returns that of the walls that a building would have at the ground.
func (s *Site) Thickness(b *Building) float64 { return s.stories(b)[0].Thickness.Feet() }

// Add puts a building in front of all else, enlarged if its walls leave too little floor.
func (s *Site) Add(b Building) *Building { return s.add(&b, len(s.Design.Structures)) }

func (s *Site) add(b *Building, at int) *Building {
	const leastFloor = 8
	least := 2*s.Thickness(b) + leastFloor
	b.Length, b.Width = max(b.Length, least), max(b.Width, least)
	b.Structure = &model.Structure{Type: model.Building, Name: b.Name, Outline: b.outline(), Stories: s.stories(b),
		Roof: model.Roof{Type: b.Roof, Height: model.Feet(b.Pitch)}}
	if b.Pitch == 0 {
		b.Structure.Roof.Type, b.Structure.Parapet = "flat", true
	}
	for i := range b.Structure.Stories {
		b.divide(i)
	}
	s.put(b.Structure, at)
	s.buildings = append(s.buildings, b)
	return b
}

// Wing adds a building that stands out from a host by its Length, along its
// Axis and shifted to one side. It borrows the host's wall, and has doors through it.
func (s *Site) Wing(host *Building, shift float64, b Building) *Building {
	reach := math.Abs(b.Axis.Dot(host.Axis.Unit()))*host.Length/2 + math.Abs(b.Axis.Cross(host.Axis.Unit()))*host.Width/2
	overlap := s.Thickness(&b)
	if r := host.Width / 2; host.Shape != Square {
		reach, overlap = r, overlap+math.Ceil(r-math.Sqrt(max(r*r-b.Width*b.Width/4, 0)))
	}
	joint := host.Centre.Add(b.Axis.Mul(reach)).Add(b.Axis.Perp().Mul(shift))
	b.Centre, b.Length = joint.Add(b.Axis.Mul((b.Length-overlap)/2)), b.Length+overlap
	host.Doors = append(host.Doors, Door{joint, model.Door, true})
	return s.add(&b, slices.Index(s.Design.Structures, host.Structure))
}

// Cellar digs a room under a building, down the same stair.
func (s *Site) Cellar(host *Building, name string) {
	inside := *host
	thickness := 2 * s.Thickness(host)
	inside.Length, inside.Width = host.Length-thickness, host.Width-thickness
	host.cellar = dug(&model.Structure{Name: name, Use: model.Dungeon, Outline: inside.outline(), Depth: shape.StoryHeight})
	host.cellar.Rooms = []model.Room{{At: point(host.Centre), Name: name}}
	s.put(host.cellar, 0)
}

// Vault digs a secret room of some size down a passage from a building's cellar.
func (s *Site) Vault(host *Building, name string, size float64) {
	const passage = 15
	edge := host.Length/2 - s.Thickness(host)
	room := Building{Centre: host.At(edge+passage+size/2, 0), Axis: host.Axis, Length: size, Width: size}
	vault := dug(&model.Structure{Name: name, Use: model.Dungeon, Secret: true, Outline: room.outline(), Depth: shape.StoryHeight})
	vault.Rooms = []model.Room{{At: point(room.Centre), Name: name}}
	s.put(vault, 0)
	s.put(dug(&model.Structure{Name: "Hidden passage", Use: model.Dungeon, Secret: true, Depth: shape.StoryHeight, Width: 5 * model.Foot,
		Path: points(host.At(edge-1, 0), host.At(edge+passage+1, 0))}), 0)
	host.cellar.Openings = append(host.cellar.Openings, opening(model.SecretDoor, host.At(edge, 0)))
}
