package shape

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// near is the distance, in feet, within which two corners of a roof are one.
const near = 0.01

// slack is how far apart, in feet, the sides of a wing may be when they are taken to have met. Corners are rounded,
// so the sides of a turned building are never quite parallel.
const slack = 0.05

// slope is one plane of a pitched roof: a strip that climbs from its lower
// edge to its upper one, which may be a single point.
type slope struct {
	Lower, Upper geom.Seg
	// From and To are the edges' heights, as fractions of the roof's.
	From, To float64
	// Ridge means that nothing continues the slope above Upper.
	Ridge bool
	// Smooth marks a facet of a cone, whose sides are not real edges.
	Smooth bool
}

// hips returns a roof that slopes up from every side of an outline but the gables, and the flat top that remains if
// the outline is too intricate to close.
func hips(o *model.Outline, gables []geom.Seg) (slopes []slope, flat geom.Ring) {
	ring := facets(o)
	_, radius, _ := Round(o)
	depth := 0.0
	// The eaves move inward at one speed; each pass runs until an edge vanishes.
	for len(ring) > 2 {
		step, blocked := nextEvent(ring, gables)
		moved := inset(ring, step, gables)
		next := simplify(moved, slack)
		for i := range ring {
			j := (i + 1) % len(ring)
			s := slope{
				Lower: geom.Seg{A: ring[i], B: ring[j]},
				Upper: geom.Seg{A: moved[i], B: moved[j]},
				From:  depth,
				To:    depth + step,
			}
			if liesOn(s.Lower, gables) {
				continue
			}
			s.Ridge = blocked || geom.Region{next}.EdgeDist(s.Upper.At(0.5)) > slack
			s.Smooth = s.Lower.Len() < radius/3
			slopes = append(slopes, s)
		}
		depth += step
		if blocked || len(next) >= len(ring) {
			flat = next
			break
		}
		ring = next
	}
	for i := range slopes {
		slopes[i].From /= depth
		slopes[i].To /= depth
	}
	return slopes, flat
}

// facets returns an outline with curves made coarse enough to shade.
func facets(o *model.Outline) geom.Ring {
	const perTurn = 32
	centre, radius, round := Round(o)
	switch {
	case !round:
		return simplify(Ring(o), near)
	case o.Circle != nil:
		return geom.Arc(centre, radius, 0, 2*math.Pi, perTurn)[1:]
	}
	front := centre.Sub(Back(o)).Angle()
	return append(geom.Arc(centre, radius, front-math.Pi/2, front+math.Pi/2, perTurn/2), Corners(o)[1:3]...)
}

// liesOn reports whether an edge is part of one of the lines.
func liesOn(edge geom.Seg, lines []geom.Seg) bool {
	return slices.ContainsFunc(lines, func(line geom.Seg) bool {
		return line.Dist(edge.A) < near && line.Dist(edge.B) < near
	})
}

// inset moves every edge of a ring inwards by the same distance, except those that lie on the fixed lines.
func inset(ring geom.Ring, by float64, fixed []geom.Seg) geom.Ring {
	moved := make(geom.Ring, len(ring))
	for i, p := range ring {
		arriving := geom.Seg{A: ring[(i+len(ring)-1)%len(ring)], B: p}
		leaving := geom.Seg{A: p, B: ring[(i+1)%len(ring)]}
		before := arriving.Dir().Perp()
		after := leaving.Dir().Perp()
		slide := by / max(before.Cross(after), geom.Eps)
		switch {
		case liesOn(arriving, fixed):
			moved[i] = p.Sub(arriving.Dir().Mul(slide))
		case liesOn(leaving, fixed):
			moved[i] = p.Add(leaving.Dir().Mul(slide))
		default:
			moved[i] = p.Add(before.Add(after).Mul(by / max(1+before.Dot(after), geom.Eps)))
		}
	}
	return moved
}

// nextEvent returns how far the ring can move in before an edge vanishes. If a corner runs into another edge first,
// it returns that distance instead, and reports the ring as blocked.
func nextEvent(ring geom.Ring, fixed []geom.Seg) (step float64, blocked bool) {
	step = math.Inf(1)
	unit := inset(ring, 1, fixed)
	for i := range ring {
		j := (i + 1) % len(ring)
		edge := geom.Seg{A: ring[i], B: ring[j]}
		if shrink := edge.Len() - unit[j].Sub(unit[i]).Dot(edge.Dir()); shrink > geom.Eps {
			step = min(step, edge.Len()/shrink)
		}
	}
	sound := func(by float64) bool {
		moved := inset(ring, by, fixed)
		_, crosses := moved.Crossing()
		return !crosses && moved.Area() > 0
	}
	const almost = 0.99
	if sound(step * almost) {
		return step, false
	}
	low := 0.0
	high := step
	const halvings = 8
	for range halvings {
		if middle := (low + high) / 2; sound(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return max(low, geom.Eps), true
}

// simplify drops repeated points, and points in line with their neighbours.
func simplify(ring geom.Ring, within float64) geom.Ring {
	ring = slices.Clone(ring)
	for i := 0; i < len(ring) && len(ring) > 2; {
		in := ring[i].Sub(ring[(i+len(ring)-1)%len(ring)])
		out := ring[(i+1)%len(ring)].Sub(ring[i])
		if in.Len() < within || math.Abs(in.Unit().Cross(out)) < within && out.Len() >= within {
			ring = slices.Delete(ring, i, i+1)
			i = 0
		} else {
			i++
		}
	}
	if len(ring) < 3 {
		return nil
	}
	return ring
}
