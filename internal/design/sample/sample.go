// Package sample builds the large designs that tests and benchmarks share.
package sample

import (
	"fmt"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Castle returns a concentric castle about 600' across: 40 structures of 5
// stories, with openings, interior walls and stairs.
func Castle() *model.Design { return castles("Castle", 1) }

// City returns ten castles side by side.
func City() *model.Design { return castles("City", 10) }

type site struct {
	*model.Design
	origin geom.Pt
}

func castles(name string, n int) *model.Design {
	s := &site{Design: model.New(name)}
	s.Site.Foundation = model.Bedrock
	for i := range n {
		s.origin = geom.XY(float64(i%3)*650, float64(i/3)*500)
		s.ward(geom.Rect(0, 0, 560, 400), 5, 5)
		s.ward(geom.Rect(160, 120, 240, 160), 2, 2)
		for j := range 10 {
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

// add gives a structure five stories that hold the same things, and a way in.
func (s *site) add(structure *model.Structure, material string, thickness model.Length, each model.Contents, wayIn model.Opening) {
	structure.ID = fmt.Sprint("s", len(s.Structures)+1)
	structure.Name += fmt.Sprint(" ", len(s.Structures)+1)
	for range 5 {
		structure.Stories = append(structure.Stories, model.Story{Height: shape.StoryHeight, Material: material, Thickness: thickness * model.Foot, Contents: each})
	}
	if structure.Type == model.Wall {
		for i := range structure.Stories {
			structure.Stories[i].Height = 6 * model.Foot
		}
	}
	structure = structure.Clone()
	structure.Stories[0].Openings = append(structure.Stories[0].Openings, wayIn)
	s.Structures = append(s.Structures, structure)
}

func (s *site) stair(x, y float64) []model.Fixture {
	f := shape.NewFixture(model.SpiralStairs)
	f.At = s.point(x, y)
	return []model.Fixture{f}
}

// ward is a curtain with towers spaced along its sides.
func (s *site) ward(box geom.Box, across, down int) {
	wall := &model.Structure{Type: model.Wall, Name: "Curtain", Closed: true, Parapet: true}
	for _, p := range box.Ring() {
		wall.Path = append(wall.Path, s.point(p.X, p.Y))
	}
	s.add(wall, "soft-stone", 10, model.Contents{}, s.opening(model.Entrance, box.Min.X+box.W()/float64(across)/2, box.Max.Y))
	for i, side := range geom.Segments(box.Ring(), true) {
		n := [2]int{across, down}[i%2]
		for j := range n {
			s.tower(side.At(float64(j)/float64(n)), j == 0)
		}
	}
}

func (s *site) tower(c geom.Pt, corner bool) {
	tower := &model.Structure{Type: model.Building, Name: "Tower", Outline: shape.Circle(c.Add(s.origin), 30), Roof: model.Roof{Type: "flat"}, Parapet: true}
	if corner {
		tower.Roof, tower.Parapet = model.Roof{Type: "slate", Height: 20 * model.Foot}, false
	}
	s.add(tower, "hard-stone", 5, model.Contents{
		Openings:   []model.Opening{s.opening(model.Slit, c.X-9, c.Y-9), s.opening(model.Slit, c.X+9, c.Y-9), s.opening(model.Door, c.X, c.Y+2)},
		Partitions: []model.Partition{{Material: "wood", Path: []model.Point{s.point(c.X-10, c.Y+2), s.point(c.X+10, c.Y+2)}}},
		Fixtures:   s.stair(c.X, c.Y-6),
	}, s.opening(model.Door, c.X+9, c.Y+9))
}

func (s *site) hall(box geom.Box) {
	x, y := box.Min.X, box.Min.Y
	hall := &model.Structure{
		Type: model.Building, Name: "Hall", Roof: model.Roof{Type: "wood-shingle", Height: 10 * model.Foot},
		Outline: shape.Rect(geom.Box{Min: box.Min.Add(s.origin), Max: box.Max.Add(s.origin)}),
	}
	contents := model.Contents{Fixtures: s.stair(x+10, y+10)}
	for _, dx := range []float64{20, 40} {
		contents.Partitions = append(contents.Partitions, model.Partition{Material: "wood", Path: []model.Point{s.point(x+dx, y+5), s.point(x+dx, y+35)}})
		contents.Openings = append(contents.Openings, s.opening(model.Door, x+dx, y+20), s.opening(model.Window, x+dx+10, y+2.5), s.opening(model.Window, x+dx+10, y+37.5))
	}
	s.add(hall, "brick", 5, contents, s.opening(model.DoubleDoor, x+12, y+37.5))
}
