package takeoff

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Sky is the level of the view from above every roof.
const Sky = 100_000 * model.Foot

// Level is a height at which some floor lies. A plan is a cut just above one.
type Level struct {
	Z    model.Length
	Name string
	// Height is the figure to show: Z, or for the roofs the top of the walls.
	Height model.Length
	// Story counts floors from 1 up to the roofs, and dungeons from -1 down. It
	// is 0 where only a course of wall starts, or a deck between two stories.
	Story int
	// Bare marks such a course with nothing in it, whose plan is not worth printing.
	Bare bool
	// Ordinal means that Name is a word such as "Second", which a heading follows with "floor".
	Ordinal bool
}

var ordinals = []string{"Ground", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"}

// start is what begins at a height. The greatest names the level.
type start int

const (
	bareCourse start = iota
	piercedCourse
	walkway
	turret
	attic
	floor
)

func (s *Survey) starts() (starts map[model.Length]start, top model.Length) {
	starts = map[model.Length]start{0: floor}
	note := func(z model.Length, what start) { starts[z] = max(starts[z], what) }
	for _, m := range s.Structures {
		if m.OpenToSky() {
			continue
		}
		for i, tier := range m.Tiers {
			switch {
			case m.Deck != nil:
				note(tier.Base, walkway)
			case m.Source.Type == model.Building && i == 0 && tier.Base > 0:
				note(tier.Base, turret)
			case m.Source.Type != model.Wall:
				note(tier.Base, floor)
			case len(m.Source.Stories[i].Openings) > 0:
				note(tier.Base, piercedCourse)
			default:
				note(tier.Base, bareCourse)
			}
		}
		if m.Deck == nil {
			top = max(top, m.Last().Top)
		}
		if m.Attic != nil {
			note(m.Attic.Level, attic)
		}
	}
	for _, f := range s.Design.Fixtures {
		note(f.Level, piercedCourse)
	}
	return starts, top
}

// Levels lists the design's levels from the deepest dungeon to the roofs.
func (s *Survey) Levels() []Level {
	starts, top := s.starts()
	heights := slices.Sorted(maps.Keys(starts))
	ground := slices.Index(heights, 0)
	var levels []Level
	story := 0
	for i, z := range heights {
		level := Level{Z: z, Height: z, Bare: starts[z] == bareCourse}
		switch {
		case z < 0:
			level.Name = "Dungeon " + strconv.Itoa(ground-i)
			level.Story = i - ground
		case starts[z] == walkway:
			level.Name = "Walkway"
			// One that is above every story has a number, so that it gets a map. Lower ones must not renumber the rest.
			if !slices.ContainsFunc(heights[i:], func(above model.Length) bool { return starts[above] > walkway }) {
				story++
				level.Story = story
			}
		case starts[z] < turret:
			level.Name = "Wall course"
		default:
			story++
			level.nameStory(story, starts[z])
		}
		levels = append(levels, level)
	}
	return append(levels, Level{Z: Sky, Name: "Roofs", Height: top, Story: story + 1})
}

func (l *Level) nameStory(story int, what start) {
	l.Story = story
	switch {
	case what == attic:
		l.Name = "Attic"
	case story <= len(ordinals):
		l.Name = ordinals[story-1]
		l.Ordinal = true
	default:
		l.Name = "Story " + strconv.Itoa(story)
	}
}

// LevelShowing returns the level whose plan shows a floor at some height. For a wall-walk that lies between two levels,
// that is the upper one.
func (s *Survey) LevelShowing(z model.Length) model.Length {
	for _, level := range s.Levels() {
		if level.Z >= z {
			return level.Z
		}
	}
	return Sky
}

// Title names a level as a plan's heading does.
func (l Level) Title() string {
	if l.Ordinal {
		return l.Name + " floor"
	}
	return l.Name
}

// OpenToSky reports whether the structure is a moat or a ditch.
func (s *Structure) OpenToSky() bool {
	return s.Source.Use == model.Moat || s.Source.Use == model.Ditch
}

// LayerAt returns the layer of the structure that the plan at height z shows,
// and false if the structure does not appear there.
func (s *Structure) LayerAt(z model.Length) (int, bool) {
	tier := s.TierAt(z)
	switch {
	case s.Source.Type == model.Excavation:
		return shape.Own, tier >= 0 || s.OpenToSky() && z >= 0
	case tier >= 0:
		return tier, true
	case s.Attic != nil && z >= s.Attic.Level && z < s.Attic.Level+max(s.Attic.Height, 1):
		return shape.Attic, true
	}
	return shape.Own, z >= s.Last().Top
}

// BoundsAt returns the box around each structure that the plan at height z shows.
func (s *Survey) BoundsAt(z model.Length) []geom.Box {
	var boxes []geom.Box
	for _, m := range s.Structures {
		if _, shown := m.LayerAt(z); shown {
			boxes = append(boxes, m.Bounds)
		}
	}
	return boxes
}

// OpeningsAt returns the openings that the plan at height z cuts: those of the
// story that starts there, and from below, tall entrances and doors that climb to a wall-walk.
func (s *Structure) OpeningsAt(z model.Length) (openings []Opening) {
	for i, story := range s.Stories {
		for _, o := range story.Floor.Openings {
			risesPast := o.Type == model.Entrance && story.Base < z && z < story.Base+o.Height
			if !o.Stray && (story.Base == z || risesPast || s.showsWithWalk(i, o, z)) {
				openings = append(openings, o)
			}
		}
	}
	return openings
}

// Story returns the level with a number, as Level.Story counts them.
func (s *Survey) Story(n int) (Level, error) {
	levels := s.Levels()
	if at := slices.IndexFunc(levels, func(l Level) bool { return l.Story == n }); at >= 0 && n != 0 {
		return levels[at], nil
	}
	return Level{}, fmt.Errorf("the design has no story %d; its stories run from %d to %d, the roofs",
		n, levels[0].Story, levels[len(levels)-1].Story)
}
