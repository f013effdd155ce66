// Package fitout turns a sketch, which says only where each building stands and
// what it is for, into a finished design with rooms, doors, stairs and windows.
package fitout

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Site is a design being sketched. Until Finish, it holds all that has a price
// and little that has none. Sizes are in feet.
type Site struct {
	Design *model.Design
	Book   *model.Book
	// Material, if set, replaces that of every wall that is not Fixed.
	Material string
	// Ceiling, if set, is the greatest height that the ground will bear.
	Ceiling float64

	buildings []*Building
	taken     []spot
}

// Walls is a wish for a material and a thickness, which gives way to the book's table.
type Walls struct {
	Material  string
	Thickness float64
	Fixed     bool
}

// Stories returns the heights of some ordinary stories.
func Stories(n int) []float64 { return slices.Repeat([]float64{shape.StoryHeight.Feet()}, n) }

// courses returns as many stories as the material and the ground can carry under
// a top of some height. With taper, thick walls thin out above the second story.
func (s *Site) courses(w Walls, heights []float64, top float64, taper bool) []model.Story {
	const sturdy = 5 * model.Foot
	if s.Material != "" && !w.Fixed {
		w.Material = s.Material
	}
	table := s.Book.Material(w.Material).Walls
	limit := s.Book.GreatestHeight(table[len(table)-1].Thickness)
	if s.Ceiling > 0 {
		limit = min(limit, model.Feet(s.Ceiling-top))
	}
	var stories []model.Story
	var load model.Length
	for _, feet := range heights {
		if height := min(model.Feet(feet), max(limit, shape.StoryHeight)); len(stories) == 0 || load+height <= limit {
			stories, load = append(stories, model.Story{Height: height, Material: w.Material}), load+height
		}
	}
	for i := range stories {
		wanted := model.Feet(w.Thickness)
		if taper && i >= 2 {
			wanted = min(wanted, sturdy)
		}
		for j, wall := range table {
			if j == 0 || wall.Thickness <= wanted || s.Book.GreatestHeight(stories[i].Thickness) < load {
				stories[i].Thickness = wall.Thickness
			}
		}
		load -= stories[i].Height
	}
	return stories
}

// put gives a structure an ID and a name of its own, at a place in the design's order.
func (s *Site) put(structure *model.Structure, at int) {
	all, name := s.Design.Structures, structure.Name
	for n := 2; slices.ContainsFunc(all, func(other *model.Structure) bool { return other.Name == structure.Name }); n++ {
		structure.Name = fmt.Sprint(name, " ", n)
	}
	structure.ID = fmt.Sprint("s", len(all)+1)
	s.Design.Structures = slices.Insert(all, at, structure)
}

// point rounds to a hundredth of a foot, which keeps files readable.
func point(p geom.Pt) model.Point {
	return shape.Point(geom.XY(math.Round(p.X*100)/100, math.Round(p.Y*100)/100))
}

func points(path ...geom.Pt) (all []model.Point) {
	for _, p := range path {
		all = append(all, point(p))
	}
	return all
}

func opening(t model.OpeningType, at geom.Pt) model.Opening {
	o := shape.NewOpening(t)
	o.At = point(at)
	return o
}

func fixture(t model.FixtureType, at geom.Pt) model.Fixture {
	f := shape.NewFixture(t)
	f.At = point(at)
	return f
}

// Curtain adds a wall with a parapet, behind all else.
func (s *Site) Curtain(name string, path []geom.Pt, closed bool, height float64, w Walls) *model.Structure {
	heights := Stories(int(height / 10))
	if rest := math.Mod(height, 10); rest > 0 {
		heights = append(heights, rest)
	}
	wall := &model.Structure{Type: model.Wall, Name: name, Path: points(path...), Closed: closed, Parapet: true,
		Stories: s.courses(w, heights, s.Book.Figures.ParapetHeight.Feet(), false)}
	s.put(wall, 0)
	return wall
}

// Gateway opens a gate in a structure's lowest story, with a drawbridge of some length unless that is 0.
func Gateway(structure *model.Structure, at geom.Pt, bar model.OpeningType, bridge float64) {
	story := &structure.Stories[0]
	story.Openings = append(story.Openings, opening(model.Entrance, at), opening(bar, at))
	if bridge > 0 {
		o := opening(model.Drawbridge, at)
		o.Height = model.Feet(math.Ceil(bridge))
		story.Openings = append(story.Openings, o)
	}
}

// Ditch digs a moat or a ditch along a ring.
func (s *Site) Ditch(name string, use model.Use, ring []geom.Pt, width, depth float64) {
	s.put(dug(&model.Structure{Name: name, Use: use, Path: points(ring...), Closed: true, Width: model.Feet(width), Depth: model.Feet(depth)}), 0)
}

func dug(hole *model.Structure) *model.Structure {
	hole.Type, hole.Ground, hole.Miners = model.Excavation, "earth", "skilled"
	return hole
}

// Well sinks a well in the open.
func (s *Site) Well(at geom.Pt) {
	s.Design.Fixtures = append(s.Design.Fixtures, fixture(model.Well, at))
}
