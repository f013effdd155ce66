package document

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/figure"
	"keepwright/model"
)

// refitPartitions keeps a floor's interior walls meeting the outer walls that they met.
func refitPartitions(contents *model.Contents, floor *takeoff.Floor, was, now *shape.Shell) {
	for i, p := range contents.Partitions {
		last := len(p.Path) - 1
		first := shape.Pt(p.Path[0])
		final := shape.Pt(p.Path[last])
		firstShift := cornerShift(first, shape.Pt(p.Path[1]), was, now)
		finalShift := cornerShift(final, shape.Pt(p.Path[last-1]), was, now)
		slide(contents, floor, i, 0, firstShift)
		// A straight wall can follow only one corner.
		if last > 1 || firstShift == (geom.Pt{}) {
			slide(contents, floor, i, last-1, finalShift)
		}
		if meetsOuterWall(first, was) {
			stretch(&p.Path[0], p.Path[1], now)
		}
		if meetsOuterWall(final, was) {
			stretch(&p.Path[last], p.Path[last-1], now)
		}
	}
}

func meetsOuterWall(end geom.Pt, shell *shape.Shell) bool {
	return !shell.Inside.Has(end) || shell.Inside.EdgeDist(end) <= figure.Tolerance
}

// cornerShift returns how far sideways the end of an interior wall must go to
// keep to its outer wall. That is nothing unless the outer wall stops at a corner
// that juts into the floor, and the end is at that corner or the corner has passed it.
func cornerShift(end, from geom.Pt, was, now *shape.Shell) geom.Pt {
	heading := end.Sub(from).Unit()
	met := sideMet(end, heading, was.Sides)
	if met < 0 || len(was.Sides) != len(now.Sides) || !meetsOuterWall(end, was) {
		return geom.Pt{}
	}
	old, moved := was.Sides[met], now.Sides[met]
	across := heading.Perp()
	// Each run goes from one of the side's corners to the other.
	for _, run := range []struct{ was, now geom.Seg }{
		{was: old.Seg, now: moved.Seg},
		{was: geom.Seg{A: old.B, B: old.A}, now: geom.Seg{A: moved.B, B: moved.A}},
	} {
		if figure.Same(run.was.A, run.now.A) || !juts(was.Sides, met, run.was.A) {
			continue
		}
		if end.Sub(run.was.A).Dot(run.was.Dir()) <= old.Thickness.Feet()+figure.Tolerance {
			return across.Mul(run.now.A.Sub(run.was.A).Dot(across))
		}
		if end.Sub(run.now.A).Dot(run.now.Dir()) < 0 {
			return across.Mul(run.now.A.Sub(end).Dot(across))
		}
	}
	return geom.Pt{}
}

// sideMet returns the nearest straight side that lies across an interior wall's heading, or -1.
func sideMet(end, heading geom.Pt, sides []shape.Side) int {
	const leastSine = 0.2
	nearest := -1
	for i, side := range sides {
		crosses := side.Radius == 0 && math.Abs(side.Dir().Cross(heading)) > leastSine
		if crosses && (nearest < 0 || side.Dist(end) < sides[nearest].Dist(end)) {
			nearest = i
		}
	}
	return nearest
}

// juts reports whether one of a side's corners points into the floor, as the inner corner of an L does.
func juts(sides []shape.Side, index int, corner geom.Pt) bool {
	_, out := sides[index].Face(sides[index].Middle())
	for i, other := range sides {
		if i != index && other.Radius == 0 && (figure.Same(other.A, corner) || figure.Same(other.B, corner)) {
			return other.At(0.5).Sub(corner).Dot(out) > figure.Tolerance
		}
	}
	return false
}

// slide moves one straight run of an interior wall sideways, with the openings
// in it and the ends of the other interior walls that meet it.
func slide(contents *model.Contents, floor *takeoff.Floor, partition, run int, by geom.Pt) {
	if by == (geom.Pt{}) {
		return
	}
	const onWall = 0.5 + figure.Tolerance // half an interior wall's thickness
	move := figure.Moving(by)
	path := contents.Partitions[partition].Path
	old := geom.Seg{A: shape.Pt(path[run]), B: shape.Pt(path[run+1])}
	path[run] = move.Point(path[run])
	path[run+1] = move.Point(path[run+1])
	for i, o := range floor.Openings {
		if !o.Stray && o.Seat.Side < 0 && o.Seat.Partition == partition && old.Dist(o.Seat.At) <= onWall {
			contents.Openings[i].At = move.Point(contents.Openings[i].At)
		}
	}
	for i, other := range contents.Partitions {
		for _, end := range []*model.Point{&other.Path[0], &other.Path[len(other.Path)-1]} {
			if i != partition && old.Dist(shape.Pt(*end)) <= onWall {
				*end = move.Point(*end)
			}
		}
	}
}

// stretch slides the end of an interior wall that met the outer wall until it meets it again.
func stretch(end *model.Point, from model.Point, now *shape.Shell) {
	p, q := shape.Pt(*end), shape.Pt(from)
	far := p.Add(p.Sub(q).Unit().Mul(now.Bounds.W() + now.Bounds.H()))
	best := far
	for _, s := range now.Inside.Inside(geom.Seg{A: q, B: far}) {
		if s.B.Dist(p) < best.Dist(p) && s.Len() > figure.Tolerance {
			best = s.B
		}
	}
	if best != far {
		*end = shape.Point(best)
	}
}
