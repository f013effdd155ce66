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
	links := make(map[int][]access.Link)
	for _, link := range graph.Links {
		links[link.From] = append(links[link.From], link)
		links[link.To] = append(links[link.To], link)
	}
	var arrangements []Arrangement
	for i, space := range graph.Spaces {
		if space.Kind != access.Room || space.Description.Use == "" || !chosen(space) {
			continue
		}
		r := newRoom(space, rand.New(rand.NewPCG(seed, uint64(i))))
		r.noteFixtures(survey.Design.Fixtures)
		r.noteWalls()
		for _, link := range links[i] {
			r.noteLink(graph, link, i)
		}
		r.walk = newWalkways(r)
		for _, want := range catalogue.UseOf(space.Description.Use).Furniture {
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
