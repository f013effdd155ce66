package shape

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// HeedsAngle reports whether a roof's angle makes a difference on an outline. A ridge that follows the wings of a
// building or the axis of a D has no choice of direction.
func HeedsAngle(o *model.Outline, form model.RoofShape) bool {
	_, _, round := Round(o)
	return form == model.LeanTo || form == model.Gabled && !round && geom.Region{facets(o)}.Convex()
}

// slopesOf returns the slopes of a roof that takes its form from the outline alone, and any flat top between them.
func slopesOf(o *model.Outline, form model.RoofShape) (slopes []slope, flat geom.Ring) {
	ring := facets(o)
	_, _, round := Round(o)
	switch {
	case form == model.Hipped:
		return hips(o, nil)
	case o.DShape != nil && form != model.Conical:
		slopes = apse(o)
	case round || geom.Region{ring}.Convex():
		slopes = spire(o)
	case form == model.Gabled:
		slopes, flat = hips(o, wingEnds(ring))
	default:
		slopes, flat = hips(o, nil) // No one peak suits a plan with wings.
	}
	if form == model.Domed {
		slopes = swell(slopes)
	}
	return slopes, flat
}

// spire returns slopes that meet at one point over a convex outline.
func spire(o *model.Outline) []slope {
	ring := facets(o)
	peak, _, round := Round(o)
	if !round {
		peak = centroid(ring)
	}
	var slopes []slope
	for _, edge := range geom.Segments(ring, true) {
		isBack := o.DShape != nil && edge.Dist(Back(o)) < near
		slopes = append(slopes, slope{Lower: edge, Upper: geom.Seg{A: peak, B: peak}, To: 1, Smooth: round && !isBack})
	}
	if o.DShape != nil {
		// The straight sides come before and after the back, and meet it in a hip.
		slopes[len(slopes)-3].Smooth = false
		slopes[len(slopes)-1].Smooth = false
	}
	return slopes
}

func centroid(ring geom.Ring) geom.Pt {
	var sum geom.Pt
	for _, edge := range geom.Segments(ring, true) {
		a := edge.A.Sub(ring[0])
		b := edge.B.Sub(ring[0])
		sum = sum.Add(a.Add(b).Mul(a.Cross(b)))
	}
	return ring[0].Add(sum.Mul(1 / (6 * ring.Area())))
}

// apse returns half a cone over the round end of a D, and a ridge from its peak to a gable on the flat back.
func apse(o *model.Outline) []slope {
	slopes := spire(o)
	cone := slopes[:len(slopes)-3]
	toBack := slopes[len(cone)]
	fromBack := slopes[len(cone)+2]
	toBack.Upper.B = Back(o)
	toBack.Ridge = true
	fromBack.Upper.A = Back(o)
	fromBack.Ridge = true
	return append(cone, toBack, fromBack)
}

// wingEnds returns the sides of a plan that end its wings, which is where a gabled roof has its gables.
func wingEnds(ring geom.Ring) []geom.Seg {
	const (
		opposed = -0.9 // The sides of a wing are nearly parallel: this is the cosine between their directions.
		roomy   = 0.9  // A wing holds a circle of this fraction of its end's width.
	)
	plan := geom.Region{ring}
	sides := geom.Segments(ring, true)
	var candidates []geom.Seg
	for i, side := range sides {
		before := sides[(i+len(sides)-1)%len(sides)].Dir()
		after := sides[(i+1)%len(sides)].Dir()
		if before.Cross(side.Dir()) <= 0 || side.Dir().Cross(after) <= 0 || before.Dot(after) > opposed {
			continue
		}
		half := side.Len() / 2
		within := side.At(0.5).Add(side.Dir().Perp().Mul(half))
		if plan.Has(within) && plan.EdgeDist(within) > roomy*half {
			candidates = append(candidates, side)
		}
	}
	// Two gables cannot share a corner, and the narrower has the better claim.
	slices.SortStableFunc(candidates, func(a, b geom.Seg) int { return cmp.Compare(a.Len(), b.Len()) })
	var ends []geom.Seg
	for _, side := range candidates {
		if !slices.ContainsFunc(ends, func(end geom.Seg) bool { return end.A == side.B || end.B == side.A }) {
			ends = append(ends, side)
		}
	}
	return ends
}

// swell bends straight slopes into a dome, whose section is a quarter of an ellipse.
func swell(straight []slope) []slope {
	const courses = 6
	rise := func(inward float64) float64 { return math.Sqrt(max(inward*(2-inward), 0)) }
	var curved []slope
	for course := range courses {
		start := 1 - math.Cos(math.Pi/2*float64(course)/courses)
		end := 1 - math.Cos(math.Pi/2*float64(course+1)/courses)
		for _, s := range straight {
			from := max(start, s.From)
			to := min(end, s.To)
			if to-from < geom.Eps {
				continue
			}
			across := func(inward float64) geom.Seg {
				t := (inward - s.From) / (s.To - s.From)
				return geom.Seg{A: s.Lower.A.Lerp(s.Upper.A, t), B: s.Lower.B.Lerp(s.Upper.B, t)}
			}
			curved = append(curved, slope{
				Lower:  across(from),
				Upper:  across(to),
				From:   rise(from),
				To:     rise(to),
				Smooth: s.Smooth,
			})
		}
	}
	return curved
}
