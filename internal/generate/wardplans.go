package generate

import "keepwright/internal/design/geom"

// wardPlan holds the corners of a ward, from about -1 to 1 each way. They are convex and run clockwise, and the side
// that closes them faces south and holds the gate.
type wardPlan []geom.Pt

var (
	rectangle = wardPlan{{X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}}
	wedge     = wardPlan{{X: -1.1, Y: 1}, {X: -0.75, Y: -1}, {X: 0.75, Y: -1}, {X: 1.1, Y: 1}}
	fan       = wardPlan{{X: -0.75, Y: 1}, {X: -1.1, Y: -1}, {X: 1.1, Y: -1}, {X: 0.75, Y: 1}}
	gable     = wardPlan{{X: -0.9, Y: 1}, {X: -1, Y: -0.5}, {X: 0, Y: -1.25}, {X: 1, Y: -0.5}, {X: 0.9, Y: 1}}
	crag      = wardPlan{{X: -0.8, Y: 1}, {X: -1.1, Y: -0.3}, {X: -0.4, Y: -1.1}, {X: 1, Y: -0.8}, {X: 1, Y: 1}}
	hexagon   = wardPlan{
		{X: -0.65, Y: 1}, {X: -1.15, Y: 0}, {X: -0.65, Y: -1},
		{X: 0.65, Y: -1}, {X: 1.15, Y: 0}, {X: 0.65, Y: 1},
	}
	shield = wardPlan{
		{X: -0.55, Y: 1}, {X: -1, Y: 0.3}, {X: -1, Y: -1},
		{X: 1, Y: -1}, {X: 1, Y: 0.3}, {X: 0.55, Y: 1},
	}
	octagon = wardPlan{
		{X: -0.6, Y: 1}, {X: -1, Y: 0.5}, {X: -1, Y: -0.5}, {X: -0.6, Y: -1},
		{X: 0.6, Y: -1}, {X: 1, Y: -0.5}, {X: 1, Y: 0.5}, {X: 0.6, Y: 1},
	}
)

// wardCorners returns the corners of a ward of the grade's width, round the origin.
func (s *sketch) wardCorners() []geom.Pt {
	width := s.full(s.Ward.Width)
	plan := inTurn(s, rectangle, hexagon, wedge, crag, rectangle, gable, fan, shield)
	return s.stretch(plan, width, s.snap(width*pick(s, "depth", 0.85, 0.95, 1.05)))
}

// stretch returns a plan's corners at some size.
func (s *sketch) stretch(plan wardPlan, width, depth float64) []geom.Pt {
	var corners []geom.Pt
	for _, p := range plan {
		corners = append(corners, geom.XY(s.snap(p.X*width)/2, s.snap(p.Y*depth)/2))
	}
	return corners
}

// offset moves every side of a clockwise ring outwards.
func offset(ring []geom.Pt, by float64) []geom.Pt {
	var moved []geom.Pt
	sides := geom.Segments(ring, true)
	for i, corner := range ring {
		before, after := inwardAt(sides, i)
		moved = append(moved, corner.Sub(before.Add(after).Mul(by/(1+before.Dot(after)))))
	}
	return moved
}

// inwardAt returns the inward directions of the two sides that meet at a corner of a clockwise ring.
func inwardAt(sides []geom.Seg, corner int) (before, after geom.Pt) {
	return sides[(corner+len(sides)-1)%len(sides)].Dir().Perp(), sides[corner].Dir().Perp()
}
