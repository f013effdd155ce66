package uvtt

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/importer/linework"
	"keepwright/model"
)

// describe says what was made of a map, what had to be assumed, and what was left out.
func describe(f *file, built linework.Result, units humanize.Units) []string {
	notes := []string{"The map has no walls, so there is only its picture to draw over."}
	if len(built.Structures) > 0 {
		notes = []string{made(built.Structures), assumed(built.Structures, units)}
	}
	if f.Image == "" {
		notes = append(notes, "The map has no picture.")
	}
	var left []string
	if feet := math.Round(built.LengthBeyond); feet > 0 {
		left = append(left, units.Distance(feet)+" of wall beyond the picture")
	}
	left = appendCount(left, built.PortalsBeyond, "opening", " beyond the picture")
	left = appendCount(left, built.PortalsUnplaced, "opening", " that no wall could hold")
	left = appendCount(left, len(f.Objects), "outline", " of furniture or other objects")
	left = appendCount(left, len(f.Lights), "light", "")
	if len(left) > 0 {
		notes = append(notes, "Left out: "+humanize.List(left, "and")+".")
	}
	return notes
}

func appendCount(list []string, n int, noun, rest string) []string {
	if n == 0 {
		return list
	}
	return append(list, humanize.Count(n, noun)+rest)
}

func made(structures []*model.Structure) string {
	var buildings, partitions, doors, windows int
	for _, s := range structures {
		if s.Type == model.Building {
			buildings++
		}
		partitions += len(s.Stories[0].Partitions)
		for _, o := range s.Stories[0].Openings {
			if catalogue.OpeningOf(o.Type).Passage {
				doors++
			} else {
				windows++
			}
		}
	}
	list := appendCount(nil, buildings, "building", "")
	list = appendCount(list, partitions, "interior wall", "")
	list = appendCount(list, len(structures)-buildings, "free-standing wall", "")
	list = appendCount(list, doors, "door", "")
	list = appendCount(list, windows, "window", "")
	return "Made " + humanize.List(list, "and") + "."
}

func assumed(structures []*model.Structure, units humanize.Units) string {
	thickness := units.Length(model.Foot) + " thick"
	if slices.ContainsFunc(structures, func(s *model.Structure) bool { return s.Stories[0].Thickness > model.Foot }) {
		thickness = "as thick as the map draws them"
	}
	return fmt.Sprintf("A square is %s. Walls are taken to be %s, %s high and %s, interior walls %s, and roofs %s.",
		units.Distance(square), humanize.Plain(linework.WallMaterial), units.Length(shape.StoryHeight), thickness,
		linework.PartitionMaterial, linework.RoofType)
}
