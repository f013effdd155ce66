package sample

import (
	"fmt"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Pair is one kind of design at two sizes, the large ten times the small.
type Pair struct {
	Name         string
	Small, Large *model.Design
}

// Pairs returns the designs that show whether work keeps in proportion to its input.
func Pairs() []Pair {
	return []Pair{
		{Name: "grid", Small: Towers(300, 17), Large: Towers(3000, 55)},
		{Name: "row", Small: Towers(300, 1), Large: Towers(3000, 1)},
		{Name: "wall", Small: FoldedWall(40, 900, 3), Large: FoldedWall(400, 900, 3)},
	}
}

// Towers returns round towers of three stories, each with a door and a parapet,
// in rows that run from west to east.
func Towers(count, perRow int) *model.Design {
	const (
		diameter = 20
		spacing  = 30
	)
	d := model.New("Towers")
	north := -spacing * (count / perRow / 2)
	for i := range count {
		centre := geom.XY(float64(spacing*(i%perRow)), float64(north+spacing*(i/perRow)))
		door := shape.NewOpening(model.Door)
		door.At = shape.Point(centre.Add(geom.XY(0, diameter/2-2.5)))
		tower := &model.Structure{
			ID:      fmt.Sprint("s", i+1),
			Type:    model.Building,
			Name:    fmt.Sprint("Tower ", i+1),
			Outline: shape.Circle(centre, diameter),
			Stories: stoneStories(3),
			Roof:    model.Roof{Type: "flat"},
			Parapet: true,
		}
		tower.Stories[0].Openings = []model.Opening{door}
		d.Structures = append(d.Structures, tower)
	}
	return d
}

// FoldedWall returns one wall with a parapet that runs east and west by turns,
// in legs of some length in feet.
func FoldedWall(legs int, length float64, stories int) *model.Design {
	const spacing = 20
	wall := &model.Structure{ID: "s1", Type: model.Wall, Name: "Wall", Stories: stoneStories(stories), Parapet: true}
	for i := range legs + 1 {
		wall.Path = append(wall.Path, shape.Point(geom.XY(length*float64(i%2), float64(spacing*i))))
	}
	d := model.New("Folded wall")
	d.Structures = []*model.Structure{wall}
	return d
}

func stoneStories(count int) []model.Story {
	stories := make([]model.Story, count)
	for i := range stories {
		stories[i] = model.Story{Height: shape.StoryHeight, Material: "hard-stone", Thickness: 5 * model.Foot}
	}
	return stories
}
