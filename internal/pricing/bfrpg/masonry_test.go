package bfrpg_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// The hut in these files is 320 gp of wall, 32.4 of floor and 40 of roof, plus 10%.
func TestMasonryIsPricedAsItStands(t *testing.T) {
	for _, c := range []struct {
		file     string
		total    int64
		findings []string
	}{
		{file: "entrance-twice", total: 388},
		{file: "entrances-overlap", total: 370},
		{file: "entrance-too-wide", total: 344, findings: []string{"entrance-too-wide"}},
		{file: "wall-doubled-back", total: 440},
		{file: "stacked-buildings", total: 10818, findings: []string{"wall-too-thin"}},
		{file: "stacked-walls", total: 3840, findings: []string{"wall-too-thin"}},
	} {
		d, err := keepfile.Load("testdata/faults/" + c.file + ".keep")
		if err != nil {
			t.Fatal(err)
		}
		e := costing.Price(d, book)
		if e.Total != c.total || !slices.Equal(brokenRules(e), c.findings) {
			t.Errorf("%s: %d gp with %v; want %d with %v", c.file, e.Total, brokenRules(e), c.total, c.findings)
		}
	}
}

const (
	hundredFeet = "[[0,0],[100,0]]"
	oneStoryUp  = `"base":10`
)

func TestAnEntranceDeductsOnlyWhatItRemoves(t *testing.T) {
	const roundTower = `"outline":{"circle":[0,0,30]}`
	const twoInOne = `"openings":[{"type":"entrance","at":[0,13]},{"type":"entrance","at":[0,13],"height":5}]`
	for _, c := range []struct {
		name       string
		structures string
		sections   float64
	}{
		{
			name:       "a tall one overlaps another in the story above: 20 less 2",
			structures: wall(hundredFeet, list(stone(10, entrance(50, 0, 10, 20)), stone(10, entrance(50, 0, 10, 10)))),
			sections:   18,
		},
		{
			name: "4' of it is in a wall in front: 10 less 4.4 taken, less 0.6, and the 4.4",
			structures: list(wall(hundredFeet, stone(10, entrance(55, 0, 10, 10))),
				wall("[[56,0],[100,0]]", stone(10))),
			sections: 9.4,
		},
		{
			name:       "repeated in a round wall: 9 less 1",
			structures: building(roundTower, stone(10, twoInOne)),
			sections:   8,
		},
		{
			name:       "wider than a round tower: 9 less its 30' diameter",
			structures: building(roundTower, stone(10, entrance(0, 13, 200, 10))),
			sections:   6,
		},
		{
			name:       "across a corner that is no corner: 10 less 1",
			structures: wall("[[0,0],[48,0],[52,0],[100,0]]", stone(10, entrance(50, 0, 10, 10))),
			sections:   9,
		},
	} {
		if got := price(t, c.structures, "").WallSections.Float(); !near(got, c.sections) {
			t.Errorf("%s: %v sections, want %v", c.name, got, c.sections)
		}
	}
}

func TestWallsDrawnOverOneAnotherArePricedOnce(t *testing.T) {
	for _, c := range []struct {
		name       string
		structures string
		total      int64
	}{
		{
			name:       "a tall entrance is deducted at each story's rate: (9 x 90 + 9 x 10) + 20%",
			structures: wall(hundredFeet, list(stone(10, entrance(50, 0, 10, 20)), timber(10))),
			total:      1080,
		},
		{
			name:       "half way back, with a parapet: (900 + 5 x 40) + 10%",
			structures: wall("[[0,0],[100,0],[50,0]]", stone(10), parapet),
			total:      1210,
		},
		{
			name:       "crossing itself: (400' less 5') x 9 + 10%",
			structures: wall("[[0,0],[150,0],[150,50],[50,50],[50,-50]]", stone(10)),
			total:      3911,
		},
		{
			name: "a thin wall in three lengths on a thick one: (900 + 100) + 20%",
			structures: list(wall(hundredFeet, stone(10)), wall("[[0,2],[30,2]]", timber(10), oneStoryUp),
				wall("[[30,2],[60,2]]", timber(10), oneStoryUp), wall("[[60,2],[100,2]]", timber(10), oneStoryUp)),
			total: 1200,
		},
		{
			name:       "carried on over just half: 900 + 10%, and 450 + 20%",
			structures: list(wall(hundredFeet, stone(10)), wall("[[0,0],[50,0]]", stone(10), oneStoryUp)),
			total:      1530,
		},
		{
			name:       "a low building in front of a tall one: (2 x 1,350 + 160) + 20%",
			structures: list(building(square, list(stone(10), stone(10)), flat), building(square, stone(10), flat)),
			total:      3432,
		},
		{
			name: "a turret on a corner: (1,350 + 150) + 10%, and (40 + 6.4 + 10) + 20%",
			structures: list(building(square, stone(10), flat),
				building(rect(0, 0, 10, 10), timber(10), flat, oneStoryUp)),
			total: 1718,
		},
	} {
		if got := price(t, c.structures, "").Total; got != c.total {
			t.Errorf("%s: %d gp, want %d", c.name, got, c.total)
		}
	}
}

