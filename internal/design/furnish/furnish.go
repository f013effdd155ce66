// Package furnish fills rooms with the furniture that their uses call for. The same design and seed always give the
// same arrangement.
package furnish

import (
	"math/rand/v2"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/check"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Design returns a copy of a design in which every room that has a use is furnished.
func Design(d *model.Design, seed uint64) *model.Design {
	survey := takeoff.Measure(d)
	furnished := *d
	furnished.Structures = make([]*model.Structure, len(d.Structures))
	for i, s := range d.Structures {
		furnished.Structures[i] = s.Clone()
	}
	everyRoom := func(*access.Space) bool { return true }
	for _, arrangement := range Arrange(survey, access.Build(survey), seed, everyRoom) {
		space := arrangement.Space
		arrangement.Apply(shape.Contents(furnished.Structure(space.Structure.Source.ID), space.Layer))
	}
	return &furnished
}

// Arrangement is the furniture for one room.
type Arrangement struct {
	Space  *access.Space
	Pieces []model.Fixture
	// Kept counts the pieces that were placed by hand, which stay where they are.
	Kept int
}

// Arrange lays out each chosen room that has a use. The graph must be the survey's.
func Arrange(survey *takeoff.Survey, graph *access.Graph, seed uint64, chosen func(*access.Space) bool) []Arrangement {
	return Supply(survey, graph, seed, func(space *access.Space) []catalogue.Want {
		if space.Description.Use == "" || !chosen(space) {
			return nil
		}
		return catalogue.UseOf(space.Description.Use).Furniture
	})
}

// Wants says what furniture a room should have. A room that wants none is left alone.
type Wants func(*access.Space) []catalogue.Want

// Supply lays out each room with the furniture that it wants, whatever its use. The graph must be the survey's.
func Supply(survey *takeoff.Survey, graph *access.Graph, seed uint64, wantsOf Wants) []Arrangement {
	links := linksBySpace(graph)
	var arrangements []Arrangement
	for i, space := range graph.Spaces {
		if space.Kind != access.Room {
			continue
		}
		wants := wantsOf(space)
		if len(wants) == 0 {
			continue
		}
		r := newRoom(space, rand.New(rand.NewPCG(seed, uint64(i))))
		r.prepare(survey, graph, i, links)
		for _, want := range wants {
			r.supply(want)
		}
		arrangements = append(arrangements, Arrangement{Space: space, Pieces: r.pieces, Kept: len(r.kept)})
	}
	return arrangements
}

// Apply puts the pieces on the room's floor, in place of any earlier arrangement of the room. It returns how many
// there was a place for, since a floor holds a limited number of fixtures.
func (a Arrangement) Apply(floor *model.Contents) int {
	floor.Fixtures = slices.DeleteFunc(floor.Fixtures, func(f model.Fixture) bool {
		return f.Arranged && a.Space.Region.Has(shape.Pt(f.At))
	})
	count := min(len(a.Pieces), max(check.MaxItems-len(floor.Fixtures), 0))
	floor.Fixtures = append(floor.Fixtures, a.Pieces[:count]...)
	return count
}

// Add returns more pieces for the room at an index in the graph. All that is in the room stays where it is, and none
// of it counts towards what is wanted.
func Add(survey *takeoff.Survey, graph *access.Graph, index int, seed uint64, want catalogue.Want) []model.Fixture {
	r := newRoom(graph.Spaces[index], rand.New(rand.NewPCG(seed, uint64(index))))
	r.keepsArranged = true
	r.prepare(survey, graph, index, linksBySpace(graph))
	r.kept = nil
	r.supply(want)
	return r.pieces
}

func linksBySpace(graph *access.Graph) map[int][]access.Link {
	links := make(map[int][]access.Link)
	for _, link := range graph.Links {
		links[link.From] = append(links[link.From], link)
		links[link.To] = append(links[link.To], link)
	}
	return links
}

// prepare notes all that the furniture must keep clear of.
func (r *room) prepare(survey *takeoff.Survey, graph *access.Graph, index int, links map[int][]access.Link) {
	r.noteFixtures(survey.Design.Fixtures)
	r.noteWalls()
	for _, link := range links[index] {
		known := len(r.ways)
		r.noteLink(graph, link, index)
		other := link.From + link.To - index
		if other == access.Outside || len(links[other]) > 1 {
			r.entrances = append(r.entrances, r.ways[known:]...)
		}
	}
	r.walk = newWalkways(r)
}
