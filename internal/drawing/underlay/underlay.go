// Package underlay decodes the pictures of tracings and lays them on the plan. Only the window uses it, so no print or
// export can show a tracing.
package underlay

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/draw"
	"keepwright/model"
)

// storedAxes gives, for each EXIF orientation, the directions in which a file's rows and columns run once the picture
// is the right way up.
var storedAxes = map[int]struct{ across, down geom.Pt }{
	1: {across: geom.XY(1, 0), down: geom.XY(0, 1)},
	2: {across: geom.XY(-1, 0), down: geom.XY(0, 1)},
	3: {across: geom.XY(-1, 0), down: geom.XY(0, -1)},
	4: {across: geom.XY(1, 0), down: geom.XY(0, -1)},
	5: {across: geom.XY(0, 1), down: geom.XY(1, 0)},
	6: {across: geom.XY(0, 1), down: geom.XY(-1, 0)},
	7: {across: geom.XY(0, -1), down: geom.XY(-1, 0)},
	8: {across: geom.XY(0, -1), down: geom.XY(1, 0)},
}

// turned returns a direction in the upright picture as it lies on the plan.
func turned(t model.Tracing, v geom.Pt) geom.Pt {
	right := geom.Polar(1, t.Angle.Float()*math.Pi/180)
	return right.Mul(v.X).Add(right.Perp().Mul(v.Y))
}

// Frame returns a tracing's corners in feet, clockwise from the picture's top left.
func Frame(t model.Tracing) geom.Ring {
	half := geom.XY(t.Width.Feet(), t.Depth().Feet()).Mul(0.5)
	corners := geom.Box{Min: half.Mul(-1), Max: half}.Ring()
	for i, corner := range corners {
		corners[i] = shape.Pt(t.At).Add(turned(t, corner))
	}
	return corners
}

// Bounds returns the box around some tracings, in feet.
func Bounds(tracings []model.Tracing) geom.Box {
	box := geom.NoBox()
	for _, t := range tracings {
		box = box.Join(geom.BoxOf(Frame(t)...))
	}
	return box
}

// Draw lays a tracing on the plan, with a pen that works in feet. density is pixels per point.
func Draw(pen draw.Pen, t model.Tracing, copies *Copies, density float64) {
	feetPerPixel := t.Width.Feet() / float64(t.Image.Size().X)
	pixels, reduction := copies.nearest(feetPerPixel * pen.Scale * density)
	step := feetPerPixel * float64(reduction)
	axes := storedAxes[t.Image.Orientation()]
	diagonal := axes.across.Add(axes.down)
	toFirstPixel := geom.XY(diagonal.X*t.Width.Feet(), diagonal.Y*t.Depth().Feet()).Mul(-0.5)
	pen.Picture(draw.Picture{
		Pixels:  pixels,
		Corner:  shape.Pt(t.At).Add(turned(t, toFirstPixel)),
		Across:  turned(t, axes.across).Mul(step),
		Down:    turned(t, axes.down).Mul(step),
		Opacity: float64(t.Opacity) / 100,
	})
}
