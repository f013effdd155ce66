package bfrpg_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/model"
)

func TestMain(m *testing.M) {
	// These are defaults: the command line is parsed afterwards.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// dice draws the parts of a random design, crowded so that most overlap.
type dice struct{ *rapid.T }

func pick[V any](d dice, values ...V) V { return rapid.SampledFrom(values).Draw(d.T, "choice") }

func (d dice) count(least, most int) int { return rapid.IntRange(least, most).Draw(d.T, "count") }

// fives draws a length in steps of 5'.
func (d dice) fives(least, most int) model.Length {
	return model.Length(d.count(least/5, most/5)) * 5 * model.Foot
}

func (d dice) point() model.Point { return model.Point{d.fives(0, 80), d.fives(0, 80)} }

// polygon draws an L or a slanted quadrilateral, whose first side runs right from p.
func (d dice) polygon(p model.Point) []model.Point {
	left, top := p[0], p[1]
	right := left + d.fives(40, 70)
	bottom := top + d.fives(40, 70)
	extra := d.fives(5, 30)
	ell := []model.Point{
		p, {right + extra, top}, {right + extra, bottom},
		{right, bottom}, {right, bottom + extra}, {left, bottom + extra},
	}
	slanted := []model.Point{p, {right, top}, {right + extra, bottom}, {left, bottom + extra}}
	return pick(d, ell, slanted)
}

// outline draws an outline that has a wall at or near the point 20' to the right of p, where an entrance can go.
func (d dice) outline(p model.Point) *model.Outline {
	size := d.fives(40, 60)
	x, y := p[0]+20*model.Foot, p[1]+size/2
	return pick(d,
		&model.Outline{Rect: &[4]model.Length{p[0], p[1], size, d.fives(40, 70)}},
		&model.Outline{Polygon: d.polygon(p)},
		&model.Outline{Circle: &[3]model.Length{x, y, size}},
		&model.Outline{DShape: &[5]model.Length{x, y, x, y + size, size}})
}

func (d dice) story() model.Story {
	material := pick(d, book.Materials...)
	return model.Story{
		Height:    d.fives(5, 20),
		Material:  material.ID,
		Thickness: pick(d, material.Walls...).Thickness,
	}
}

func (d dice) partitions() (all []model.Partition) {
	for range d.count(0, 2) {
		if a, b := d.point(), d.point(); a != b {
			all = append(all, model.Partition{Path: []model.Point{a, b}, Material: "wood"})
		}
	}
	return all
}

func (d dice) structure(id string) *model.Structure {
	p := d.point()
	s := &model.Structure{ID: id, Name: id, Type: pick(d, model.Building, model.Wall, model.Excavation)}
	if s.Type == model.Excavation {
		s.Outline = d.outline(p)
		s.Depth = d.fives(5, 20)
		s.Use = model.Dungeon
		s.Ground = pick(d, book.Grounds.IDs()...)
		s.Miners = pick(d, book.Miners.IDs()...)
		return s
	}
	s.Parapet = pick(d, false, true)
	for range d.count(1, 3) {
		s.Stories = append(s.Stories, d.story())
	}
	if pick(d, false, true) {
		at := model.Point{p[0] + 21*model.Foot, p[1]}
		s.Stories[0].Openings = []model.Opening{
			{Type: model.Entrance, At: at, Width: 5 * model.Foot, Height: 5 * model.Foot},
		}
	}
	if s.Type == model.Wall {
		s.Path = d.polygon(p)
		s.Closed = pick(d, false, true)
		return s
	}
	s.Outline = d.outline(p)
	s.Base = pick(d, 0, 0, 20*model.Foot)
	s.Roof = model.Roof{
		Type:   pick(d, book.Roofs.IDs()...),
		Height: d.fives(0, 10),
		Attic:  pick(d, nil, &model.Contents{Partitions: d.partitions()}),
	}
	s.Stories[0].Partitions = d.partitions()
	if top := len(s.Stories) - 1; top > 0 && pick(d, false, true) {
		s.Stories[top].Outline = d.outline(p)
	}
	return s
}

func (d dice) design() *model.Design {
	design := model.New("Random")
	design.Kind = pick(d, book.Kinds.IDs()...)
	design.Site.Multiplier = pick(d, model.One, model.One*3/2)
	for _, ruling := range costing.Rulings() {
		*ruling.Field(&design.Rulings) = pick(d, ruling.Choices...).ID
	}
	for i := range d.count(1, 4) {
		design.Structures = append(design.Structures, d.structure(fmt.Sprint("s", i)))
	}
	return design
}
