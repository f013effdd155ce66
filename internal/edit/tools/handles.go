package tools

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/overlay"
	"keepwright/internal/edit/snap"
	"keepwright/model"
)

func (t *Toolbox) handleAtPointer() (figure.Handle, bool) {
	f, ok := t.doc.Selected().SoleFigure()
	if !ok {
		return figure.Handle{}, false
	}
	return f.HandleAt(t.pointer.At, t.View.Reach())
}

// paintHandles draws the handles of the one selected figure, and its size while nothing is under way.
func (t *Toolbox) paintHandles(o *overlay.Overlay) {
	const tagRise = 20 // points
	f, ok := t.doc.ShownSelected().SoleFigure()
	if !ok {
		return
	}
	if len(t.doc.ShownSelected().Features()) > 0 && !f.IsRound() {
		o.Guide(f.Corners(), f.Closed) // Smoothed terrain does not pass through its handles.
	}
	for _, h := range f.Handles() {
		o.Handle(h.At, h.Kind == figure.Bow || h.Kind == figure.Side && !f.IsRect())
	}
	if f.Outline != nil && !t.Busy() {
		box := f.Bounds()
		o.TagAbove(geom.XY(box.Centre().X, box.Min.Y), tagRise, figure.Describe(f.Outline, t.doc.Units()))
	}
}

// dragHandle previews a handle at the pointer, or at typed sizes, and describes the result.
func (t *Toolbox) dragHandle(h figure.Handle, sizes []float64) string {
	f, _ := t.doc.Selected().SoleFigure()
	var reading string
	switch {
	case f.IsRound():
		f.Outline = t.dragRound(f.Outline, h, sizes)
	case f.IsRect():
		f.Outline = t.dragRect(f.Bounds(), h, sizes)
	case h.Kind == figure.Bow:
		f, reading = t.dragBow(f, h.Index, sizes)
	case h.Kind == figure.Side:
		f, reading = t.dragSide(f, h, sizes)
	case t.pointer.Shift && f.Outline != nil:
		f = t.dragScale(f, h)
	default:
		f, reading = t.dragCorner(f, h, sizes)
	}
	t.doc.Preview("Resize", reshapingTo(f))
	if reading == "" {
		return figure.Describe(f.Outline, t.doc.Units())
	}
	return reading
}

func reshapingTo(f figure.Figure) document.Change {
	return func(x *document.Edit) error {
		change.SetFigure(x, f)
		return nil
	}
}

// pulled returns how far the pointer has drawn a handle in a direction, in whole steps.
func (t *Toolbox) pulled(h figure.Handle, direction geom.Pt) float64 {
	return snap.Round(t.pointer.At.Sub(h.At).Dot(direction), t.Snapper().Step())
}

func (t *Toolbox) dragRound(o *model.Outline, h figure.Handle, sizes []float64) *model.Outline {
	centre, radius, _ := shape.Round(o)
	diameter := max(t.diameter(centre, sizes), t.Snapper().Step())
	if o.Circle != nil {
		return shape.Circle(centre, diameter)
	}
	back := shape.Back(o)
	if h.Kind == figure.Rim {
		return shape.DShape(centre, back, diameter)
	}
	axis := centre.Sub(back).Unit()
	by := axis.Mul(t.pulled(h, axis))
	if len(sizes) > 0 { // A typed size is the whole length, from front to back.
		by = h.At.Sub(centre).Unit().Mul(sizes[0] - radius - centre.Dist(back))
	}
	if h.Kind == figure.Front {
		return shape.DShape(centre.Add(by), back, 2*radius)
	}
	return shape.DShape(centre, back.Add(by), 2*radius)
}

func (t *Toolbox) dragRect(box geom.Box, h figure.Handle, sizes []float64) *model.Outline {
	corners := box.Ring()
	near, opposite := corners[h.Index], corners[(h.Index+2)%len(corners)]
	to := t.snapPoint(t.pointer.At, nil, t.doc.Selection())
	if len(sizes) > 0 {
		d := h.At.Sub(opposite)
		to = opposite.Add(geom.XY(math.Copysign(sizes[0], d.X), math.Copysign(sizes[len(sizes)-1], d.Y)))
	}
	// A side's handle leaves the other direction as it was. The even sides are the north and the south.
	if h.Kind == figure.Side && h.Index%2 == 0 {
		to.X = near.X
	} else if h.Kind == figure.Side {
		to.Y = near.Y
	}
	return shape.Rect(geom.BoxOf(opposite, to))
}

// dragSide moves one side of a polygon or a path square to itself.
func (t *Toolbox) dragSide(f figure.Figure, h figure.Handle, sizes []float64) (figure.Figure, string) {
	corners := f.Corners()
	start, end := h.Index, (h.Index+1)%len(corners)
	normal := corners[end].Sub(corners[start]).Unit().Perp()
	by := t.pulled(h, normal)
	if len(sizes) > 0 {
		by = math.Copysign(sizes[0], by)
	}
	corners[start] = corners[start].Add(normal.Mul(by))
	corners[end] = corners[end].Add(normal.Mul(by))
	return f.WithCorners(corners), t.doc.Units().Distance(math.Abs(by))
}

// dragScale scales a whole polygon about its centre.
func (t *Toolbox) dragScale(f figure.Figure, h figure.Handle) figure.Figure {
	centre := f.Bounds().Centre()
	size := f.Size()
	step := t.Snapper().Step()
	width := max(snap.Round(size.X*t.pointer.At.Dist(centre)/h.At.Dist(centre), step), step)
	return f.Resized(width, size.Y*width/size.X)
}

// dragCorner moves one corner. Its angle and a typed length are taken from the corner before it.
func (t *Toolbox) dragCorner(f figure.Figure, h figure.Handle, sizes []float64) (figure.Figure, string) {
	corners := f.Corners()
	anchor := corners[1]
	if h.Index > 0 {
		anchor = corners[h.Index-1]
	}
	to := t.snapPoint(t.pointer.At, &anchor, t.doc.Selection())
	if len(sizes) > 0 {
		to = t.towardsPointer(anchor, sizes[0])
	}
	corners[h.Index] = to
	return f.WithCorners(corners), figure.DescribeStretch(anchor, to, t.doc.Units())
}

// toggleCorner removes the corner at a handle, or adds one at a side's handle.
func (t *Toolbox) toggleCorner(h figure.Handle) {
	f, _ := t.doc.Selected().SoleFigure()
	switch h.Kind {
	case figure.Corner:
		t.doc.Run("Remove a corner", reshapingTo(f.WithoutCorner(h.Index)))
	case figure.Side, figure.Bow:
		t.doc.Run("Add a corner", reshapingTo(f.WithCornerAt(h)))
	}
}
