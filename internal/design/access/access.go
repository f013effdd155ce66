// Package access is the one graph of which space leads to which. It reads a take-off, and knows no prices.
package access

import (
	"iter"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// SpaceKind says what sort of place a space is.
type SpaceKind int

// The kinds of space.
const (
	// Country is all the open ground that nothing encloses.
	Country SpaceKind = iota
	// Yard is open ground that walls and buildings enclose.
	Yard
	// Room is a room in a story, an attic or a dungeon.
	Room
	// Ditch is the bottom of a moat or a ditch.
	Ditch
	// WallWalk is the top of a wall, or of the walls of a building that has no roof.
	WallWalk
	// Roof is a flat roof, or the ledge that a smaller story leaves on the one below.
	Roof
	// Landing is the head of an outside stair, before an upper door.
	Landing
)

// Space is a place in which one can walk about without passing anything.
type Space struct {
	Kind SpaceKind
	// Structure is nil for open ground and for a landing.
	Structure *takeoff.Structure
	// Layer is as in shape.Layers. A ledge has the layer of the story that rises from it.
	Layer int
	// Level is the height of the floor above the structure's own ground, as on the plan. That of open ground is 0.
	Level model.Length
	// Region is empty for the country. A yard's includes whatever stands free in it, and reaches a little way under
	// the walls of round towers.
	Region geom.Region
	// Description is what the design says of a room, if anything.
	Description model.Room
	// Secret means that the room or its structure is marked as secret.
	Secret bool

	bounds geom.Box
}

// Two indexes into Graph.Spaces have a fixed meaning.
const (
	// Outside is the index of the country.
	Outside = 0
	// Nowhere stands for masonry, earth, or the underside of a roof.
	Nowhere = -1
)

// LinkKind says how a link is passed.
type LinkKind int

// The kinds of link.
const (
	// Doorway is a door, a gate, a portcullis or an entrance.
	Doorway LinkKind = iota
	// OpenSide is a side of a building that has no wall.
	OpenSide
	// Junction is where the floors of two structures meet, or a ditch meets the ground.
	Junction
	// Stair leads up from its From to its To.
	Stair
	// Trapdoor leads down from its From to its To.
	Trapdoor
)

// Link is a way between two spaces. It can be passed in both directions.
type Link struct {
	Kind LinkKind
	// From and To are indexes into Graph.Spaces. Either is Nowhere for a door or a stair that leads to nothing.
	From, To int
	// At and Level say where the link is, on the floor that holds it.
	At    geom.Pt
	Level model.Length
	// Secret means that the link itself is hidden. A stair under a secret trapdoor is secret too.
	Secret bool
	// Drop means that the link opens on the air above one of its ends, so that it takes a ladder to pass.
	Drop bool
	// Fall is the height of the drop outside a doorway.
	Fall model.Length
	// Beyond is the point just outside a doorway.
	Beyond geom.Pt
	// Item is the opening or fixture that makes the link.
	Item Item
}

// Item names an opening or a fixture of a design.
type Item struct {
	// Structure is nil for a fixture that stands in the open.
	Structure *model.Structure
	Layer     int
	// Index is the place in the layer's openings for a Doorway, and in its fixtures for a Stair or a Trapdoor.
	// It is -1 for the other kinds of link.
	Index int
}

// Graph holds a design's spaces and the links between them. It is never changed once made.
type Graph struct {
	// Spaces start with the country and the yards. The rest are in the design's order, lowest floor first,
	// and the landings come last.
	Spaces []*Space
	Links  []Link

	survey     *takeoff.Survey
	parts      map[*takeoff.Structure]*part
	enclosures map[geom.Pt]*enclosure
	placed     []placedPart
	places     map[*model.Structure]int
	structures geom.Index
	yards      geom.Index
}

// placedPart is a part with the index in Graph.Spaces of its first space.
type placedPart struct {
	*part
	first int
}

// Build makes the graph of a survey from scratch.
func Build(survey *takeoff.Survey) *Graph { return Rebuild(survey, nil) }

// Rebuild makes the graph of a survey. It keeps from an earlier graph, which may be nil, the work done on every
// structure that takeoff.Remeasure kept.
func Rebuild(survey *takeoff.Survey, earlier *Graph) *Graph {
	survey = survey.Finished()
	if earlier == nil {
		earlier = &Graph{}
	}
	g := &Graph{
		Spaces: append(make([]*Space, 0, len(earlier.Spaces)+1), &Space{Kind: Country}),
		Links:  make([]Link, 0, len(earlier.Links)),
		survey: survey,
		parts:  make(map[*takeoff.Structure]*part, len(survey.Structures)),
		places: make(map[*model.Structure]int, len(survey.Structures)),
		placed: make([]placedPart, len(survey.Structures)),
	}
	boxes := make([]geom.Box, len(survey.Structures))
	for i, m := range survey.Structures {
		p := earlier.parts[m]
		if p == nil {
			p = newPart(m)
		}
		g.parts[m] = p
		g.places[m.Source] = i
		g.placed[i].part = p
		boxes[i] = m.Bounds
	}
	g.structures = geom.NewIndex(boxes)
	g.addYards(earlier.enclosures)
	for i, p := range g.placed {
		g.placed[i].first = len(g.Spaces)
		g.Spaces = append(g.Spaces, p.spaces...)
	}
	for _, p := range g.placed {
		g.linkPart(p)
	}
	g.linkOutdoorFixtures(survey.Design.Fixtures)
	g.landStairsAtDoors()
	g.hideStairsUnderSecretTrapdoors()
	return g
}

// SpacesOf yields the spaces of one of the survey's structures, each with its index.
func (g *Graph) SpacesOf(m *takeoff.Structure) iter.Seq2[int, *Space] {
	return func(yield func(int, *Space) bool) {
		if m.Replaced {
			return // The graph is that of the finished stronghold.
		}
		p := g.placed[g.places[m.Source]]
		for i, space := range p.spaces {
			if !yield(p.first+i, space) {
				return
			}
		}
	}
}

// Groups numbers the spaces so that two have the same number when passable links join them. A space can be
// reached from outside when its number is Outside.
func (g *Graph) Groups(passable func(Link) bool) []int {
	groups := newSets(len(g.Spaces))
	for _, link := range g.Links {
		if link.From != Nowhere && link.To != Nowhere && passable(link) {
			groups.join(link.From, link.To)
		}
	}
	for i := range groups {
		groups[i] = groups.find(i)
	}
	return groups
}
