package shape

import (
	"cmp"

	"keepwright/model"
)

// WallMake is what a wall is made of.
type WallMake struct {
	Material  string
	Thickness model.Length
}

// EachWall lets a function change the wall of every story, and of every side that has a wall of its own.
func EachWall(s *model.Structure, change func(story int, wall *WallMake)) {
	for i := range s.Stories {
		story := &s.Stories[i]
		for j, side := range story.Sides {
			if side.Open {
				continue
			}
			wall := WallMake{
				Material:  cmp.Or(side.Material, story.Material),
				Thickness: cmp.Or(side.Thickness, story.Thickness),
			}
			change(i, &wall)
			story.Sides[j].Material = wall.Material
			story.Sides[j].Thickness = wall.Thickness
		}
		wall := WallMake{Material: story.Material, Thickness: story.Thickness}
		change(i, &wall)
		story.Material = wall.Material
		story.Thickness = wall.Thickness
	}
}
