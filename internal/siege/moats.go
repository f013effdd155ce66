package siege

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

const (
	// nearMoat is how far out from a section, in feet, a moat that does not ring it may start.
	nearMoat = 100
	// widestMoat is the greatest width that is measured, in feet.
	widestMoat = 1000
)

// moats is a design's moats, ditches and water, joined where they meet.
type moats struct {
	dug *geom.Locator
	// islands are the pieces of ground that are ringed all the way round.
	islands []island
	index   geom.Index
}

type island struct {
	ground *geom.Locator
	area   float64
	// crossing is the width of the moat round it, where that is narrowest.
	crossing float64
}

func findMoats(survey *takeoff.Survey) moats {
	var dug []geom.Region
	for _, m := range survey.Finished().Structures {
		if m.OpenToSky() {
			dug = append(dug, m.Last().Inside)
		}
	}
	for _, f := range survey.Ground.Features {
		if f.Source.Type == model.Water {
			dug = append(dug, f.Top)
		}
	}
	joined := geom.UnionOfMany(dug)
	found := moats{dug: geom.NewLocator(joined)}
	var bounds []geom.Box
	for _, ring := range joined {
		if ring.Area() >= 0 {
			continue
		}
		shore := geom.Region{ring.Reversed()}
		found.islands = append(found.islands, island{
			ground:   geom.NewLocator(shore),
			area:     shore.Area(),
			crossing: found.narrowest(shore),
		})
		bounds = append(bounds, shore.Bounds())
	}
	found.index = geom.NewIndex(bounds)
	return found
}

// narrowest measures square across the moat from the middle of each edge of an island's shore.
func (m moats) narrowest(shore geom.Region) float64 {
	least := float64(widestMoat)
	for edge := range shore.Edges {
		if width := m.before(edge.At(0.5), edge.Dir().Perp().Mul(-1)); width > 0 {
			least = min(least, width)
		}
	}
	return least
}

// before returns the width of the moat that starts near a point in one direction, or 0.
func (m moats) before(from, direction geom.Pt) float64 {
	// Most walls have no moat, and a short line is a cheaper way to find that out.
	if len(m.dug.Inside(geom.Seg{A: from, B: from.Add(direction.Mul(nearMoat + 1))})) == 0 {
		return 0
	}
	over := m.dug.Inside(geom.Seg{A: from, B: from.Add(direction.Mul(widestMoat))})
	if len(over) == 0 || over[0].A.Dist(from) > nearMoat {
		return 0
	}
	return math.Round(over[0].Len()*10) / 10
}

// around returns the narrowest width of the innermost moat that rings a point, or 0.
func (m moats) around(p geom.Pt) float64 {
	innermost := island{area: math.Inf(1)}
	for i := range m.index.Touching(geom.BoxOf(p)) {
		if m.islands[i].area < innermost.area && m.islands[i].ground.Has(p) {
			innermost = m.islands[i]
		}
	}
	return innermost.crossing
}

// Moat returns the width of the moat, ditch or water that guards a section, or 0. That
// is one that starts within 100' straight out from it, or else one that rings
// it at any distance, which besiegers cross where it is narrowest.
func (w *Works) Moat(s *Section) float64 {
	if width := w.moats.before(s.Outside, s.Out); width > 0 {
		return width
	}
	return w.moats.around(s.Outside)
}
