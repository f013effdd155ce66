// Package view3d draws a design from outside: isometric views and elevations.
package view3d

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/symbols"
	"keepwright/model"
)

// The four viewpoints of each kind, in order of quarter turns.
var (
	Corners = []string{"south-east", "south-west", "north-west", "north-east"}
	Sides   = []string{"south", "west", "north", "east"}
)

// camera is a parallel projection.
type camera struct {
	// toward is level and eye is tilted; both point at the viewer.
	right, down, toward, eye vec
}

// newCamera stands at a bearing, clockwise on the plan from east, and looks down by tilt.
func newCamera(bearing, tilt float64) camera {
	toward := geom.Polar(1, bearing)
	sin, cos := math.Sincos(tilt)
	return camera{lift(toward.Perp().Mul(-1), 0), lift(toward.Mul(sin), -cos), lift(toward, 0), lift(toward.Mul(cos), sin)}
}

func (c camera) project(p vec) geom.Pt { return geom.XY(p.dot(c.right), p.dot(c.down)) }

// View is a design seen from one side, ready to draw at any scale.
type View struct {
	camera
	survey  *takeoff.Survey
	palette *mapstyle.Palette
	faces   []*face
	// Bounds is the extent of the drawing in feet, less its lettering.
	Bounds geom.Box
}

// Isometric looks down on a design from one of the Corners.
func Isometric(survey *takeoff.Survey, corner int, p *mapstyle.Palette) *View {
	v := newView(survey, newCamera(math.Pi/4+math.Pi/2*float64(corner), math.Asin(1/math.Sqrt(3))), p)
	for _, m := range survey.Structures {
		if m.OpenToSky() {
			v.Bounds = v.Bounds.Join(v.onGround(m.Last().Inside).Bounds())
		}
	}
	return v
}

// Elevation looks level at a design from one of the Sides.
func Elevation(survey *takeoff.Survey, side int, p *mapstyle.Palette) *View {
	v := newView(survey, newCamera(math.Pi/2*float64(side+1), 0), p)
	for _, m := range survey.Structures {
		if m.Source.Type == model.Excavation {
			v.Bounds = v.Bounds.Join(v.section(m))
		}
	}
	if !v.Bounds.Empty() {
		v.Bounds.Min.Y, v.Bounds.Max.Y = min(v.Bounds.Min.Y, 0), max(v.Bounds.Max.Y, 0)
	}
	return v
}

func newView(survey *takeoff.Survey, c camera, p *mapstyle.Palette) *View {
	var parapets float64
	for _, m := range survey.Structures {
		parapets += m.ParapetLength()
	}
	b := &builder{camera: c, palette: p, plain: parapets > takeoff.MaxCrenellated}
	for _, m := range survey.Structures {
		b.structure(m)
	}
	v := &View{camera: c, survey: survey, palette: p, faces: backToFront(nil, b.faces, c.eye), Bounds: geom.NoBox()}
	for _, f := range v.faces {
		v.Bounds = v.Bounds.Join(geom.BoxOf(v.flatten(f.corners)...))
	}
	return v
}

func (v *View) flatten(corners []corner) geom.Ring {
	ring := make(geom.Ring, len(corners))
	for i, c := range corners {
		ring[i] = v.project(c.vec)
	}
	return ring
}

func (v *View) onGround(region geom.Region) geom.Region {
	flat := make(geom.Region, len(region))
	for i, ring := range region {
		for _, p := range ring {
			flat[i] = append(flat[i], v.project(lift(p, 0)))
		}
	}
	return flat
}

// Fit returns the scale and origin at which the view fills a box, in points.
func (v *View) Fit(box geom.Box) (scale float64, origin geom.Pt) {
	if v.Bounds.Empty() {
		return 1, box.Centre()
	}
	scale = min(box.W()/v.Bounds.W(), box.H()/v.Bounds.H())
	return scale, box.Centre().Sub(v.Bounds.Centre().Mul(scale))
}

// Draw draws the view. textSize is that of an elevation's heights, in points.
func (v *View) Draw(pen draw.Pen, textSize float64) {
	if v.Bounds.Empty() {
		return
	}
	weight := min(max(pen.Scale/4, 0.3), 1)
	if v.eye.z > 0 {
		v.ground(pen, weight)
	} else {
		v.underground(pen, weight)
		v.heights(pen, textSize)
	}
	for _, f := range v.faces {
		v.paint(pen, f, weight)
	}
}

func (v *View) paint(pen draw.Pen, f *face, weight float64) {
	// Each face reaches a little over its undrawn edges, to close the hairline
	// that smoothing would leave between it and the next.
	pen.Polygon(draw.Filled(f.fill), spread(v.flatten(f.corners), f.corners, pen.Units(0.6))...)
	var lines [3][]geom.Seg
	trace := func(corners []corner) {
		for i, c := range corners {
			if c.stroke != unseen {
				lines[c.stroke] = append(lines[c.stroke], geom.Seg{A: v.project(c.vec), B: v.project(corners[(i+1)%len(corners)].vec)})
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
	pen.Lines(draw.Line(ink, 0.9*weight), lines[outline])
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

// ground draws what lies flat: baileys, moats and lowered drawbridges.
func (v *View) ground(pen draw.Pen, weight float64) {
	p := v.palette
	var bridges geom.Region
	for _, m := range v.survey.Structures {
		if m.Source.Type == model.Wall && m.Source.Closed {
			pen.Region(v.onGround(geom.Region{shape.Pts(m.Source.Path)}), draw.Filled(mapstyle.Mix(p.Yard, p.Earth, 0.5)))
		}
		if len(m.Stories) > 0 {
			for _, o := range m.Stories[0].Floor.Openings {
				if o.Type == model.Drawbridge && !o.Stray {
					bridges = append(bridges, symbols.Deck(o))
				}
			}
		}
	}
	dug := slices.DeleteFunc(slices.Clone(v.survey.Structures), func(m *takeoff.Structure) bool { return !m.OpenToSky() })
	for _, m := range dug {
		pen.Region(v.onGround(m.Last().Inside), draw.Line(p.Faint, 1.6*weight))
	}
	for _, m := range dug {
		pen.Region(v.onGround(m.Last().Inside), draw.Filled(p.Dug(m.Source.Use)))
	}
	pen.Region(v.onGround(bridges), draw.Line(p.Ink, 0.9*weight).On(p.Masonry("wood").Face))
}
