package route

import (
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// site knows where one can walk in each space.
type site struct {
	survey *takeoff.Survey
	graph  *access.Graph
	// wet is the water, moats and ditches that nothing crosses, and moated is that with all the land that it rings.
	wet, moated geom.Region
	// approaches are the ends of the drawbridges and roads that cross it.
	approaches []geom.Pt
	floors     map[int]*floor
}

// newSite returns a site on which water and ditches are waded.
func newSite(survey *takeoff.Survey, graph *access.Graph) *site {
	return &site{survey: survey, graph: graph, floors: map[int]*floor{}}
}

// keepingDry returns a site on which water and ditches are crossed only by a drawbridge or a road.
func (s *site) keepingDry() *site {
	dry := newSite(s.survey, s.graph)
	var waters, crossings []geom.Region
	for _, m := range s.survey.Structures {
		if m.OpenToSky() {
			waters = append(waters, m.Last().Inside)
		}
		for _, o := range m.OpeningsAt(0) {
			if o.Type == model.Drawbridge {
				deck := deckOf(o)
				crossings = append(crossings, geom.Band([]geom.Pt{deck.A, deck.B}, false, o.Width.Feet()))
				dry.approaches = append(dry.approaches, deck.B)
			}
		}
	}
	for _, f := range s.survey.Ground.Features {
		switch {
		case f.Source.Type == model.Water:
			waters = append(waters, f.Top)
		case f.Source.Type == model.Road && len(f.Line) > 0:
			crossings = append(crossings, f.Top)
			dry.approaches = append(dry.approaches, f.Line[0], f.Line[len(f.Line)-1])
		}
	}
	water := geom.Union(waters...)
	dry.wet = water.Minus(crossings...)
	dry.moated = slices.DeleteFunc(water, func(ring geom.Ring) bool { return ring.Area() < 0 })
	return dry
}

// deckOf returns the middle line of a lowered drawbridge, from its wall to a step beyond its tip.
func deckOf(o takeoff.Opening) geom.Seg {
	reach := o.Seat.Thickness/2 + o.Height.Feet() + clearance
	if o.Flip {
		reach = -reach
	}
	return geom.Seg{A: o.Seat.At, B: o.Seat.Local(0, reach)}
}

// floorOf returns the floor of a space. That of open ground leaves out what stands on it.
func (s *site) floorOf(index int) *floor {
	if s.floors[index] == nil {
		s.floors[index] = newFloor(s.regionOf(s.graph.Spaces[index]))
	}
	return s.floors[index]
}

func (s *site) regionOf(space *access.Space) geom.Region {
	const margin = 30 // feet of country round the site
	region := space.Region
	switch space.Kind {
	case access.Country:
		region = geom.Region{s.survey.SiteBounds().Grow(margin).Ring()}
	case access.Yard:
	default:
		return region
	}
	bounds := region.Bounds()
	obstacles := []geom.Region{s.wet}
	for _, m := range s.survey.Structures {
		if m.Bottom == nil && m.Base() == 0 && m.Bounds.Touches(bounds) {
			obstacles = append(obstacles, m.Tiers[0].Occupied)
		}
	}
	return region.Minus(obstacles...)
}
