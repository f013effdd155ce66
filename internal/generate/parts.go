package generate

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
)

// A layout is drawn in parts, each of which is one structure or a few that cannot be told apart. A locked part is
// drawn again from the draft that first gave it, while the other parts take the sketch's own.

// The parts that others are built on to.
const (
	standsAlone = ""
	mainPart    = "main building"
	wallPart    = "wall"
)

// draft is what settles the shapes and sizes of a part.
type draft struct {
	variant variant
	// scale multiplies the grade's sizes, which are then rounded to the grid.
	scale, grid float64
}

// part records how a part was drawn.
type part struct {
	draft
	// host names the part that it is built on to, which must stay if it does.
	host string
	// place holds its corners or its centre, and lodging its whole building, if those depend on other parts.
	place   []geom.Pt
	lodging *fitout.Building
}

// begin starts or resumes a part. What is built from here to the next call belongs to it.
func (s *sketch) begin(name, host string) {
	for _, structure := range s.Design.Structures {
		if _, known := s.partOf[structure]; !known {
			s.partOf[structure] = s.current
		}
	}
	s.current = name
	if locked := s.locked[name]; locked != nil {
		s.parts[name] = locked
	} else if s.parts[name] == nil {
		s.parts[name] = &part{draft: s.own, host: host}
	}
	s.draft = s.parts[name].draft
}

// isLocked reports whether the part being drawn is locked.
func (s *sketch) isLocked() bool { return s.locked[s.current] != nil }

// settle returns the place of the part being drawn, which is the one proposed unless the part is locked.
func (s *sketch) settle(proposed ...geom.Pt) []geom.Pt {
	if !s.isLocked() {
		s.parts[s.current].place = proposed
	}
	return s.parts[s.current].place
}

// checkFit notes a clash if some buildings leave a yard, crowd its gate or touch its towers. Only a lock can cause
// that, since parts that are drawn together are sized to suit each other.
func (s *sketch) checkFit(w *ward, buildings []geom.Ring) {
	if len(s.locked) == 0 {
		return
	}
	const gateRoom = 10
	yard := geom.Region{offset(w.corners, -w.thickness/2-bank)}
	towers := openGround{taken: append(slices.Clone(w.towers), geom.BoxOf(w.gate).Grow(gateRoom).Ring())}
	isOutside := func(corner geom.Pt) bool { return !yard.Has(corner) }
	for _, plot := range buildings {
		if slices.ContainsFunc(plot, isOutside) || !towers.isFree(plot) {
			s.clashes = true
		}
	}
}