// stack redraws a structure as one structure for each story.
func stack(s *model.Structure) []*model.Structure {
	var pile []*model.Structure
	base := s.Base
	for i, story := range s.Stories {
		part := s.Clone()
		part.Base = base
		part.Stories = part.Stories[i : i+1]
		if i+1 < len(s.Stories) {
			part.Parapet = false
			part.Roof.Attic = nil
			part.Roof.Height = 0
		}
		pile = append(pile, part)
		base += story.Height
	}
	return pile
}

// redrawings are ways to draw the same masonry again.
var redrawings = map[string]func(*model.Structure) []*model.Structure{
	"repeated": func(s *model.Structure) []*model.Structure { return []*model.Structure{s, s.Clone()} },
	"stacked":  stack,
	"stacked from the top down": func(s *model.Structure) []*model.Structure {
		pile := stack(s)
		slices.Reverse(pile)
		return pile
	},
	"with its entrances and interior walls repeated": func(s *model.Structure) []*model.Structure {
		ground := &s.Stories[0]
		ground.Openings = slices.Repeat(ground.Openings, 3)
		ground.Partitions = slices.Repeat(ground.Partitions, 2)
		return []*model.Structure{s}
	},
	"with each story split": func(s *model.Structure) []*model.Structure {
		if s.Type == model.Wall {
			lower := s.Stories[0]
			lower.Height /= 2
			upper := model.Story{Height: lower.Height, Material: lower.Material, Thickness: lower.Thickness}
			s.Stories = slices.Replace(s.Stories, 0, 1, lower, upper)
		}
		return []*model.Structure{s}
	},
	"there and back": func(s *model.Structure) []*model.Structure {
		if s.Type == model.Wall && !s.Closed {
			back := slices.Clone(s.Path[:len(s.Path)-1])
			slices.Reverse(back)
			s.Path = append(s.Path, back...)
		}
		return []*model.Structure{s}
	},
}

func TestRedrawingTheSameMasonryKeepsTotalAndFindings(t *testing.T) {
	for name, redraw := range redrawings {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			roll := dice{T: t}
			d := roll.design()
			s := d.Structures[0]
			if s.Type == model.Excavation {
				t.Skip()
			}
			// A step-back drawn as two buildings has a roof where it had a ledge, which is other work.
			s.Stories[len(s.Stories)-1].Outline = nil
			d.Structures = []*model.Structure{s}
			before := costing.Price(d, book)
			d.Structures = redraw(s.Clone())
			for i, part := range d.Structures {
				part.ID = string(rune('a' + i))
			}
			after := costing.Price(d, book)
			rounding := int64(len(d.Structures) - 1)
			if max(after.Total-before.Total, before.Total-after.Total) > rounding {
				t.Fatalf("%d gp became %d gp: %s", before.Total, after.Total, fileText(t, d))
			}
			if was, now := brokenRules(before), brokenRules(after); !slices.Equal(was, now) {
				t.Fatalf("the findings %v became %v", was, now)
			}
		}))
	}
}

func TestAKeptSurveyPricesLikeAFreshOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		roll := dice{T: t}
		d := roll.design()
		if first := d.Structures[0]; first.Type != model.Excavation {
			d.Structures = slices.Replace(d.Structures, 0, 1, stack(first)...)
		}
		survey := takeoff.Measure(d)
		estimate := costing.PriceSurvey(survey, book, nil)
		for range 3 {
			edited := *d
			edited.Structures = slices.Clone(d.Structures)
			edited.Structures[roll.count(0, len(d.Structures)-1)] = roll.structure("new")
			d = &edited
			survey = takeoff.Remeasure(d, survey)
			estimate = costing.PriceSurvey(survey, book, estimate)
			fresh := costing.PriceSurvey(takeoff.Measure(d), book, nil)
			sameMessage := func(a, b costing.Finding) bool { return a.Message == b.Message }
			if estimate.Total != fresh.Total || !slices.EqualFunc(estimate.Findings, fresh.Findings, sameMessage) {
				t.Fatalf("kept: %d gp, %v; fresh: %d gp, %v",
					estimate.Total, estimate.Findings, fresh.Total, fresh.Findings)
			}
		}
	})
}
