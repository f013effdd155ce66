package editor

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// figure is the editable shape of a structure or an interior wall: an outline, or a path.
type figure struct {
	outline *model.Outline
	path    []geom.Pt
	closed  bool
}

type handleKind int

const (
	cornerHandle handleKind = iota
	sideHandle
	rimHandle
	frontHandle
	backHandle
)

type handle struct {
	at    geom.Pt
	kind  handleKind
	index int
}

// story returns the index of a structure's story that is nearest to the level shown.
func (e *Editor) story(s *model.Structure) int {
	top := s.Base
	for i := range s.Stories {
		if top += s.Stories[i].Height; top > e.level {
			return i
		}
	}
	return len(s.Stories) - 1
}

func (e *Editor) figure(state State, r Ref) (figure, bool) {
	if r.Kind != Whole && r.Kind != Partition {
		return figure{}, false
	}
	s := state.Design.Structure(r.ID)
	switch {
	case r.Kind == Partition:
		return figure{path: shape.Pts(shape.Contents(s, r.Layer).Partitions[r.Index].Path)}, true
	case s.Outline == nil:
		return figure{path: shape.Pts(s.Path), closed: s.Closed}, true
	case s.Type == model.Excavation:
		return figure{outline: s.Outline, closed: true}, true
	}
	return figure{outline: shape.StoryOutline(s, e.story(s)), closed: true}, true
}

// soleFigure returns the shape of the selection if that is one thing.
func (e *Editor) soleFigure(state State, selection []Ref) (figure, bool) {
	if len(selection) != 1 {
		return figure{}, false
	}
	return e.figure(state, selection[0])
}

// setFigure reshapes the one selected thing. A story that is stepped back
// changes together with the others of its shape.
func (e *Editor) setFigure(x *edit, f figure) error {
	r := e.selection[0]
	if r.Kind == Partition {
		x.contents(r).Partitions[r.Index].Path = shape.Points(f.path)
		return nil
	}
	s := x.reshape(r.ID)
	switch {
	case f.outline == nil:
		s.Path = shape.Points(f.path)
	case s.Type == model.Excavation || s.Stories[e.story(s)].Outline == nil:
		s.Outline = f.outline
	default:
		old := s.Stories[e.story(s)].Outline
		for i := range s.Stories {
			if reflect.DeepEqual(s.Stories[i].Outline, old) {
				s.Stories[i].Outline = f.outline
			}
		}
	}
	return nil
}

func (f figure) corners() []geom.Pt {
	if f.outline != nil {
		return shape.Corners(f.outline)
	}
	return slices.Clone(f.path)
}

// withCorners returns the figure through other corners; a rectangle becomes a polygon.
func (f figure) withCorners(corners []geom.Pt) figure {
	if f.outline != nil {
		return figure{outline: &model.Outline{Polygon: shape.Points(corners)}, closed: true}
	}
	return figure{path: corners, closed: f.closed}
}

func (f figure) isRect() bool { return f.outline != nil && f.outline.Rect != nil }

func (f figure) bounds() geom.Box {
	if centre, radius, round := shape.Round(f.outline); round {
		return geom.BoxOf(centre).Grow(radius).Join(geom.BoxOf(f.corners()...))
	}
	return geom.BoxOf(f.corners()...)
}

// tilted reports whether the figure is a rectangle that has been turned off the grid.
func (f figure) tilted() bool {
	c := f.corners()
	return f.outline != nil && len(f.outline.Polygon) == 4 && same(c[0].Lerp(c[2], 0.5), c[1].Lerp(c[3], 0.5)) &&
		math.Abs(c[0].Dist(c[2])-c[1].Dist(c[3])) < 0.01 && c[0].X != c[1].X && c[0].Y != c[1].Y
}

// size returns the figure's width and depth: along its own sides if it is tilted.
func (f figure) size() geom.Pt {
	if c := f.corners(); f.tilted() {
		return geom.XY(c[0].Dist(c[1]), c[1].Dist(c[2]))
	}
	return geom.XY(f.bounds().W(), f.bounds().H())
}

