package takeoff

import (
	"maps"
	"slices"
	"strconv"

	"keepwright/internal/geom"
	"keepwright/internal/shape"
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
}

var ordinals = []string{"Ground", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"}

// Levels lists the design's levels from the deepest dungeon to the roofs.
func (s *Survey) Levels() []Level {
	atticOnly := map[model.Length]bool{0: false}
	var top model.Length
	for _, m := range s.Structures {
		if m.OpenToSky() {
			continue
		}
		for _, tier := range m.Tiers {
			atticOnly[tier.Base] = false
		}
		top = max(top, m.Last().Top)
		if m.Attic != nil {
			if _, seen := atticOnly[m.Attic.Level]; !seen {
				atticOnly[m.Attic.Level] = true
			}
		}
	}
	for _, f := range s.Design.Fixtures {
		if _, seen := atticOnly[f.Level]; !seen {
			atticOnly[f.Level] = false
		}
	}
	heights := slices.Sorted(maps.Keys(atticOnly))
	ground := slices.Index(heights, 0)
	var levels []Level
	story := 0
	for i, z := range heights {
		level := Level{Z: z, Height: z}
		switch {
		case z < 0:
			level.Name = "Dungeon " + strconv.Itoa(ground-i)
		case atticOnly[z]:
			level.Name = "Attic"
		case story < len(ordinals):
			level.Name = ordinals[story]
			story++
		default:
			story++
			level.Name = "Story " + strconv.Itoa(story)
		}
		levels = append(levels, level)
	}
	return append(levels, Level{Z: Sky, Name: "Roofs", Height: top})
}

// Title names a level as a plan's heading does.
func (l Level) Title() string {
	if slices.Contains(ordinals, l.Name) {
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
