package tools

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/overlay"
	"keepwright/internal/edit/snap"
	"keepwright/model"
)

const ringHint = "Drag a rectangle, or click each corner: the first closes it, double-click or Enter ends."

// firstDrag is what a chain makes of a drag from its first corner.
type firstDrag int

const (
	dragAddsCorner firstDrag = iota
	dragDrawsStretch
	dragDrawsBox
)

// pathBuilder makes the edit for a path of two points or more.
type pathBuilder func(t *Toolbox, x *document.Edit, path []model.Point, closed bool) error

// chain is the gesture that draws a path corner by corner. A tool fills in the first three fields.
type chain struct {
	label     string
	build     pathBuilder
	firstDrag firstDrag

	drag
	corners []geom.Pt
	// path is the corners and the pointer, as last shown.
	path   []geom.Pt
	closed bool
}

func chaining(c chain) func() gesture { return func() gesture { return new(c) } }

func (c *chain) busy() bool { return len(c.corners) > 0 }

func (c *chain) last() geom.Pt { return c.corners[len(c.corners)-1] }

func (c *chain) canClose() bool { return len(c.corners) > 2 }

func (c *chain) draggingBox() bool {
	return c.firstDrag == dragDrawsBox && c.down && c.moved && len(c.corners) == 1
}

// next returns where the next corner would go.
func (c *chain) next(t *Toolbox) geom.Pt {
	switch {
	case !c.busy() || c.draggingBox():
		return t.snapPointer()
	case c.canClose() && c.corners[0].Dist(t.pointer.At) < t.View.Reach():
		t.snapped = &snap.Result{At: c.corners[0], Guided: true}
		return c.corners[0]
	}
	return t.snapPoint(t.pointer.At, new(c.last()), nil)
}

func (c *chain) press(t *Toolbox) {
	p := c.next(t)
	if t.pointer.Double && c.busy() && figure.Same(p, c.last()) {
		c.enter(t, nil)
		return
	}
	c.start(t)
	c.add(t, p)
}

func (c *chain) add(t *Toolbox, p geom.Pt) {
	c.show(t, p)
	if c.closed {
		c.end(t)
		return
	}
	c.corners = c.path
}

// end commits the path. One that was refused stays, for Backspace to mend.
func (c *chain) end(t *Toolbox) {
	if t.doc.Complaint() == "" || !c.canClose() {
		t.finish()
	}
}

func (c *chain) move(t *Toolbox) {
	c.follow(t)
	p := c.next(t)
	if !c.busy() {
		return
	}
	if sizes := t.typedSizes(); len(sizes) == 1 {
		p = t.towardsPointer(c.last(), sizes[0])
	}
	c.show(t, p)
}

// show previews the path so far, carried on to p.
func (c *chain) show(t *Toolbox, p geom.Pt) {
	c.path = slices.Clone(c.corners)
	c.closed = c.canClose() && figure.Same(p, c.corners[0])
	box := geom.BoxOf(c.corners...).Join(geom.BoxOf(p))
	switch {
	case c.draggingBox() && min(box.W(), box.H()) > 0:
		c.path = box.Ring()
		c.closed = true
	case !c.closed && (!c.busy() || !figure.Same(p, c.last())):
		c.path = append(c.path, p)
	}
	if len(c.path) < 2 {
		t.doc.DropPreview()
		return
	}
	t.previewNew(c.label, func(x *document.Edit) error { return c.build(t, x, shape.Points(c.path), c.closed) })
}

func (c *chain) release(t *Toolbox) {
	if c.down && c.moved {
		endsHere := len(c.corners) == 1 && c.firstDrag != dragAddsCorner
		c.add(t, c.next(t))
		if endsHere && !c.closed {
			t.finish()
		}
	}
	c.drag = drag{}
}

func (c *chain) enter(t *Toolbox, sizes []float64) {
	switch {
	case len(sizes) == 2 && len(c.corners) == 1 && c.firstDrag == dragDrawsBox:
		c.corners = shape.Corners(boxOutline(t, c.last(), t.pointer.At, sizes))
		c.add(t, c.corners[0])
	case len(sizes) > 0:
		c.drag = drag{}
		c.add(t, t.towardsPointer(c.last(), sizes[0]))
	default:
		c.show(t, c.last())
		c.end(t)
	}
}

func (c *chain) back(t *Toolbox) bool {
	c.corners = c.corners[:len(c.corners)-1]
	c.path = nil
	t.doc.DropPreview()
	c.move(t)
	return true
}

// putDown keeps the corners drawn so far.
func (c *chain) putDown(t *Toolbox) { c.enter(t, nil) }

func (c *chain) paint(t *Toolbox, o *overlay.Overlay) string {
	o.Guide(c.path, c.closed)
	for _, corner := range c.corners {
		o.Handle(corner, true)
	}
	n := len(c.path)
	switch {
	case n < 2:
		return ""
	case c.draggingBox() && c.closed:
		return figure.Describe(&model.Outline{Polygon: shape.Points(c.path)}, t.doc.Units())
	case c.closed:
		return figure.DescribeStretch(c.path[n-1], c.path[0], t.doc.Units())
	}
	return figure.DescribeStretch(c.path[n-2], c.path[n-1], t.doc.Units())
}
