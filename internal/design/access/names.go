package access

import (
	"strings"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Names calls spaces and links what the plan calls them.
type Names struct {
	graph  *Graph
	levels []takeoff.Level
}

// Names returns the names of the graph's spaces and links.
func (g *Graph) Names() Names { return Names{graph: g, levels: g.survey.Levels()} }

// Floor names a level as the list of stories does, such as "the second floor" or "Dungeon 1".
func (n Names) Floor(z model.Length) string {
	for _, level := range n.levels {
		switch {
		case level.Z != z || level.Story == 0:
		case level.Ordinal:
			return "the " + strings.ToLower(level.Title())
		default:
			return level.Title()
		}
	}
	return "the level " + humanize.UnitsOf(n.graph.survey.Design).Length(z) + " up"
}

// FloorOf names the floor that a space is on.
func (n Names) FloorOf(s *Space) string {
	if s.Layer == shape.Attic {
		return "the attic"
	}
	return n.Floor(s.Level)
}

// Space names a space within its structure, such as "the Vault", "room 4" or "the north room". The only room of
// a floor, if it has no name, takes the structure's.
func (n Names) Space(s *Space) string {
	switch {
	case s.Kind != Room:
		return kindNames[s.Kind]
	case s.Description.Name != "":
		return withArticle(humanize.Brief(s.Description.Name))
	case s.Description.Use != "":
		return "the " + strings.ToLower(catalogue.RoomName(s.Description))
	case s.Description.Number != "":
		return "room " + humanize.Brief(s.Description.Number)
	case s.isWholeFloor():
		return withArticle(humanize.Brief(s.Structure.Source.Name))
	}
	return "the " + Bearing(s) + " room"
}

// isWholeFloor reports whether a room takes up nearly all of its floor, as that of a bridge or a corridor does.
func (s *Space) isWholeFloor() bool {
	const nearlyAll = 0.9
	return s.Region.Area() >= nearlyAll*s.Structure.Floor(s.Layer).Region.Area()
}

var kindNames = map[SpaceKind]string{
	Country:  "the open ground",
	Yard:     "the yard",
	Ditch:    "the ditch",
	WallWalk: "the wall-walk",
	Roof:     "the roof",
	Landing:  "the landing",
}

// withArticle puts "the" before a name, unless the name has it already or ends in a number, as "Tower 1" does.
func withArticle(name string) string {
	isNumbered := strings.TrimRight(name, "0123456789") != name
	if isNumbered || strings.HasPrefix(strings.ToLower(name), "the ") {
		return name
	}
	return "the " + name
}

// Bearing says where a space lies in its structure: at a point of the compass, or "middle".
func Bearing(s *Space) string {
	const middleShare = 0.1
	whole := s.Structure.Bounds
	offset := s.bounds.Centre().Sub(whole.Centre())
	// The offset is measured against each extent, so that the end of a long hall is not taken for a corner.
	share := geom.XY(offset.X/whole.W(), offset.Y/whole.H())
	if share.Len() < middleShare {
		return "middle"
	}
	return share.Compass()
}

// Link names a door or a stair, such as "north door" or "spiral stairs". It is empty for a way that is not a thing.
func (n Names) Link(link Link) string {
	switch link.Kind {
	case Doorway:
		o := n.graph.Opening(link.Item)
		name := strings.ToLower(catalogue.OpeningOf(o.Type).Name)
		if o.Secret && o.Type != model.SecretDoor {
			name = "secret " + name
		}
		if o.Seat.Side < 0 {
			return name
		}
		return n.graph.facing(link.Item).Compass() + " " + name
	case Stair, Trapdoor:
		return strings.ToLower(catalogue.FixtureOf(n.graph.Fixture(link.Item).Type).Name)
	default:
		return ""
	}
}

// Opening returns the opening that a doorway is.
func (g *Graph) Opening(item Item) takeoff.Opening {
	return g.placed[g.places[item.Structure]].structure.Floor(item.Layer).Openings[item.Index]
}

// facing returns the way that a doorway faces. A wall that is not closed has no outside, so its gate is named after
// where it lies in the design.
func (g *Graph) facing(item Item) geom.Pt {
	seat := g.Opening(item).Seat
	if item.Structure.Type != model.Wall {
		return seat.Out
	}
	centre := g.placed[g.places[item.Structure]].structure.Bounds.Centre()
	if !item.Structure.Closed {
		centre = g.survey.Bounds().Centre()
	}
	if seat.Out.Dot(seat.At.Sub(centre)) < 0 {
		return seat.Out.Mul(-1)
	}
	return seat.Out
}

// Heart returns a point well inside a space.
func (s *Space) Heart() geom.Pt {
	if p, room := s.Region.Heart(); room > 0 {
		return p
	}
	// The space is too thin for the search to hit, so the point is taken just inside an edge.
	edge := geom.Seg{A: s.Region[0][0], B: s.Region[0][1]}
	return edge.At(0.5).Add(edge.Dir().Perp().Mul(pastFace))
}
