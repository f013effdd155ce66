package view3d

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

func (v *View) paint(pen draw.Pen, f *face, weight float64) {
	// Each face reaches a little over its undrawn edges, to close the hairline
	// that smoothing would leave between it and the next.
	pen.Polygon(draw.Filled(f.fill), spread(v.flatten(f.corners), f.corners, pen.Units(0.6))...)
	if f.turf {
		v.drape(pen, f)
	}
	var lines [outline + 1][]geom.Seg
	trace := func(corners []corner) {
		for i, c := range corners {
			if c.stroke != unseen {
				next := corners[(i+1)%len(corners)]
				lines[c.stroke] = append(lines[c.stroke], geom.Seg{A: v.project(c.vec), B: v.project(next.vec)})
			}
		}
	}
	for _, m := range f.marks {
		trace(m.corners)
	}
	pen.Lines(draw.Line(mapstyle.Shade(f.fill, 0.2), 0.7*weight), lines[course])
	for _, m := range f.marks {
		if m.fill.A > 0 {
			pen.Polygon(draw.Filled(m.fill), spread(v.flatten(m.corners), m.corners, pen.Units(0.2))...)
		}
	}
	trace(f.corners)
	ink := v.palette.Ink
	if v.palette.Dark {
		ink = v.palette.Paper
	}
	pen.Lines(draw.Line(cmp.Or(f.edge, ink), 0.9*weight), lines[outline])
}

// spread pushes a polygon's undrawn edges outwards, keeping the drawn ones on their lines.
func spread(ring geom.Ring, corners []corner, by float64) geom.Ring {
	if ring.Area() > 0 {
		by = -by
	}
	pushed := func(i int) geom.Seg {
		edge := geom.Seg{A: ring[i], B: ring[(i+1)%len(ring)]}
		if corners[i].stroke != unseen {
			return edge
		}
		out := edge.Dir().Perp().Mul(by)
		return geom.Seg{A: edge.A.Add(out), B: edge.B.Add(out)}
	}
	moved := slices.Clone(ring)
	for i := range ring {
		before := pushed((i + len(ring) - 1) % len(ring))
		if t, _, ok := before.Meet(pushed(i)); ok && before.At(t).Dist(ring[i]) < 2.5*math.Abs(by) {
			moved[i] = before.At(t)
		}
	}
	return moved
}
