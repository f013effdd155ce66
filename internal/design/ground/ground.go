// Package ground is the site that a design stands on. Surface.At is the one
// function that gives the height of the ground. Every height in a structure is
// counted from the ground under that structure, so only what compares two places needs it.
package ground

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Surface is a design's terrain. It is never changed once made. The zero value is level ground.
type Surface struct {
	// Features are in the design's order.
	Features []*Feature
	// raised are the hills and mounds, largest first. Each stands on those before it, so
	// the order in which they were drawn does not matter.
	raised []*Feature
}

// New lays out terrain. It returns an earlier surface, which may be nil, if the terrain is the same, and
// otherwise keeps from it the shape of each feature that is. It compares pointers, as the take-off does.
func New(terrain []*model.Terrain, earlier *Surface) *Surface {
	known := map[*model.Terrain]*Plan{}
	if earlier != nil {
		same := func(t *model.Terrain, f *Feature) bool { return f.Source == t }
		if slices.EqualFunc(terrain, earlier.Features, same) {
			return earlier
		}
		for _, f := range earlier.Features {
			known[f.Source] = f.Plan
		}
	}
	s := &Surface{}
	var raised []*Feature
	for _, t := range terrain {
		f := &Feature{Source: t, Plan: known[t]}
		if f.Plan == nil {
			f.Plan = newPlan(t)
		}
		s.Features = append(s.Features, f)
		if t.Type.Raised() {
			raised = append(raised, f)
		}
	}
	slices.SortStableFunc(raised, func(a, b *Feature) int { return cmp.Compare(b.Top.Area(), a.Top.Area()) })
	for _, f := range raised {
		f.Base, _ = s.Range(f.Top)
		if f.Source.Type == model.Mound {
			f.Volume = f.levelVolume + s.volumeCorrection(f)
		}
		s.raised = append(s.raised, f)
	}
	return s
}

// At returns the height of the ground at a point, in feet above the plain.
func (s *Surface) At(p geom.Pt) float64 {
	height := 0.0
	for _, f := range s.raised {
		height = f.raise(p, height)
	}
	return height
}

// Level reports whether the ground is the same height everywhere.
func (s *Surface) Level() bool { return len(s.raised) == 0 }

// near returns the hills and mounds that reach into a box, and whether the ground may slope there.
func (s *Surface) near(box geom.Box) (local *Surface, sloping bool) {
	local = &Surface{}
	for _, f := range s.raised {
		if f.Bounds.Grow(onTheEdge).Touches(box) {
			local.raised = append(local.raised, f)
			sloping = sloping || f.slopesIn(box)
		}
	}
	return local, sloping
}

// Range returns the heights of the lowest and the highest ground along a footprint's edges.
func (s *Surface) Range(footprint geom.Region) (lowest, highest float64) {
	const finestStep, mostSamples = 2, 200
	if s.Level() || len(footprint) == 0 {
		return 0, 0
	}
	box := footprint.Bounds()
	local, sloping := s.near(box)
	if !sloping {
		height := local.At(box.Centre())
		return height, height
	}
	step := max(footprint.Perimeter()/mostSamples, finestStep)
	lowest = math.Inf(1)
	for edge := range footprint.Edges {
		samples := math.Ceil(edge.Len() / step)
		for i := 0.0; i < samples; i++ {
			height := local.At(edge.At(i / samples))
			lowest = min(lowest, height)
			highest = max(highest, height)
		}
	}
	return lowest, highest
}

// volumeCorrection returns how much more or less earth a mound takes here than on level ground.
// Its slopes run on further where the ground falls away, and rising ground takes the place of earth.
func (s *Surface) volumeCorrection(mound *Feature) float64 {
	const cells = 48
	local, sloping := s.near(mound.Bounds)
	if !sloping {
		return 0
	}
	cell := geom.XY(mound.Bounds.W()/cells, mound.Bounds.H()/cells)
	depth := 0.0
	for row := range cells {
		for column := range cells {
			p := mound.Bounds.Min.Add(geom.XY(cell.X*(float64(column)+0.5), cell.Y*(float64(row)+0.5)))
			if rise := mound.rise(p); rise > 0 {
				depth += rise * (max(mound.Summit()-local.At(p), 0) - mound.Source.Height.Feet())
			}
		}
	}
	return max(depth*cell.X*cell.Y, -mound.levelVolume)
}

// Feature returns the feature with an ID, or nil.
func (s *Surface) Feature(id string) *Feature {
	for _, f := range s.Features {
		if f.Source.ID == id {
			return f
		}
	}
	return nil
}

// Mounds returns the mounds, each after any that it stands on.
func (s *Surface) Mounds() []*Feature {
	var mounds []*Feature
	for _, f := range s.raised {
		if f.Source.Type == model.Mound {
			mounds = append(mounds, f)
		}
	}
	return mounds
}

// Bounds returns the box around all the terrain.
func (s *Surface) Bounds() geom.Box {
	box := geom.NoBox()
	for _, f := range s.Features {
		box = box.Join(f.Bounds)
	}
	return box
}
