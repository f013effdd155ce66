package view3d

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// pitched adds the slopes of a roof, and the flat top that some outlines leave between them.
func (b *builder) pitched(m *takeoff.Structure) {
	base := m.Last().Top.Feet()
	height := m.Source.Roof.Height.Feet()
	colour := b.palette.Roof(m.Source.Roof.Type)
	slopes, top := shape.Hips(shape.StoryOutline(m.Source, len(m.Stories)-1))
	normals := make([]vec, len(slopes))
	for i, s := range slopes {
		out := s.Lower.Dir().Perp().Mul(-1)
		run := s.Lower.A.Sub(s.Upper.A).Dot(out)
		rise := (s.To - s.From) * height
		normals[i] = lift(out.Mul(rise/math.Hypot(run, rise)), run/math.Hypot(run, rise))
	}
	for i, s := range slopes {
		if !b.sees(normals[i]) {
			continue
		}
		// The hip between two facets of a curve is drawn only where the curve turns out of sight.
		hip := func(step int) stroke {
			next := (i + step + len(slopes)) % len(slopes)
			curved := s.Smooth || slopes[next].Smooth
			return outlineIf(!curved || !b.sees(normals[next]))
		}
		low, high := base+s.From*height, base+s.To*height
		b.add(&face{normal: normals[i], fill: colour, corners: []corner{
			cornerAt(s.Lower.A, low, outlineIf(s.From == 0)),
			cornerAt(s.Lower.B, low, hip(1)),
			cornerAt(s.Upper.B, high, outlineIf(s.Ridge)),
			cornerAt(s.Upper.A, high, hip(-1)),
		}})
	}
	if len(top) > 0 {
		b.level(geom.Region{top}, base+height, colour)
	}
}

func (b *builder) parapet(m *takeoff.Structure) {
	base := m.Last().Top.Feet()
	material := m.Source.Stories[len(m.Stories)-1].Material
	colour := b.palette.Masonry(material).Face
	if material == model.Earth {
		colour = b.palette.Timber().Face // A rampart's breastwork is of wood.
	}
	for _, part := range b.battlements {
		top := base + crenelHeight
		if part.Merlon {
			top = base + merlonHeight
		}
		firstFace := len(b.faces)
		for _, ring := range b.step.within(geom.Region{part.Plan}) {
			b.prism(ring, &upright{base: base, top: top, hollow: true}, colour)
		}
		// The parapet is one wall, so the joints between its lengths are not drawn.
		along := lift(part.Plan[1].Sub(part.Plan[0]).Unit(), 0)
		for _, f := range b.faces[firstFace:] {
			if lengthwise := math.Abs(f.normal.dot(along)) < 0.5; lengthwise {
				hideJoints(f, part.Merlon, base+crenelHeight)
			}
		}
		b.level(geom.Region{part.Plan}, top, colour)
	}
}

// hideJoints leaves the sides of a battlement's face undrawn below the sill of the crenels.
func hideJoints(f *face, merlon bool, sill float64) {
	c := f.corners
	c[1].stroke = unseen
	c[3].stroke = unseen
	if merlon {
		f.corners = []corner{
			c[0],
			c[1],
			cornerAt(geom.XY(c[1].x, c[1].y), sill, outline),
			c[2],
			{vec: c[3].vec, stroke: outline},
			cornerAt(geom.XY(c[3].x, c[3].y), sill, unseen),
		}
	}
}
