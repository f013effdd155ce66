// Package sample builds the large designs that tests and benchmarks share.
package sample

import (
	"fmt"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

const (
	storiesEach   = 5
	hallsEach     = 10
	castlesPerRow = 3
	// The castles of a city are this many feet apart.
	spacingEast  = 650
	spacingSouth = 500
)

// Castle returns a concentric castle about 600' across: 40 structures of 5
// stories, with openings, interior walls and stairs. It stands on a hill, with a mound, a river, a road and woods.
func Castle() *model.Design { return castles("Castle", 1) }

// City returns ten castles side by side.
func City() *model.Design { return castles("City", 10) }

// site adds one castle at a time to a design, with its top left corner at origin.
type site struct {
	*model.Design
	origin geom.Pt
}

func castles(name string, n int) *model.Design {
	s := &site{Design: model.New(name)}
	s.Site.Foundation = model.Bedrock
	for i := range n {
		s.origin = geom.XY(float64(i%castlesPerRow)*spacingEast, float64(i/castlesPerRow)*spacingSouth)
		s.landscape()
		s.ward(geom.Rect(0, 0, 560, 400), 5, 5)
		s.ward(geom.Rect(160, 120, 240, 160), 2, 2)
		// The halls stand in two rows of five, north and south of the inner ward.
		for j := range hallsEach {
			s.hall(geom.Rect(50+float64(j%5)*100, 35+float64(j/5)*290, 60, 40))
		}
	}
	return s.Design
}

func (s *site) point(x, y float64) model.Point { return shape.Point(s.origin.Add(geom.XY(x, y))) }

func (s *site) opening(t model.OpeningType, x, y float64) model.Opening {
	o := shape.NewOpening(t)
	o.At = s.point(x, y)
	return o
}

// add gives a structure stories that are all alike, and a way in.
func (s *site) add(structure *model.Structure, story model.Story, wayIn model.Opening) {
	structure.ID = fmt.Sprint("s", len(s.Structures)+1)
	structure.Name += fmt.Sprint(" ", len(s.Structures)+1)
	structure.Stories = slices.Repeat([]model.Story{story}, storiesEach)
	structure = structure.Clone()
	structure.Stories[0].Openings = append(structure.Stories[0].Openings, wayIn)
	s.Structures = append(s.Structures, structure)
}

func (s *site) stair(x, y float64) []model.Fixture {
	f := shape.NewFixture(model.SpiralStairs)
	f.At = s.point(x, y)
	return []model.Fixture{f}
}

// ward adds a curtain, with so many towers along each side that runs across the plan, and each that runs down it.
func (s *site) ward(box geom.Box, across, down int) {
	wall := &model.Structure{Type: model.Wall, Name: "Curtain", Closed: true, Parapet: true}
	for _, p := range box.Ring() {
		wall.Path = append(wall.Path, s.point(p.X, p.Y))
	}
	course := model.Story{Height: 6 * model.Foot, Material: "soft-stone", Thickness: 10 * model.Foot}
	s.add(wall, course, s.opening(model.Entrance, box.Min.X+box.W()/float64(across)/2, box.Max.Y))
	for i, side := range geom.Segments(box.Ring(), true) {
		n := [2]int{across, down}[i%2]
		for j := range n {
			s.tower(side.At(float64(j)/float64(n)), j == 0)
		}
	}
}

func (s *site) tower(c geom.Pt, corner bool) {
	tower := &model.Structure{
		Type:    model.Building,
		Name:    "Tower",
		Outline: shape.Circle(c.Add(s.origin), 30),
		Roof:    model.Roof{Type: "flat"},
		Parapet: true,
	}
	if corner {
		tower.Roof = model.Roof{Type: "slate", Height: 20 * model.Foot}
		tower.Parapet = false
	}
	story := model.Story{Height: shape.StoryHeight, Material: "hard-stone", Thickness: 5 * model.Foot}
	story.Openings = []model.Opening{
		s.opening(model.Slit, c.X-9, c.Y-9),
		s.opening(model.Slit, c.X+9, c.Y-9),
		s.opening(model.Door, c.X, c.Y+2),
	}
	story.Partitions = []model.Partition{screen(s.point(c.X-10, c.Y+2), s.point(c.X+10, c.Y+2))}
	story.Fixtures = s.stair(c.X, c.Y-6)
	s.add(tower, story, s.opening(model.Door, c.X+9, c.Y+9))
}

func (s *site) hall(box geom.Box) {
	hall := &model.Structure{
		Type:    model.Building,
		Name:    "Hall",
		Outline: shape.Rect(geom.Box{Min: box.Min.Add(s.origin), Max: box.Max.Add(s.origin)}),
		Roof:    model.Roof{Type: "wood-shingle", Height: 10 * model.Foot},
	}
	west := box.Min.X
	north := box.Min.Y
	story := model.Story{Height: shape.StoryHeight, Material: "brick", Thickness: 5 * model.Foot}
	story.Fixtures = s.stair(west+10, north+10)
	for _, x := range []float64{west + 20, west + 40} {
		story.Partitions = append(story.Partitions, screen(s.point(x, north+5), s.point(x, north+35)))
		story.Openings = append(story.Openings,
			s.opening(model.Door, x, north+20),
			s.opening(model.Window, x+10, north+2.5),
			s.opening(model.Window, x+10, north+37.5),
		)
	}
	s.add(hall, story, s.opening(model.DoubleDoor, west+12, north+37.5))
}

func screen(from, to model.Point) model.Partition {
	return model.Partition{Material: "wood", Path: []model.Point{from, to}}
}
