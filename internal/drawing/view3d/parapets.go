package view3d

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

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