func (f figure) handles() []handle {
	var all []handle
	centre, radius, round := shape.Round(f.outline)
	switch {
	case round && f.outline.Circle != nil:
		for _, p := range geom.Arc(centre, radius, 0, 2*math.Pi, 4)[1:] {
			all = append(all, handle{at: p, kind: rimHandle})
		}
	case round:
		back := shape.Back(f.outline)
		all = []handle{
			{at: f.corners()[0], kind: rimHandle}, {at: f.corners()[3], kind: rimHandle}, {at: back, kind: backHandle},
			{at: centre.Add(centre.Sub(back).Unit().Mul(radius)), kind: frontHandle},
		}
	default:
		for i, p := range f.corners() {
			all = append(all, handle{p, cornerHandle, i})
		}
		for i, side := range geom.Segments(f.corners(), f.closed) {
			if len(f.corners()) > 2 {
				all = append(all, handle{side.At(0.5), sideHandle, i})
			}
		}
	}
	return all
}

func (e *Editor) handleAt(p geom.Pt) (handle, bool) {
	f, ok := e.soleFigure(e.state, e.selection)
	// On a thing this small, handles would leave nothing to move it by.
	if !ok || max(f.bounds().W(), f.bounds().H()) < 3*e.reach() {
		return handle{}, false
	}
	h := slices.MinFunc(f.handles(), func(a, b handle) int { return cmp.Compare(a.at.Dist(p), b.at.Dist(p)) })
	return h, h.at.Dist(p) <= e.reach()
}

// dragHandle previews a handle at the pointer, or at typed sizes, and describes the result.
func (e *Editor) dragHandle(h handle, sizes []float64) string {
	f, _ := e.soleFigure(e.state, e.selection)
	var reading string
	if _, _, round := shape.Round(f.outline); round {
		f.outline = e.dragRound(f.outline, h, sizes)
	} else if f.isRect() {
		f.outline = e.dragRect(f.bounds(), h, sizes)
	} else {
		f, reading = e.dragPath(f, h, sizes)
	}
	e.preview("Resize", func(x *edit) error { return e.setFigure(x, f) })
	if reading == "" && f.outline != nil {
		return describe(f.outline)
	}
	return reading
}

func (e *Editor) dragRound(o *model.Outline, h handle, sizes []float64) *model.Outline {
	centre, radius, _ := shape.Round(o)
	if o.Circle != nil {
		return shape.Circle(centre, max(e.diameter(centre, sizes), e.step()))
	}
	back := shape.Back(o)
	axis := centre.Sub(back).Unit()
	by := axis.Mul(roundTo(e.pointer.At.Sub(h.at).Dot(axis), e.step()))
	if h.kind == rimHandle {
		return shape.DShape(centre, back, max(e.diameter(centre, sizes), e.step()))
	}
	if len(sizes) > 0 { // the whole length
		by = h.at.Sub(centre).Unit().Mul(sizes[0] - radius - centre.Dist(back))
	}
	if h.kind == frontHandle {
		return shape.DShape(centre.Add(by), back, 2*radius)
	}
	return shape.DShape(centre, back.Add(by), 2*radius)
}

func (e *Editor) dragRect(box geom.Box, h handle, sizes []float64) *model.Outline {
	to, fixed := e.snap(e.pointer.At, nil, e.selection), box.Ring()[(h.index+2)%4]
	if len(sizes) > 0 {
		d := h.at.Sub(fixed)
		to = fixed.Add(geom.XY(math.Copysign(sizes[0], d.X), math.Copysign(sizes[len(sizes)-1], d.Y)))
	}
	// A side's handle leaves the other direction as it was.
	if near := box.Ring()[h.index]; h.kind == sideHandle && h.index%2 == 0 {
		to.X = near.X
	} else if h.kind == sideHandle {
		to.Y = near.Y
	}
	return shape.Rect(geom.BoxOf(fixed, to))
}

