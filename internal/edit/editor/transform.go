package editor

import (
	"errors"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// motion is a move, a turn or a mirroring of the plan.
type motion func(geom.Pt) geom.Pt

func moving(by geom.Pt) motion { return func(p geom.Pt) geom.Pt { return p.Add(by) } }

func (m motion) vector(v geom.Pt) geom.Pt { return m(v).Sub(m(geom.Pt{})) }

func (m motion) point(p model.Point) model.Point { return shape.Point(m(shape.Pt(p))) }

// path reverses a mirrored path, so that its left side is still its left side.
func (m motion) path(path []model.Point) []model.Point {
	var moved []model.Point
	for _, p := range path {
		moved = append(moved, m.point(p))
	}
	if m.vector(geom.XY(1, 0)).Cross(m.vector(geom.XY(0, 1))) < 0 {
		slices.Reverse(moved)
	}
	return moved
}

func (m motion) outline(o *model.Outline) *model.Outline {
	centre, radius, round := shape.Round(o)
	switch right := m.vector(geom.XY(1, 0)); {
	case o == nil:
		return nil
	case round && o.Circle != nil:
		return shape.Circle(m(centre), 2*radius)
	case round:
		return shape.DShape(m(centre), m(shape.Back(o)), 2*radius)
	case o.Rect != nil && math.Abs(right.X*right.Y) < geom.Eps:
		corners := shape.Corners(o)
		return shape.Rect(geom.BoxOf(m(corners[0]), m(corners[2])))
	}
	return &model.Outline{Polygon: m.path(shape.Points(shape.Corners(o)))}
}

func (m motion) contents(c model.Contents) model.Contents {
	c = model.Contents{
		Openings: slices.Clone(c.Openings), Partitions: slices.Clone(c.Partitions),
		Fixtures: slices.Clone(c.Fixtures), Rooms: slices.Clone(c.Rooms),
	}
	for i, o := range c.Openings {
		c.Openings[i].At = m.point(o.At)
	}
	for i, p := range c.Partitions {
		c.Partitions[i].Path = m.path(p.Path)
	}
	for i, f := range c.Fixtures {
		c.Fixtures[i].At = m.point(f.At)
		if f.Type != model.Label { // labels stay readable
			up := m.vector(geom.Polar(1, (f.Angle.Float()-90)*math.Pi/180))
			c.Fixtures[i].Angle = degrees(up.Angle()*180/math.Pi + 90)
		}
	}
	for i, r := range c.Rooms {
		c.Rooms[i].At = m.point(r.At)
	}
	return c
}

// structure moves a structure with all that is in it.
func (m motion) structure(s *model.Structure) {
	s.Outline, s.Path = m.outline(s.Outline), m.path(s.Path)
	for i := range s.Stories {
		story := &s.Stories[i]
		story.Outline = m.outline(story.Outline)
		for j, side := range story.Sides {
			story.Sides[j].At = m.point(side.At)
		}
	}
	for _, layer := range shape.Layers(s) {
		c := shape.Contents(s, layer)
		*c = m.contents(*c)
	}
}

// travellers returns the selected structures and the turrets on them, in design order.
func (e *Editor) travellers() []*model.Structure {
	going := map[*model.Structure]bool{}
	for queue := e.selected(); len(queue) > 0; queue = queue[1:] {
		going[queue[0].Source] = true
		for _, rider := range riders(queue[0]) {
			queue = append(queue, e.state.Survey.Structure(rider.ID))
		}
	}
	return slices.DeleteFunc(slices.Clone(e.state.Design.Structures), func(s *model.Structure) bool { return !going[s] })
}

func idsOf(structures []*model.Structure) map[string]bool {
	ids := make(map[string]bool, len(structures))
	for _, s := range structures {
		ids[s.ID] = true
	}
	return ids
}

var errNoSelection = errors.New("select something first")

// transform moves the selection. With snap, openings snap along their wall.
func (e *Editor) transform(x *edit, m motion, snap bool) error {
	if len(e.selection) == 0 {
		return errNoSelection
	}
	travellers := e.travellers()
	x.leaving = idsOf(travellers)
	x.selection = e.movable()
	loose := e.loose()
	items := m.contents(gather(x.Design, loose))
	x.remove(loose)
	if err := e.drop(x, items, snap); err != nil {
		return err
	}
	for _, s := range travellers {
		m.structure(x.structure(s.ID))
	}
	grounds := e.grounds()
	for i, f := range m.contents(gather(x.Design, grounds)).Fixtures {
		x.Fixtures[grounds[i].Index] = f
	}
	x.selection = append(x.selection, grounds...)
	return nil
}

// Nudge moves the selection by grid steps, or by feet if fine.
func (e *Editor) Nudge(steps geom.Pt, fine bool) {
	size := e.Grid
	if fine || !e.Snap {
		size = 1
	}
	e.run("Nudge", func(x *edit) error { return e.transform(x, moving(steps.Mul(size)), false) })
}

// Rotate turns the selection clockwise about its centre.
func (e *Editor) Rotate(degrees float64) {
	refs := e.movable()
	about, right := e.bounds(refs).Centre(), geom.Polar(1, degrees*math.Pi/180)
	if math.Mod(degrees, 90) == 0 {
		right = geom.XY(math.Round(right.X), math.Round(right.Y))
		// Turning about a grid point or the middle of a square keeps corners on the grid.
		middle := geom.XY(e.Grid/2, e.Grid/2)
		if e.Snap && len(e.selected()) > 0 && !same(about, e.onGrid(about.Sub(middle)).Add(middle)) {
			about = e.onGrid(about)
		}
	}
	e.run("Rotate", func(x *edit) error {
		return e.transform(x, func(p geom.Pt) geom.Pt {
			p = p.Sub(about)
			return about.Add(right.Mul(p.X)).Add(right.Perp().Mul(p.Y))
		}, false)
	})
}

// Mirror flips the selection left to right, or else top to bottom.
func (e *Editor) Mirror(leftToRight bool) {
	about := e.bounds(e.movable()).Centre()
	e.run("Mirror", func(x *edit) error {
		return e.transform(x, func(p geom.Pt) geom.Pt {
			if leftToRight {
				return geom.XY(2*about.X-p.X, p.Y)
			}
			return geom.XY(p.X, 2*about.Y-p.Y)
		}, false)
	})
}

// BringToFront makes the selected structures cut all others.
func (e *Editor) BringToFront() { e.reorder("Bring to front", true) }

// SendToBack lets all other structures cut the selected ones.
func (e *Editor) SendToBack() { e.reorder("Send to back", false) }

func (e *Editor) reorder(label string, front bool) {
	e.run(label, func(x *edit) error {
		moved := e.travellers()
		if len(moved) == 0 {
			return errors.New("select a structure first")
		}
		rest := slices.DeleteFunc(x.Structures, func(s *model.Structure) bool { return slices.Contains(moved, s) })
		if x.Structures = slices.Concat(moved, rest); front {
			x.Structures = slices.Concat(rest, moved)
		}
		x.selection = e.movable()
		return nil
	})
}
