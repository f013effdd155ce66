package editor

import (
	"errors"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// grounds returns the selected fixtures in the open that stay in the open, each
// on its own level: those that travel with structures, or with fixtures of other levels.
func (e *Editor) grounds() []Ref {
	var refs []Ref
	together := len(e.selected()) > 0
	for _, r := range e.selection {
		if r.ID == "" {
			refs = append(refs, r)
			together = together || e.state.Design.Fixtures[r.Index].Level != e.level
		}
	}
	if !together {
		return nil
	}
	return refs
}

// loose returns the selected items that go into whatever they land on, and the
// openings in the interior walls among them.
func (e *Editor) loose() []Ref {
	carried := idsOf(e.travellers())
	carried[""] = len(e.grounds()) > 0
	var refs []Ref
	for _, r := range e.selection {
		if !r.isItem() || carried[r.ID] {
			continue
		}
		refs = append(refs, r)
		if r.Kind != Partition {
			continue
		}
		for i, o := range e.state.Survey.Structure(r.ID).Floor(r.Layer).Openings {
			if door := (Ref{ID: r.ID, Kind: Opening, Layer: r.Layer, Index: i}); o.Seat.Partition == r.Index && !o.Stray && !slices.Contains(e.selection, door) {
				refs = append(refs, door)
			}
		}
	}
	return refs
}

// gather copies items.
func gather(d *model.Design, refs []Ref) (items model.Contents) {
	for _, r := range refs {
		if r.Kind == Fixture {
			items.Fixtures = append(items.Fixtures, fixtures(d, r)[r.Index])
			continue
		}
		if c := shape.Contents(d.Structure(r.ID), r.Layer); r.Kind == Opening {
			items.Openings = append(items.Openings, c.Openings[r.Index])
		} else {
			items.Partitions = append(items.Partitions, c.Partitions[r.Index])
		}
	}
	return items
}

// remove deletes items, and drops every item from the selection.
func (x *edit) remove(refs []Ref) {
	// Last first, so that the other indexes hold.
	for _, r := range slices.SortedFunc(slices.Values(refs), func(a, b Ref) int { return b.Index - a.Index }) {
		if r.ID == "" {
			x.Fixtures = slices.Delete(x.Fixtures, r.Index, r.Index+1)
			continue
		}
		switch c := x.contents(r); r.Kind {
		case Opening:
			c.Openings = slices.Delete(c.Openings, r.Index, r.Index+1)
		case Partition:
			c.Partitions = slices.Delete(c.Partitions, r.Index, r.Index+1)
		default:
			c.Fixtures = slices.Delete(c.Fixtures, r.Index, r.Index+1)
		}
	}
	x.selection = slices.DeleteFunc(x.selection, Ref.isItem)
}

// drop puts items on the level shown, each in whatever it lands on, and
// selects them. With snap, openings snap along their wall.
func (e *Editor) drop(x *edit, items model.Contents, snap bool) error {
	for _, p := range items.Partitions {
		if err := x.dropPartition(p); err != nil {
			return err
		}
	}
	for _, o := range items.Openings {
		if err := e.dropOpening(x, o, snap); err != nil {
			return err
		}
	}
	for _, f := range items.Fixtures {
		x.dropFixture(f)
	}
	return nil
}

// hosts returns the structures near a box that an item may be dropped into.
func (x *edit) hosts(box geom.Box) []shown {
	return slices.DeleteFunc(around(x.survey, x.level, box), func(s shown) bool { return x.leaving[s.Source.ID] })
}

func (x *edit) dropPartition(p model.Partition) error {
	path := shape.Pts(p.Path)
	var host shown
	longest := 0.0
	for _, s := range x.hosts(geom.BoxOf(path...)) {
		if s.floor == nil || s.OpenToSky() {
			continue
		}
		length := 0.0
		for _, seg := range geom.Segments(path, false) {
			for _, part := range s.floor.Region.Inside(seg) {
				length += part.Len()
			}
		}
		if length > longest {
			host, longest = s, length
		}
	}
	if longest == 0 {
		return errors.New("an interior wall must cross a floor on this level")
	}
	c := x.contents(host.ref(Partition, 0))
	x.selection = append(x.selection, host.ref(Partition, len(c.Partitions)))
	c.Partitions = append(c.Partitions, p)
	return nil
}

func (x *edit) dropFixture(f model.Fixture) {
	at := shape.Pt(f.At)
	for _, s := range x.hosts(geom.BoxOf(at)) {
		if (s.floor != nil || s.onTop()) && s.shell.Occupied.Has(at) {
			f.Level = 0
			c := x.contents(s.ref(Fixture, 0))
			x.selection = append(x.selection, s.ref(Fixture, len(c.Fixtures)))
			c.Fixtures = append(c.Fixtures, f)
			return
		}
	}
	if x.level == takeoff.Sky {
		x.level = 0
	}
	f.Level = x.level
	x.selection = append(x.selection, Ref{Kind: Fixture, Index: len(x.Fixtures)})
	x.Fixtures = append(x.Fixtures, f)
}

func (e *Editor) dropOpening(x *edit, o model.Opening, snap bool) error {
	at, width := shape.Pt(o.At), o.Width.Feet()
	var host shown
	var seat shape.Seat
	least := max(2.5*e.reach(), 3)
	for _, s := range x.hosts(geom.BoxOf(at).Grow(least)) {
		if s.floor == nil || s.OpenToSky() {
			continue
		}
		partitions := shape.Contents(x.Structure(s.Source.ID), s.layer).Partitions
		found, gap, ok := shape.FindSeat(s.shell.Sides, partitions, at, width)
		if !ok || gap >= least || !s.stands(found) {
			continue
		}
		if snap {
			if tidy, _, _ := shape.FindSeat(s.shell.Sides, partitions, e.alongWall(found), width); s.stands(tidy) {
				found = tidy
			}
		}
		host, seat, least = s, found, gap
	}
	if host.Structure == nil {
		return errors.New("there is no wall here on this level to hold it")
	}
	o.At = shape.Point(seat.At)
	c := x.contents(host.ref(Opening, 0))
	for _, other := range c.Openings {
		if shape.Pt(other.At).Dist(seat.At) >= (width+other.Width.Feet())/2-geom.Eps {
			continue
		}
		if !shareArchway(o.Type, other.Type) {
			return errors.New("another opening is in the way")
		}
		if o.At = other.At; inArchway(o.Type) {
			o.Width = other.Width
		}
	}
	for _, m := range x.survey.Structures {
		if o.Type == model.Drawbridge && snap && m.OpenToSky() {
			o.Height = max(o.Height, spanOfWater(m.Last().Inside, seat))
		}
	}
	x.selection = append(x.selection, host.ref(Opening, len(c.Openings)))
	c.Openings = append(c.Openings, o)
	return nil
}

func inArchway(t model.OpeningType) bool {
	return t == model.Gate || t == model.Portcullis || t == model.Drawbridge
}

// shareArchway reports whether two openings may stand in one place: anything
// in an entrance, or a gate with a portcullis and a drawbridge.
func shareArchway(a, b model.OpeningType) bool {
	return a != b && (a == model.Entrance || b == model.Entrance || inArchway(a) && inArchway(b))
}

// spanOfWater returns how long a drawbridge must be to cross a moat just outside its wall, or 0.
func spanOfWater(water geom.Region, seat shape.Seat) model.Length {
	const longest = 50
	way := geom.Seg{A: seat.Local(0, seat.Thickness/2), B: seat.Local(0, seat.Thickness/2+longest)}
	if over := water.Inside(way); len(over) > 0 && !same(over[0].B, way.B) {
		return model.Feet(math.Ceil(over[0].B.Dist(way.A)) + 1)
	}
	return 0
}

// bridge lengthens the drawbridges that a new moat or ditch would leave short.
func (x *edit) bridge(water geom.Region) {
	for _, m := range x.survey.Structures {
		if len(m.Stories) == 0 {
			continue
		}
		for i, o := range m.Stories[0].Floor.Openings {
			if o.Type == model.Drawbridge && !o.Stray && spanOfWater(water, o.Seat) > o.Height {
				x.opening(Ref{ID: m.Source.ID, Index: i}).Height = spanOfWater(water, o.Seat)
			}
		}
	}
}

// stands reports whether a seat is in wall that no other structure has taken.
func (s shown) stands(seat shape.Seat) bool {
	if seat.Side < 0 {
		return s.floor.Region.Near(seat.At, 0.5)
	}
	return s.layer < 0 || slices.ContainsFunc(s.Stories[s.layer].Walls, func(w takeoff.Wall) bool { return w.Bands[0].Remains.Has(seat.At) })
}

// alongWall snaps a seat to half grid steps, or on a round wall to 15 degrees.
func (e *Editor) alongWall(seat shape.Seat) geom.Pt {
	if !e.snapping() {
		return seat.At
	}
	if r := seat.Radius - seat.Thickness/2; seat.Radius > 0 {
		return seat.At.Sub(seat.Out.Mul(r)).Add(geom.Polar(r, roundTo(seat.Out.Angle(), angleStep)))
	}
	along := seat.Out.Perp()
	position := seat.At.Dot(along)
	return seat.At.Add(along.Mul(roundTo(position, min(e.Grid/2, 2.5)) - position))
}
