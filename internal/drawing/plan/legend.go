package plan

import (
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/model"
)

// Entry is one line of a legend.
type Entry struct {
	Name   string
	sample func(*artist)
}

// Draw draws the entry's sample, about 16' by 12', centred on the origin.
func (e Entry) Draw(o Options) draw.List {
	a := newArtist(o)
	e.sample(a)
	return slices.Concat(a.layers[:]...)
}

// Legend lists the materials and symbols that a design uses.
func Legend(survey *takeoff.Survey) (entries []Entry) {
	wall := geom.Region{geom.Rect(-8, -2, 16, 4).Ring()}
	used := map[string]bool{}
	material := func(id string) {
		if !used[id] {
			used[id], entries = true, append(entries, Entry{humanize.Title(id), func(a *artist) { a.masonry(wall, id, 0) }})
		}
	}
	note := func(c *model.Contents) {
		for _, p := range c.Partitions {
			material(p.Material)
		}
		for _, o := range c.Openings {
			used[string(o.Type)] = true
		}
		for _, f := range c.Fixtures {
			used[string(f.Type)] = f.Type != model.Label
		}
	}
	note(&model.Contents{Fixtures: survey.Design.Fixtures})
	for _, m := range survey.Structures {
		for _, tier := range m.Tiers {
			for _, piece := range tier.Pieces {
				material(piece.Material)
			}
		}
		for _, layer := range shape.Layers(m.Source) {
			note(shape.Contents(m.Source, layer))
		}
	}
	for _, old := range []struct {
		name        string
		least, most int64
	}{{"Already there", 100, 100}, {"Ruined", 1, 99}} {
		if slices.ContainsFunc(survey.Design.Structures, func(s *model.Structure) bool {
			return slices.ContainsFunc(s.Stories, func(story model.Story) bool { return old.least <= story.Standing && story.Standing <= old.most })
		}) {
			entries = append(entries, Entry{old.name, func(a *artist) { a.masonry(wall, "", old.least) }})
		}
	}
	for _, t := range check.Openings {
		if o := sampleOpening(t); used[string(t)] {
			entries = append(entries, Entry{humanize.Title(string(t)), func(a *artist) {
				a.masonry(wall.Minus(Gaps([]takeoff.Opening{o})), "", 0)
				a.opening(o)
			}})
		}
	}
	for _, t := range append(slices.Clip(check.Fixtures), model.Engine) {
		if used[string(t)] {
			entries = append(entries, Entry{humanize.Title(string(t)), func(a *artist) { a.fixture(shape.NewFixture(t), false) }})
		}
	}
	return entries
}

func sampleOpening(t model.OpeningType) takeoff.Opening {
	o := takeoff.Opening{Opening: shape.NewOpening(t), Seat: shape.Seat{Out: geom.XY(0, 1), Thickness: 4}}
	o.Width, o.Height = min(o.Width, 7*model.Foot), 4*model.Foot
	return o
}
