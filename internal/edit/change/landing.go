package change

import (
	"errors"
	"math"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/internal/edit/snap"
	"keepwright/model"
)

// Landing says how items find their place on the level shown.
type Landing struct {
	// Snapper gives the pointer's reach, and the steps along a wall.
	Snapper snap.Snapper
	// ByHand means that the pointer places an opening, so that it snaps along its wall and a drawbridge spans its moat.
	ByHand bool

	// leaving holds the IDs of structures that are being moved from where the survey has them.
	leaving map[string]bool
}

// Drop puts items on the level shown, each in whatever it lands on, and selects them.
func (l Landing) Drop(x *document.Edit, items model.Contents) error {
	for _, p := range items.Partitions {
		if err := l.partition(x, p); err != nil {
			return err
		}
	}
	for _, o := range items.Openings {
		if err := l.opening(x, o); err != nil {
			return err
		}
	}
	for _, f := range items.Fixtures {
		l.fixture(x, f)
	}
	return nil
}

// hosts returns the structures near a box that an item may be dropped into.
func (l Landing) hosts(x *document.Edit, box geom.Box) []selection.Shown {
	near := selection.Around(x.Before.Foreground().Survey, x.Level, box)
	return slices.DeleteFunc(near, func(s selection.Shown) bool { return l.leaving[s.Source.ID] })
}

// partition puts an interior wall on the floor that holds most of it.
func (l Landing) partition(x *document.Edit, p model.Partition) error {
	path := shape.Pts(p.Path)
	var host selection.Shown
	longest := 0.0
	for _, s := range l.hosts(x, geom.BoxOf(path...)) {
		if s.Floor == nil || s.OpenToSky() {
			continue
		}
		length := 0.0
		for _, stretch := range geom.Segments(path, false) {
			for _, inside := range s.Floor.Region.Inside(stretch) {
				length += inside.Len()
			}
		}
		if length > longest {
			host = s
			longest = length
		}
	}
	if longest == 0 {
		return errors.New("an interior wall must cross a floor on this level")
	}
	contents := x.Contents(host.Ref(selection.Partition, 0))
	x.Select(host.Ref(selection.Partition, len(contents.Partitions)))
	contents.Partitions = append(contents.Partitions, p)
	return nil
}

// fixture puts a fixture on the floor or roof under it, or else in the open.
func (l Landing) fixture(x *document.Edit, f model.Fixture) {
	f.Arranged = false // What the user has moved or copied is not for Furnish to replace.
	at := shape.Pt(f.At)
	for _, host := range l.hosts(x, geom.BoxOf(at)) {
		if (host.Floor != nil || host.OnTop()) && host.Shell.Occupied.Has(at) {
			f.Level = 0
			contents := x.Contents(host.Ref(selection.Fixture, 0))
			x.Select(host.Ref(selection.Fixture, len(contents.Fixtures)))
			contents.Fixtures = append(contents.Fixtures, f)
			return
		}
	}
	if x.Level == takeoff.Sky {
		x.Level = 0
	}
	f.Level = x.Level
	if shape.LeadsUp(f) && f.Level >= 0 {
		f.Level = 0 // An outside stair stands on the ground, from whichever story it is drawn.
		if l.ByHand {
			addDoorAtHead(x, f)
		}
	}
	x.Select(selection.Ref{Kind: selection.Fixture, Index: len(x.Fixtures)})
	x.Fixtures = append(x.Fixtures, f)
}

// opening puts an opening in the nearest wall.
func (l Landing) opening(x *document.Edit, o model.Opening) error {
	if doorway, found := l.findWalkDoorway(x, o); found {
		x.Level = doorway.level
		o.At = shape.Point(doorway.seat.At)
		l.ByHand = false
	}
	host, seat, found := l.findSeat(x, o)
	if !found {
		return errors.New("there is no wall here on this level to hold it")
	}
	o.At = shape.Point(seat.At)
	width := o.Width.Feet()
	contents := x.Contents(host.Ref(selection.Opening, 0))
	for _, other := range contents.Openings {
		if shape.Pt(other.At).Dist(seat.At) >= (width+other.Width.Feet())/2-geom.Eps {
			continue
		}
		if !shareArchway(o.Type, other.Type) {
			return errors.New("another opening is in the way")
		}
		o.At = other.At
		if isGatePart(o.Type) {
			o.Width = other.Width
		}
	}
	if o.Type == model.Drawbridge && l.ByHand {
		for _, m := range x.Before.Survey.Structures {
			if m.OpenToSky() {
				o.Height = max(o.Height, spanOfWater(m.Last().Inside, seat))
			}
		}
	}
	x.Select(host.Ref(selection.Opening, len(contents.Openings)))
	contents.Openings = append(contents.Openings, o)
	return nil
}

func (l Landing) findSeat(x *document.Edit, o model.Opening) (host selection.Shown, seat shape.Seat, found bool) {
	const (
		timesReach = 2.5
		leastRange = 3 // feet
	)
	at := shape.Pt(o.At)
	width := o.Width.Feet()
	least := max(timesReach*l.Snapper.Reach, leastRange)
	for _, s := range l.hosts(x, geom.BoxOf(at).Grow(least)) {
		if s.Floor == nil || s.OpenToSky() {
			continue
		}
		partitions := shape.Contents(x.Structure(s.Source.ID), s.Layer).Partitions
		nearest, gap, ok := shape.FindSeat(s.Shell.Sides, partitions, at, width)
		if !ok || gap >= least || !s.Stands(nearest) {
			continue
		}
		if l.ByHand {
			tidy, _, _ := shape.FindSeat(s.Shell.Sides, partitions, l.Snapper.AlongWall(nearest), width)
			if s.Stands(tidy) {
				nearest = tidy
			}
		}
		least = gap
		host, seat, found = s, nearest, true
	}
	return host, seat, found
}

// isGatePart reports whether an opening is something that shuts an archway.
func isGatePart(t model.OpeningType) bool {
	return catalogue.OpeningOf(t).Gateway
}

// shareArchway reports whether two openings may stand in one place: anything in an entrance, or a gate with a
// portcullis and a drawbridge.
func shareArchway(a, b model.OpeningType) bool {
	return a != b && (a == model.Entrance || b == model.Entrance || isGatePart(a) && isGatePart(b))
}

// spanOfWater returns how long a drawbridge must be to cross a moat just outside its wall, or 0.
func spanOfWater(water geom.Region, seat shape.Seat) model.Length {
	const longest, onBank = 50, 1 // feet
	way := geom.Seg{A: seat.Local(0, seat.Thickness/2), B: seat.Local(0, seat.Thickness/2+longest)}
	if over := water.Inside(way); len(over) > 0 && !figure.Same(over[0].B, way.B) {
		return model.Feet(math.Ceil(over[0].B.Dist(way.A)) + onBank)
	}
	return 0
}

// lengthenDrawbridges lengthens the drawbridges that a new moat or ditch would leave short.
func lengthenDrawbridges(x *document.Edit, water geom.Region) {
	for _, m := range x.Before.Survey.Structures {
		if len(m.Stories) == 0 {
			continue
		}
		for i, o := range m.Stories[0].Floor.Openings {
			if o.Type != model.Drawbridge || o.Stray {
				continue
			}
			if span := spanOfWater(water, o.Seat); span > o.Height {
				x.Opening(selection.Ref{ID: m.Source.ID, Kind: selection.Opening, Index: i}).Height = span
			}
		}
	}
}