func (e *Editor) dragPath(f figure, h handle, sizes []float64) (figure, string) {
	corners := f.corners()
	i, j := h.index, (h.index+1)%len(corners)
	if h.kind == sideHandle {
		normal := corners[j].Sub(corners[i]).Unit().Perp()
		by := roundTo(e.pointer.At.Sub(h.at).Dot(normal), e.step())
		if len(sizes) > 0 {
			by = math.Copysign(sizes[0], by)
		}
		corners[i], corners[j] = corners[i].Add(normal.Mul(by)), corners[j].Add(normal.Mul(by))
		return f.withCorners(corners), describeStretch(geom.Pt{}, geom.XY(by, 0))
	}
	if e.pointer.Shift && f.outline != nil { // scale the whole polygon
		box := f.bounds()
		width := max(roundTo(f.size().X*e.pointer.At.Dist(box.Centre())/h.at.Dist(box.Centre()), e.step()), e.step())
		return f.resized([]float64{width, f.size().Y * width / f.size().X}), ""
	}
	anchor := corners[max(i-1, 0)]
	if i == 0 {
		anchor = corners[1]
	}
	corners[i] = e.snap(e.pointer.At, &anchor, e.selection)
	if len(sizes) > 0 {
		corners[i] = anchor.Add(geom.Polar(sizes[0], e.heading(anchor)))
	}
	return f.withCorners(corners), describeStretch(anchor, corners[i])
}

// resized returns the figure at a width and depth. One size is a diameter, the
// length of a single stretch, or a width with the depth in proportion.
func (f figure) resized(sizes []float64) figure {
	centre, _, round := shape.Round(f.outline)
	box, corners := f.bounds(), f.corners()
	switch {
	case round && f.outline.Circle != nil:
		return figure{outline: shape.Circle(centre, sizes[0])}
	case round:
		return figure{outline: shape.DShape(centre, shape.Back(f.outline), sizes[0])}
	case f.isRect():
		return figure{outline: shape.Rect(geom.Rect(box.Min.X, box.Min.Y, sizes[0], sizes[len(sizes)-1]))}
	case f.tilted():
		at, across, down := corners[0], corners[1].Sub(corners[0]).Unit().Mul(sizes[0]), corners[3].Sub(corners[0]).Unit().Mul(sizes[len(sizes)-1])
		return f.withCorners([]geom.Pt{at, at.Add(across), at.Add(across).Add(down), at.Add(down)})
	case len(corners) == 2:
		return f.withCorners([]geom.Pt{corners[0], corners[0].Add(corners[1].Sub(corners[0]).Unit().Mul(sizes[0]))})
	}
	scale := geom.XY(1, 1).Mul(sizes[0] / cmp.Or(box.W(), box.H()))
	if len(sizes) == 2 {
		scale.Y = sizes[1] / max(box.H(), geom.Eps)
	}
	for i, p := range corners {
		p = p.Sub(box.Centre())
		corners[i] = box.Centre().Add(geom.XY(p.X*scale.X, p.Y*scale.Y))
	}
	return f.withCorners(corners)
}

func (e *Editor) resize(sizes []float64) error {
	return e.apply("Resize", func(x *edit) error {
		f, ok := e.soleFigure(e.state, e.selection)
		if !ok {
			return errors.New("to type a size, start drawing or select one structure")
		}
		return e.setFigure(x, f.resized(sizes))
	})
}

// toggleCorner removes the corner at a handle, or adds one at a side's handle.
func (e *Editor) toggleCorner(h handle) {
	f, _ := e.soleFigure(e.state, e.selection)
	switch h.kind {
	case cornerHandle:
		e.run("Remove a corner", func(x *edit) error {
			return e.setFigure(x, f.withCorners(slices.Delete(f.corners(), h.index, h.index+1)))
		})
	case sideHandle:
		e.run("Add a corner", func(x *edit) error { return e.setFigure(x, f.withCorners(slices.Insert(f.corners(), h.index+1, h.at))) })
	default:
	}
}
