package vtt

import (
	"context"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/plan"
	"keepwright/model"
)

// shortest is the least length of a stretch of curved wall, in feet: just over
// 0.3 squares. Importers merge or drop shorter ones.
const shortest = 1.52

// sight is what blocks the view on one level, in feet.
type sight struct {
	walls [][]geom.Pt
	// objects are the outlines of tall furniture.
	objects [][]geom.Pt
	doors   []door
	// doorAt gives the place in doors of the one along a line.
	doorAt map[geom.Seg]int
}

type door struct {
	geom.Seg
	// solid is false for an opening that can be seen through.
	solid bool
}

// trace follows the faces of thick walls, which stay sealed where a curtain
// meets a tower, and the centre lines of interior ones.
func trace(ctx context.Context, survey *takeoff.Survey, z model.Length) (sight, error) {
	found := sight{doorAt: map[geom.Seg]int{}}
	var masonry, hollow []geom.Region
	var gaps geom.Region
	var thin []geom.Seg
	for _, m := range survey.Finished().Structures {
		if err := ctx.Err(); err != nil {
			return sight{}, err
		}
		layer, shown := m.LayerAt(z)
		floor := m.Floor(layer)
		if !shown || floor == nil || m.OpenToSky() {
			continue
		}
		var openings []takeoff.Opening
		switch layer {
		case shape.Own:
			hollow = append(hollow, m.Last().Inside)
			openings = floor.Openings
			for _, wall := range m.Bulkheads() {
				thin = append(thin, wall.Seg)
			}
		case shape.Attic:
			hollow = append(hollow, floor.Region)
			openings = floor.Openings
		default:
			openings = m.OpeningsAt(z)
			for _, wall := range m.Stories[layer].Walls {
				masonry = append(masonry, wall.At(z))
			}
		}
		for _, p := range exposed(floor) {
			// The line runs into the wall at each end, so that no light slips past.
			if floor.Level+p.Height > z {
				thin = append(thin, lengthened(p))
			}
		}
		for _, o := range openings {
			if !o.Stray && o.Type != model.Drawbridge {
				gaps = append(gaps, plan.Gap(o))
				found.addDoor(o)
			}
		}
	}
	for _, ring := range geom.UnionOfMany(masonry, gaps...) {
		ring = coarsen(ring)
		if len(ring) > 2 {
			ring = append(ring, ring[0])
		}
		if len(ring) > 1 {
			found.walls = append(found.walls, ring)
		}
	}
	nearby := gaps.IndexRings()
	for _, ring := range geom.UnionOfMany(hollow) {
		found.addBetweenGaps(geom.Segments(coarsen(ring), true), nearby)
	}
	found.addBetweenGaps(thin, nearby)
	return found, nil
}

// pastFace is the distance in feet from an interior wall's centre line to just beyond its face.
const pastFace = 0.6

// lengthened returns an interior wall's centre line, carried on a little at each end.
func lengthened(p takeoff.Partition) geom.Seg {
	past := p.Dir().Mul(pastFace)
	return geom.Seg{A: p.A.Sub(past), B: p.B.Add(past)}
}

// exposed returns the interior walls that face a room. The rest are buried in masonry, and hide nothing.
func exposed(floor *takeoff.Floor) []takeoff.Partition {
	var rooms geom.Region
	for _, room := range floor.Rooms() {
		rooms = append(rooms, room.Region...)
	}
	return slices.DeleteFunc(slices.Clone(floor.Partitions), func(p takeoff.Partition) bool {
		around := geom.Strip{Seg: lengthened(p), Left: pastFace, Right: pastFace}
		return !slices.ContainsFunc(geom.Segments(around.Ring(), true), func(face geom.Seg) bool {
			return len(rooms.Inside(face)) > 0
		})
	})
}

func (s *sight) addDoor(o takeoff.Opening) {
	entry := catalogue.OpeningOf(o.Type)
	if entry.Open {
		return // an open arch
	}
	// The door stands half way through the wall, and runs from jamb to jamb.
	pastJamb := o.Width.Feet() + square
	centreLine := geom.Seg{A: o.Seat.Local(-pastJamb, 0), B: o.Seat.Local(pastJamb, 0)}
	across := geom.Region{plan.Gap(o)}.Inside(centreLine)
	solid := !entry.SeeThrough
	for _, seg := range across {
		if twin, found := s.doorAt[seg]; found {
			s.doors[twin].solid = s.doors[twin].solid || solid // a gate behind a portcullis
		} else {
			s.doorAt[seg] = len(s.doors)
			s.doors = append(s.doors, door{Seg: seg, solid: solid})
		}
	}
}

// addBetweenGaps adds lines less the gaps, joining those that run on.
func (s *sight) addBetweenGaps(lines []geom.Seg, gaps geom.RingIndex) {
	const sliver = 0.05 // feet
	first := len(s.walls)
	for _, line := range lines {
		box := geom.BoxOf(line.A, line.B)
		for _, part := range (geom.Region{box.Grow(1).Ring()}).Minus(gaps.Touching(box)).Inside(line) {
			if n := len(s.walls) - 1; n >= first && s.walls[n][len(s.walls[n])-1].Dist(part.A) < geom.Eps {
				s.walls[n] = append(s.walls[n], part.B)
			} else if part.Len() > sliver {
				s.walls = append(s.walls, []geom.Pt{part.A, part.B})
			}
		}
	}
}

// coarsen removes short edges. Curves lose points; the end of a thin wall,
// which has a corner at each side, closes to its middle.
func coarsen(ring geom.Ring) geom.Ring {
	const gentleTurn = 0.9 // the cosine of the sharpest turn that is part of a curve
	type vertex struct {
		geom.Pt
		corner bool
	}
	vs := make([]vertex, len(ring))
	for i, p := range ring {
		in := p.Sub(ring[(i+len(ring)-1)%len(ring)]).Unit()
		out := ring[(i+1)%len(ring)].Sub(p).Unit()
		vs[i] = vertex{Pt: p, corner: in.Dot(out) < gentleTurn}
	}
	for changed := true; changed; {
		changed = false
		for i := 0; i < len(vs) && len(vs) > 1; i++ {
			j := (i + 1) % len(vs)
			switch a, b := vs[i], vs[j]; {
			case a.Dist(b.Pt) >= shortest:
				continue
			case a.corner && b.corner:
				vs[i].Pt = a.Lerp(b.Pt, 0.5)
			case b.corner:
				vs[i] = b
			}
			vs = slices.Delete(vs, j, j+1)
			changed = true
			i--
		}
	}
	coarse := make(geom.Ring, len(vs))
	for i, v := range vs {
		coarse[i] = v.Pt
	}
	return coarse
}
