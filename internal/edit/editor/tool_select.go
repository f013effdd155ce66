package editor

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

// selecting picks, moves and reshapes.
type selecting struct {
	drag
	// A press takes a handle, or a thing, or else starts a marquee.
	handle *handle
	thing  *Ref
	// again means that the thing's structure was the whole selection already.
	again bool
	// grip is the point of the thing that snaps while it moves.
	grip    geom.Pt
	reading string
}

func (e *Editor) selectHint() string {
	switch {
	case len(e.selection) == 0:
		return "Click to select, or drag a box. Middle-drag or Space+drag pans; + and - zoom."
	case len(e.selection) == 1 && e.selection[0].Kind == Whole:
		return "Drag a handle to resize, or type a size. Click again for a room or a side; right-click for more."
	}
	return "Drag to move; arrows nudge. Shift+click adds to the selection. Esc cancels."
}

func (s *selecting) busy() bool { return s.down }

func (s *selecting) press(e *Editor) {
	*s = selecting{}
	s.start(e)
	p := e.pointer.At
	if h, ok := e.handleAt(p); ok {
		if s.handle = &h; e.pointer.Double {
			e.toggleCorner(h)
		}
		return
	}
	r, found := e.at(p)
	if !found {
		if !e.pointer.Shift {
			e.selection = nil
		}
		return
	}
	s.thing, s.grip = &r, e.grip(r, p)
	s.again = r.Kind == Whole && len(e.selection) == 1 && e.selection[0].ID == r.ID && !e.selection[0].isItem()
	switch chosen := slices.Contains(e.selection, r); {
	case e.pointer.Shift && chosen:
		e.selection, s.down = slices.DeleteFunc(slices.Clone(e.selection), func(o Ref) bool { return o == r }), false
	case e.pointer.Shift:
		e.selection = append(e.movable(), r)
	case !chosen:
		e.selection = []Ref{r}
	}
}

// movable returns the selection with a room or side taken as its structure.
func (e *Editor) movable() []Ref {
	refs := slices.Clone(e.selection)
	for i, r := range refs {
		if !r.isItem() {
			refs[i] = Ref{ID: r.ID}
		}
	}
	return refs
}

// grip returns the corner or centre nearest to p, preferring those on whole feet.
func (e *Editor) grip(r Ref, p geom.Pt) geom.Pt {
	f, ok := e.figure(e.state, r)
	if !ok {
		return p
	}
	best := e.region(e.state, r).Bounds().Centre()
	if centre, _, round := shape.Round(f.outline); round {
		return centre
	}
	onFeet := func(q geom.Pt) bool { return same(q, geom.XY(math.Round(q.X), math.Round(q.Y))) }
	tidy := f.outline != nil && same(best, e.onGrid(best))
	for _, q := range f.corners() {
		if (onFeet(q) || f.outline == nil) && (!tidy || q.Dist(p) < best.Dist(p)) {
			best, tidy = q, true
		}
	}
	return best
}

func (s *selecting) move(e *Editor) {
	switch {
	case !s.follow(e):
	case s.handle != nil:
		s.reading = e.dragHandle(*s.handle, e.typedSizes())
	case s.thing != nil:
		s.shift(e, s.offset(e))
	}
}

func (s *selecting) offset(e *Editor) geom.Pt {
	by := e.pointer.At.Sub(s.from)
	if e.pointer.Shift && math.Abs(by.X) > math.Abs(by.Y) {
		by.Y = 0
	} else if e.pointer.Shift {
		by.X = 0
	}
	switch s.thing.Kind {
	case Opening:
		return by // it snaps along whichever wall it lands in
	case Fixture:
		step := min(e.step()/2, 2.5)
		return geom.XY(roundTo(by.X, step), roundTo(by.Y, step))
	default:
		return e.snap(s.grip.Add(by), nil, e.selection).Sub(s.grip)
	}
}

func (s *selecting) shift(e *Editor, by geom.Pt) {
	s.reading = humanize.Feet(by.X) + ", " + humanize.Feet(by.Y)
	if s.thing.Kind == Opening {
		s.reading = ""
	}
	e.preview("Move", func(x *edit) error { return e.transform(x, moving(by), s.thing.Kind == Opening) })
}

func (s *selecting) release(e *Editor) {
	switch {
	case !s.down:
	case s.moved && s.handle == nil && s.thing == nil:
		found := e.within(geom.BoxOf(s.from, e.pointer.At))
		e.selection = append(slices.DeleteFunc(e.movable(), func(r Ref) bool { return slices.Contains(found, r) }), found...)
	case s.moved || s.thing == nil || e.pointer.Shift:
	case s.again:
		if r, ok := e.inner(s.thing.ID, s.from); ok {
			e.selection = []Ref{r}
		}
	default:
		e.selection = []Ref{*s.thing}
	}
	e.finish()
	e.snapped = snapped{}
}

func (s *selecting) enter(e *Editor, sizes []float64) {
	switch {
	case len(sizes) == 0:
	case s.handle != nil:
		e.dragHandle(*s.handle, sizes)
	case s.thing != nil:
		s.shift(e, geom.Polar(sizes[0], e.heading(s.from)))
	}
	e.finish()
}

func (s *selecting) paint(e *Editor, o *overlay) string {
	if s.moved && s.handle == nil && s.thing == nil {
		o.pen.Box(geom.BoxOf(s.from, e.pointer.At), draw.Line(o.Selection, 1).On(mapstyle.Alpha(o.Selection, 0.08)))
	}
	return s.reading
}
