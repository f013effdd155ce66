package view3d

import (
	"image/color"
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
	"keepwright/internal/drawing/landscape"
	"keepwright/internal/drawing/mapstyle"
)

// hillside makes the faces of one hill or mound. Where slopes run into one another, the painting order settles it.
type hillside struct {
	*builder
	*ground.Feature
	surface *ground.Surface
	// site is the box, in feet, at which the ground is cut off.
	site geom.Box
}

// fall is a line straight down a slope, from the edge of the top.
type fall struct{ head, direction geom.Pt }

func (h hillside) build() {
	const (
		// These bound how far the drawn edge strays from the true one, in feet and as a share of the site.
		leastStray, strayShare = 0.15, 0.001
		turnPerFacet           = 0.2 // radians
	)
	stray := max(leastStray, strayShare*max(h.site.W(), h.site.H()))
	var top geom.Region
	for _, ring := range h.Top {
		if thin := geom.Thin(ring, stray); len(thin) > 2 {
			top = append(top, thin)
		}
	}
	for _, ring := range top {
		edges := geom.Segments(ring, true)
		for i, edge := range edges {
			out := edge.Dir().Perp().Mul(-1)
			h.slope(fall{head: edge.A, direction: out}, fall{head: edge.B, direction: out})
			next := edges[(i+1)%len(edges)].Dir()
			turn := math.Atan2(edge.Dir().Cross(next), edge.Dir().Dot(next))
			if h.Source.Slope == 0 || turn <= geom.Eps {
				continue
			}
			fan := geom.Arc(geom.Pt{}, 1, out.Angle(), out.Angle()+turn, int(math.Ceil(turn/turnPerFacet)))
			for _, facet := range geom.Segments(fan, false) {
				h.slope(fall{head: edge.B, direction: facet.A}, fall{head: edge.B, direction: facet.B})
			}
		}
	}
	for _, part := range top.Parts() {
		for _, corners := range convexParts(part, h.Summit()) {
			h.turf(&face{corners: corners, normal: vec{z: 1}, fill: h.land.Plain})
		}
	}
}

// slope adds the ground between two neighbouring lines of fall.
func (h hillside) slope(left, right fall) {
	const (
		facetSize     = 12 // feet
		mostDivisions = 6
	)
	run := h.Source.Slope.Feet()
	if !geom.BoxOf(left.head, right.head).Grow(run).Touches(h.site) {
		return
	}
	if run == 0 {
		h.cliff(geom.Seg{A: left.head, B: right.head})
		return
	}
	even := true
	point := func(across, down float64) vec {
		p := left.head.Lerp(right.head, across).Add(left.direction.Lerp(right.direction, across).Mul(run * down))
		under := h.surface.Under(h.Feature, p)
		even = even && math.Abs(under-h.Base) < flat
		return lift(p, under+max(h.Summit()-under, 0)*(1-down))
	}
	whole := []vec{point(0, 0), point(0, 1), point(1, 1), point(1, 0)}
	point(0.5, 0.5)
	if even {
		h.facet(whole, true)
		return
	}
	// On uneven ground the slope is not flat, so it is made of triangles.
	divisions := func(length float64) float64 { return min(max(math.Ceil(length/facetSize), 1), mostDivisions) }
	columns, rows := divisions(left.head.Dist(right.head)), divisions(run)
	for column := 0.0; column < columns; column++ {
		for row := 0.0; row < rows; row++ {
			upperLeft, lowerRight := point(column/columns, row/rows), point((column+1)/columns, (row+1)/rows)
			h.facet([]vec{upperLeft, point(column/columns, (row+1)/rows), lowerRight}, false)
			h.facet([]vec{upperLeft, lowerRight, point((column+1)/columns, row/rows)}, false)
		}
	}
}

// facet adds a flat piece of a slope. A whole one reaches from the brow to the foot.
func (h hillside) facet(points []vec, whole bool) {
	normal := points[1].sub(points[0]).cross(points[2].sub(points[0]))
	size := math.Sqrt(normal.dot(normal))
	if size < geom.Eps {
		return
	}
	f := &face{normal: vec{}.lerp(normal, 1/size), fill: h.land.Plain}
	if landscape.Craggy(h.Feature) {
		f.fill = h.land.Rock
	}
	for _, p := range points {
		f.corners = append(f.corners, corner{vec: p})
	}
	if whole && points[0] == points[3] {
		f.corners = f.corners[:3]
	}
	h.turf(f)
}

// cliff adds a sheer face of rock. It runs down to the plain, and the ground before it hides what is buried.
func (h hillside) cliff(edge geom.Seg) {
	const crackSpacing = 5 // feet
	for _, shown := range (geom.Region{h.site.Ring()}).Inside(edge) {
		f := uprightFace(shown, 0, h.Summit(), h.Summit(), h.land.Rock)
		f.edge = h.land.RockEdge
		f.corners[2].stroke = outline
		cracks := min(math.Floor(shown.Len()/crackSpacing), mostTrees)
		for i := 0.0; i < cracks; i++ {
			dice := landscape.Dice(int(shown.A.X+i), int(shown.A.Y))
			p := shown.At((i + dice.Float64()) / cracks)
			from := h.Summit() - h.Source.Height.Feet()*dice.Float64()/3
			to := from - h.Source.Height.Feet()*(0.3+dice.Float64()/3)
			f.marks = append(f.marks, mark{corners: []corner{cornerAt(p, from, course), cornerAt(p, to, unseen)}})
		}
		if h.sees(f.normal) {
			h.add(f)
		}
	}
}

// uprightFace returns a face on an edge of a positive ring, from one base to a height at each end.
func uprightFace(edge geom.Seg, base, atStart, atEnd float64, fill color.NRGBA) *face {
	return &face{normal: lift(edge.Dir().Perp().Mul(-1), 0), fill: fill, corners: []corner{
		cornerAt(edge.A, base, unseen),
		cornerAt(edge.B, base, unseen),
		cornerAt(edge.B, atEnd, unseen),
		cornerAt(edge.A, atStart, unseen),
	}}
}

// turf adds what of a piece of ground is on the site, and the earth that shows under it where it is cut off.
func (h hillside) turf(f *face) {
	borders := geom.Segments(h.site.Ring(), true)
	for _, border := range borders {
		inward := border.Dir().Perp()
		f.corners = plane{normal: lift(inward, 0), offset: inward.Dot(border.A)}.keep(f.corners)
	}
	if len(f.corners) < 3 {
		return
	}
	for i, from := range f.corners {
		to := f.corners[(i+1)%len(f.corners)]
		for _, border := range borders {
			if border.Dist(from.plan()) > flat || border.Dist(to.plan()) > flat || from.plan().Dist(to.plan()) < flat {
				continue
			}
			cut := uprightFace(geom.Seg{A: from.plan(), B: to.plan()}, 0, from.z, to.z, h.palette.Earth)
			cut.normal = lift(border.Dir().Perp().Mul(-1), 0)
			if h.sees(cut.normal) {
				h.add(cut)
			}
		}
	}
	if h.sees(f.normal) {
		f.turf = true
		f.edge = mapstyle.Mix(h.land.Plain, h.land.SlopeShade, 0.5)
		f.fill = mapstyle.Mix(f.fill, h.land.SlopeShade, h.turfShade(f.normal))
		h.faces = append(h.faces, f)
	}
}

// turfShade is how much darker a slope is than level ground. Even a sunlit one is darker, so that every hill shows.
func (c camera) turfShade(normal vec) float64 {
	steepness := math.Sqrt(max(1-normal.z*normal.z, 0))
	return 0.5*steepness + 0.36*normal.dot(c.right)
}
