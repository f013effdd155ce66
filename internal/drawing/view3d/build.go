package view3d

import (
	"image/color"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

const (
	// coarse is how far, in feet, a curve's facets may stray from it.
	coarse = 0.12
	// CourseHeight is the spacing of the lines on walls: one section.
	CourseHeight = 10
	// A parapet is drawn 5' high, with crenels cut half way down.
	merlonHeight, crenelHeight = 5, 2.5
)

// builder makes the faces that one camera can see.
type builder struct {
	camera
	palette *mapstyle.Palette
	faces   []*face
	// plain leaves the crenels out of every parapet.
	plain bool
}

func (b *builder) add(f *face) {
	// Light comes from above and to the viewer's left.
	light := 0.55*f.normal.z - 0.55*f.normal.dot(b.right) + 0.35*f.normal.dot(b.toward)
	f.fill = mapstyle.Shade(f.fill, 0.24-0.34*min(light, 0.7))
	b.faces = append(b.faces, f)
}

func (b *builder) sees(normal vec) bool { return normal.dot(b.eye) > 1e-6 }

func (b *builder) structure(m *takeoff.Structure) {
	if m.Source.Type == model.Excavation {
		return
	}
	var run *upright
	for i := range m.Stories {
		run = b.story(m, i, run)
	}
	b.raise(run)
	top, roof := m.Last().Top.Feet(), m.Source.Roof
	switch {
	case roof.Height > 0:
		b.pitched(m)
	case m.Source.Type == model.Building && roof.Type != model.NoRoof:
		b.level(m.Cap.Roof, top, b.palette.Roof(roof.Type))
	case m.Source.Type == model.Building:
		last := m.Stories[len(m.Stories)-1]
		b.level(last.Floor.Region, last.Base.Feet(), b.palette.Roof("flat"))
	}
	b.parapet(m)
}

// upright is walls of one plan between two heights. Like stories are gathered
// into one, for fewer faces.
type upright struct {
	walls     []masonry
	base, top float64
	// hollow means that the walls' tops and inner faces can be seen.
	hollow   bool
	inside   geom.Region
	openings []raisedOpening
	// near finds the openings that may mark a face.
	near geom.Index
}

// raisedOpening is an opening with the height of its floor.
type raisedOpening struct {
	takeoff.Opening
	level float64
}

// openingsNear returns, in order, the numbers of the openings that may mark the face along an edge.
func (u *upright) openingsNear(edge geom.Seg) []int {
	if len(u.openings) == 0 {
		return nil
	}
	return slices.Sorted(u.near.Touching(geom.BoxOf(edge.A, edge.B)))
}

// indexOpenings drops the repeats that come of gathering stories, and indexes the rest.
func (u *upright) indexOpenings() {
	seen := map[raisedOpening]bool{}
	var distinct []raisedOpening
	var reaches []geom.Box
	for _, o := range u.openings {
		if !seen[o] {
			seen[o] = true
			distinct = append(distinct, o)
			reaches = append(reaches, geom.BoxOf(o.Seat.At).Grow(o.Seat.Thickness+2*o.Width.Feet()+2))
		}
	}
	u.openings = distinct
	u.near = geom.NewIndex(reaches)
}

type masonry struct {
	plan     geom.Region
	material string
}

func (b *builder) story(m *takeoff.Structure, i int, run *upright) *upright {
	story, s := &m.Stories[i], m.Source
	last := i == len(m.Stories)-1
	var steps []model.Length
	for _, w := range story.Walls {
		for _, band := range w.Bands {
			steps = append(steps, band.Top)
		}
	}
	slices.Sort(steps)
	base := story.Base
	for _, top := range slices.Compact(steps) {
		var walls []masonry
		for _, w := range story.Walls {
			walls = append(walls, masonry{w.At(base), w.Material})
		}
		if run == nil || run.top != base.Feet() || !slices.EqualFunc(run.walls, walls, sameMasonry) {
			if run != nil && (m.Tiers[max(i-1, 0)].Bounds != story.Bounds || base != story.Base) {
				run.hollow = true
			}
			b.raise(run)
			run = &upright{walls: walls, base: base.Feet(), inside: story.Inside}
		}
		run.top, base = top.Feet(), top
		for _, lower := range m.Stories[max(i-2, 0) : i+1] { // a tall entrance runs up into later stories
			for _, o := range lower.Floor.Openings {
				if z := lower.Base.Feet(); !o.Stray && o.Seat.Side >= 0 && z+o.Height.Feet()+3 > run.base {
					run.openings = append(run.openings, raisedOpening{Opening: o, level: z})
				}
			}
		}
	}
	if run != nil {
		open := slices.ContainsFunc(story.Sides, func(side shape.Side) bool { return side.Open })
		run.hollow = run.hollow || open || s.Type == model.Wall || last && s.Roof.Type == model.NoRoof
		if open {
			b.level(story.Floor.Region, story.Base.Feet(), b.palette.Roof("flat"))
		}
	}
	if s.Roof.Type != model.NoRoof {
		b.level(story.Ledge, story.Top.Feet(), b.palette.Roof(s.Roof.Type))
	}
	return run
}

func sameMasonry(a, b masonry) bool {
	return a.material == b.material && slices.EqualFunc(a.plan, b.plan, slices.Equal)
}

func (b *builder) raise(u *upright) {
	if u == nil {
		return
	}
	u.indexOpenings()
	for _, w := range u.walls {
		colour := b.palette.Masonry(w.material).Face
		for _, ring := range w.plan {
			b.prism(geom.Thin(ring, coarse), u, colour)
		}
		if u.hollow {
			b.level(w.plan, u.top, colour)
		}
	}
}

// prism adds the upright faces along a ring of masonry.
func (b *builder) prism(ring geom.Ring, u *upright, colour color.NRGBA) {
	edges := geom.Segments(ring, true)
	outward := func(i int) vec { return lift(edges[(i+len(edges))%len(edges)].Dir().Perp().Mul(-1), 0) }
	for i, e := range edges {
		normal := outward(i)
		if !b.sees(normal) || !u.hollow && u.inside.Has(e.At(0.5).Sub(e.Dir().Perp().Mul(0.3))) {
			continue
		}
		// A facet's side is drawn at a true corner, and where a curve turns out of sight.
		side := func(next vec) stroke {
			if next.dot(normal) > 0.92 && b.sees(next) {
				return unseen
			}
			return outline
		}
		f := &face{normal: normal, fill: colour, corners: []corner{
			{lift(e.A, u.base), outline}, {lift(e.B, u.base), side(outward(i + 1))},
			{lift(e.B, u.top), outline}, {lift(e.A, u.top), side(outward(i - 1))},
		}}
		for z := CourseHeight * (math.Floor(u.base/CourseHeight) + 1); z < u.top; z += CourseHeight {
			f.marks = append(f.marks, mark{corners: []corner{{lift(e.A, z), course}, {lift(e.B, z), unseen}}})
		}
		for _, j := range u.openingsNear(e) {
			b.pierce(f, e, u.openings[j].Opening, u.openings[j].level)
		}
		b.add(f)
	}
}

// pierce marks the part of an opening that falls on a face.
func (b *builder) pierce(f *face, edge geom.Seg, o takeoff.Opening, floor float64) {
	along, half := edge.Dir(), max(o.Width.Feet(), 0.8)/2
	depth := math.Abs(o.Seat.At.Sub(edge.A).Cross(along))
	if o.Type == model.SecretDoor || o.Type == model.Drawbridge || math.Abs(along.Dot(o.Seat.Out)) > 0.6 || depth > o.Seat.Thickness/2+half*0.6+coarse {
		return
	}
	fill, sill := mapstyle.Shade(b.palette.Poche, 0.55), 0.0
	switch o.Type {
	case model.Door, model.DoubleDoor, model.Gate:
		fill = mapstyle.Shade(b.palette.Masonry("wood").Face, 0.35)
	case model.Portcullis:
		fill = b.palette.Poche
	case model.Window, model.Slit:
		sill = 3
	default:
	}
	middle, head := o.Seat.At.Sub(edge.A).Dot(along), floor+sill+o.Height.Feet()
	if o.Seat.Radius > 0 { // carry the opening straight out to this facet
		t, _, _ := edge.Meet(geom.Seg{A: o.Seat.At, B: o.Seat.At.Add(o.Seat.Out)})
		middle = t * edge.Len()
	}
	rise := min(half, o.Height.Feet()/3)
	at := func(x, z float64) corner { return corner{vec: lift(edge.A.Add(along.Mul(middle+x)), z)} }
	arch := []corner{at(-half, floor+sill), at(half, floor+sill)}
	for _, p := range geom.Arc(geom.Pt{}, 1, 0, math.Pi, 6) {
		arch = append(arch, at(half*p.X, head-rise+rise*p.Y))
	}
	for _, bound := range []plane{
		{lift(along, 0), along.Dot(edge.A)}, {lift(along.Mul(-1), 0), -along.Dot(edge.B)},
		{vec{z: 1}, f.corners[0].z}, {vec{z: -1}, -f.corners[2].z},
	} {
		arch = bound.keep(arch)
	}
	if len(arch) > 2 {
		f.marks = append(f.marks, mark{arch, fill})
	}
}

// level adds a horizontal area.
func (b *builder) level(region geom.Region, z float64, colour color.NRGBA) {
	if !b.sees(vec{z: 1}) {
		return
	}
	for _, part := range region.Parts() {
		for _, corners := range convexParts(part, z) {
			b.add(&face{corners: corners, normal: vec{z: 1}, fill: colour})
		}
	}
}

func (b *builder) pitched(m *takeoff.Structure) {
	base, height := m.Last().Top.Feet(), m.Source.Roof.Height.Feet()
	colour := b.palette.Roof(m.Source.Roof.Type)
	outlineAt := shape.StoryOutline(m.Source, len(m.Stories)-1)
	slopes, top := shape.Hips(outlineAt)
	normals := make([]vec, len(slopes))
	for i, s := range slopes {
		out := s.Lower.Dir().Perp().Mul(-1)
		run, rise := s.Lower.A.Sub(s.Upper.A).Dot(out), (s.To-s.From)*height
		normals[i] = lift(out.Mul(rise/math.Hypot(run, rise)), run/math.Hypot(run, rise))
	}
	for i, s := range slopes {
		if !b.sees(normals[i]) {
			continue
		}
		hip := func(j int) stroke {
			if j = (j + len(slopes)) % len(slopes); (s.Smooth || slopes[j].Smooth) && b.sees(normals[j]) {
				return unseen
			}
			return outline
		}
		low, high, eaves, ridge := base+s.From*height, base+s.To*height, unseen, unseen
		if s.From == 0 {
			eaves = outline
		}
		if s.Ridge {
			ridge = outline
		}
		b.add(&face{normal: normals[i], fill: colour, corners: []corner{
			{lift(s.Lower.A, low), eaves}, {lift(s.Lower.B, low), hip(i + 1)}, {lift(s.Upper.B, high), ridge}, {lift(s.Upper.A, high), hip(i - 1)},
		}})
	}
	if len(top) > 0 {
		b.level(geom.Region{top}, base+height, colour)
	}
}

func (b *builder) parapet(m *takeoff.Structure) {
	base := m.Last().Top.Feet()
	colour := b.palette.Masonry(m.Source.Stories[len(m.Stories)-1].Material).Face
	parts := m.Battlements
	if b.plain {
		parts = m.PlainParapet
	}
	for _, part := range parts() {
		first, height := len(b.faces), crenelHeight
		if part.Merlon {
			height = merlonHeight
		}
		b.prism(part.Plan, &upright{base: base, top: base + height, hollow: true}, colour)
		// The parapet is one wall, so the joints between its lengths are not drawn.
		for _, f := range b.faces[first:] {
			if along := part.Plan[1].Sub(part.Plan[0]).Unit(); math.Abs(f.normal.dot(lift(along, 0))) < 0.5 {
				b.joinUp(f, part.Merlon, base+crenelHeight)
			}
		}
		b.level(geom.Region{part.Plan}, base+height, colour)
	}
}

// joinUp leaves the sides of a battlement's face undrawn below the crenels.
func (b *builder) joinUp(f *face, merlon bool, sill float64) {
	c := f.corners
	c[1].stroke, c[3].stroke = unseen, unseen
	if merlon {
		f.corners = []corner{c[0], c[1], {vec{c[1].x, c[1].y, sill}, outline}, c[2], {c[3].vec, outline}, {vec{c[3].x, c[3].y, sill}, unseen}}
	}
}
