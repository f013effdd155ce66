package takeoff

import (
	"math"
	"slices"

	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Stage is how far a structure has been built.
type Stage struct {
	// Tiers is how many stories of wall stand, or what fraction of an excavation is dug.
	Tiers float64
	// Floors and Fitted count the stories that have a floor, and interior walls.
	Floors, Fitted  int
	Roofed, Parapet bool
}

// Partly returns as much of the structure as stands at a stage, or nil for
// none. It keeps the gaps left for neighbours that are still to be built.
func (s *Structure) Partly(stage Stage) *Structure {
	tiers := min(stage.Tiers, float64(len(s.Tiers)))
	if tiers <= 0 {
		return nil
	}
	m, n := new(*s), int(math.Ceil(tiers))
	m.Source, m.Solid = s.Source.Clone(), &shape.Solid{Tiers: slices.Clone(s.Tiers[:n]), Bounds: s.Bounds}
	m.Crown = m.Source
	last := &m.Tiers[n-1]
	height := max(model.Length(float64(last.Top-last.Base)*(tiers-float64(n-1))), 1)
	if s.Source.Type == model.Excavation {
		last.Base, m.Source.Depth = last.Top-height, height
		return m
	}
	last.Top = last.Base + height
	m.Source.Stories, m.Stories = m.Source.Stories[:n], slices.Clone(s.Stories[:n])
	m.Source.Stories[n-1].Height = height
	top := &m.Stories[n-1]
	top.Tier, top.Ledge, top.Walls = *last, nil, slices.Clone(top.Walls)
	if tiers < float64(len(s.Tiers)) {
		m.Cap = Cap{}
		for i := range top.Walls {
			top.Walls[i].lower(last.Top)
			m.Cap.Walls = append(m.Cap.Walls, top.Walls[i].At(last.Top-1))
		}
	}
	if floor := &top.Floor; n > stage.Fitted && len(floor.Partitions) > 0 {
		floor.Partitions, floor.Contents = nil, &model.Contents{}
		floor.Openings = slices.DeleteFunc(slices.Clone(floor.Openings), func(o Opening) bool { return o.Seat.Side < 0 })
	}
	if n > stage.Floors {
		top.Floor.Region, top.Floor.Contents = nil, &model.Contents{}
	}
	if !stage.Roofed && s.Source.Type == model.Building && len(s.Cap.Roof) > 0 {
		m.Source.Roof, m.Attic = model.Roof{Type: model.NoRoof}, nil
	}
	m.Source.Parapet = stage.Parapet
	return m
}

// lower cuts a wall down to a height.
func (w *Wall) lower(top model.Length) {
	w.Bands = slices.DeleteFunc(slices.Clone(w.Bands), func(b Band) bool { return b.Base >= top })
	w.Bands[len(w.Bands)-1].Top = top
	w.Gaps = slices.DeleteFunc(slices.Clone(w.Gaps), func(g Gap) bool { return g.Base >= top })
	for i, gap := range w.Gaps {
		w.Gaps[i].Top = min(gap.Top, top)
	}
}
