package geom

import (
	"math"

	clipper "github.com/ctessum/go.clipper"
)

// Union returns the area that any of the regions covers.
func Union(regions ...Region) Region {
	var all Region
	for _, g := range regions {
		all = append(all, g...)
	}
	return combine(clipper.CtUnion, all, nil)
}

// Minus returns g without the area that any of the cutters covers.
func (g Region) Minus(cutters ...Region) Region {
	box := g.Bounds()
	var cut Region
	for _, c := range cutters {
		if c.Bounds().Touches(box) {
			cut = append(cut, c...)
		}
	}
	if len(cut) == 0 {
		return g
	}
	return combine(clipper.CtDifference, g, cut)
}

// Within returns the part of g that o covers.
func (g Region) Within(o Region) Region { return combine(clipper.CtIntersection, g, o) }

// combine runs the clipper on the finest whole-number grid that its fast
// arithmetic allows. The grid divides the model's unit, so upright plans come
// back exact, and is fine enough that turning a slanted plan keeps its price.
func combine(op clipper.ClipType, subject, clip Region) Region {
	if len(subject) == 0 {
		return nil
	}
	box := subject.Bounds().Join(clip.Bounds())
	origin := Pt{X: math.Round(box.Centre().X), Y: math.Round(box.Centre().Y)}
	const (
		unit      = 12000 // This is model.Foot.
		fastRange = 1e9
	)
	reach := max(box.W(), box.H())/2 + 1
	scale := unit * math.Exp2(max(0, math.Floor(math.Log2(fastRange/unit/reach))))

	c := clipper.NewClipper(clipper.IoNone)
	add := func(g Region, role clipper.PolyType) {
		for _, ring := range g {
			points := make([]clipper.IntPoint, len(ring))
			path := make(clipper.Path, len(ring))
			for i, p := range ring {
				p = p.Sub(origin).Mul(scale)
				points[i] = clipper.IntPoint{X: clipper.CInt(math.Round(p.X)), Y: clipper.CInt(math.Round(p.Y))}
				path[i] = &points[i]
			}
			c.AddPath(path, role, true)
		}
	}
	add(subject, clipper.PtSubject)
	add(clip, clipper.PtClip)
	paths, _ := c.Execute1(op, clipper.PftNonZero, clipper.PftNonZero) // It reports false only for empty input.

	var result Region
	for _, path := range paths {
		ring := make(Ring, len(path))
		for i, p := range path {
			ring[i] = Pt{X: float64(p.X) / scale, Y: float64(p.Y) / scale}.Add(origin)
		}
		// Slanted edges that coincide leave slivers a grid step wide.
		if b := BoxOf(ring...); math.Abs(ring.Area()) > 4*(b.W()+b.H())/scale {
			result = append(result, ring)
		}
	}
	return result
}

// Keep returns the part of the ring on the side of a line that normal points to.
func (r Ring) Keep(onLine, normal Pt) Ring {
	kept := make(Ring, 0, len(r)+2)
	for i, a := range r {
		b := r[(i+1)%len(r)]
		da := a.Sub(onLine).Dot(normal)
		db := b.Sub(onLine).Dot(normal)
		if da >= 0 {
			kept = append(kept, a)
		}
		if (da < 0) != (db < 0) {
			kept = append(kept, a.Lerp(b, da/(da-db)))
		}
	}
	return kept
}

// Crop returns the part of the ring inside the box. It suits filling only:
// separate pieces stay linked along the box's sides.
func (r Ring) Crop(b Box) Ring {
	return r.Keep(b.Min, XY(1, 0)).Keep(b.Min, XY(0, 1)).Keep(b.Max, XY(-1, 0)).Keep(b.Max, XY(0, -1))
}
