package document

import (
	"slices"

	"keepwright/model"
)

// StoryShown returns the number of the story or dungeon in sight, as a tracing counts them. A course of wall counts as
// the story below it.
func (d *Document) StoryShown() int64 {
	levels := d.Levels()
	at, _ := findLevel(levels, d.level)
	if d.level < 0 {
		ground, _ := findLevel(levels, 0)
		return int64(at - ground)
	}
	for levels[at].Story == 0 {
		at--
	}
	return int64(levels[at].Story)
}

// TracingsInSight returns the tracings that the plan shows, from back to front.
func (d *Document) TracingsInSight() []model.Tracing {
	all := d.Shown().Design.Tracings
	if len(all) == 0 {
		return nil
	}
	story := d.StoryShown()
	return slices.DeleteFunc(slices.Clone(all), func(t model.Tracing) bool { return t.Hidden || t.Story != story })
}

// Tracing returns a tracing that may be changed.
func (x *Edit) Tracing(index int) *model.Tracing {
	x.Tracings = slices.Clone(x.Tracings)
	return &x.Tracings[index]
}

// ShowStory shows a story after the edit, if the design has it.
func (x *Edit) ShowStory(story int64) {
	for _, level := range x.Before.Survey.Levels() {
		if int64(level.Story) == story {
			x.Level = level.Z
		}
	}
}
