package editor

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// chain draws a path corner by corner.
type chain struct {
	label string
	build func(e *Editor, x *edit, path []model.Point, closed bool) error
	// A first drag may draw a whole rectangle, or a single stretch and end there.
	dragsBox, dragEnds bool

	drag
	points []geom.Pt
	// path is points and the pointer, as last shown.
	path   []geom.Pt
	closed bool
}

func chaining(c chain) func() gesture { return func() gesture { return new(c) } }

func (c *chain) busy() bool { return len(c.points) > 0 }

func (c *chain) next(e *Editor) geom.Pt {
	if len(c.points) == 0 {
		return e.snap(e.pointer.At, nil, nil)
	}
	if len(c.points) > 2 && c.points[0].Dist(e.pointer.At) < e.reach() {
		e.snapped = snapped{c.points[0], "start", true}
		return c.points[0]
	}
	if c.boxing() {
		return e.snap(e.pointer.At, nil, nil)
	}
	return e.snap(e.pointer.At, &c.points[len(c.points)-1], nil)
}

func (c *chain) boxing() bool { return c.dragsBox && c.down && c.moved && len(c.points) == 1 }

func (c *chain) press(e *Editor) {
	p := c.next(e)
	if e.pointer.Double && c.busy() && same(p, c.points[len(c.points)-1]) {
		c.enter(e, nil)
		return
	}
	c.start(e)
	c.add(e, p)
}

func same(a, b geom.Pt) bool { return a.Dist(b) < 0.01 }

func (c *chain) add(e *Editor, p geom.Pt) {
	if c.show(e, p); c.closed {
		c.end(e)
		return
	}
	c.points = c.path
}

// end commits the path. One that was refused stays, for Backspace to mend.
func (c *chain) end(e *Editor) {
	if e.notice == "" || len(c.points) < 3 {
		e.finish()
	}
}

func (c *chain) move(e *Editor) {
	c.follow(e)
	p := c.next(e)
	if !c.busy() {
		return
	}
	if last, sizes := c.points[len(c.points)-1], e.typedSizes(); len(sizes) == 1 {
		p = last.Add(geom.Polar(sizes[0], e.heading(last)))
	}
	c.show(e, p)
}

// show previews the path so far, carried on to p.
func (c *chain) show(e *Editor, p geom.Pt) {
	c.path, c.closed = slices.Clone(c.points), len(c.points) > 2 && same(p, c.points[0])
	switch box := geom.BoxOf(append(c.path, p)...); {
	case c.boxing() && min(box.W(), box.H()) > 0:
		c.path, c.closed = box.Ring(), true
	case !c.closed && (len(c.path) == 0 || !same(p, c.path[len(c.path)-1])):
		c.path = append(c.path, p)
	}
	if len(c.path) < 2 {
		e.dropPreview()
		return
	}
	e.preview(c.label, func(x *edit) error {
		x.selection = nil
		return c.build(e, x, shape.Points(c.path), c.closed)
	})
}

func (c *chain) release(e *Editor) {
	if c.down && c.moved {
		first := len(c.points) == 1
		c.add(e, c.next(e))
		if first && (c.dragEnds || c.dragsBox) && !c.closed {
			e.finish()
		}
	}
	c.drag = drag{}
}

func (c *chain) enter(e *Editor, sizes []float64) {
	last := c.points[len(c.points)-1]
	switch {
	case len(sizes) == 2 && len(c.points) == 1 && c.dragsBox:
		c.points = shape.Corners(boxOutline(e, last, e.pointer.At, sizes))
		c.add(e, c.points[0])
	case len(sizes) > 0:
		c.drag = drag{}
		c.add(e, last.Add(geom.Polar(sizes[0], e.heading(last))))
	default:
		c.show(e, last)
		c.end(e)
	}
}

func (c *chain) back(e *Editor) {
	c.points, c.path, e.draft, e.notice = c.points[:len(c.points)-1], nil, nil, ""
	c.move(e)
}

func (c *chain) paint(_ *Editor, o *overlay) string {
	o.guide(c.path, c.closed)
	for _, p := range c.points {
		o.handle(p, true)
	}
	n := len(c.path)
	switch {
	case n < 2:
		return ""
	case c.boxing() && c.closed:
		return describe(&model.Outline{Polygon: shape.Points(c.path)})
	case c.closed:
		return describeStretch(c.path[n-1], c.path[0])
	}
	return describeStretch(c.path[n-2], c.path[n-1])
}

// describeStretch gives a length, with its angle unless it is upright.
func describeStretch(a, b geom.Pt) string {
	text := humanize.Feet(a.Dist(b))
	if degrees := math.Mod(360-b.Sub(a).Angle()*180/math.Pi, 180); math.Abs(math.Remainder(degrees, 90)) > 0.05 {
		text += " at " + humanize.Rounded(degrees, 1) + "°"
	}
	return text
}
