package view3d

import (
	"image/color"
	"math"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
)

// mostSteps bounds the faces of one flight. A taller flight has taller steps.
const mostSteps = 40

// flightSolid draws one flight from side views of its parts. In those, x runs from its foot towards its head, and y is
// the height above the plain.
type flightSolid struct {
	*builder
	origin, along geom.Pt
	colour        color.NRGBA
	foot, head    float64
	// run is the length of the part that climbs. The rest of the length is a landing.
	run, length, halfWidth float64
}

// profileCorner is a corner of a side view, with the stroke of the edge that leaves it.
type profileCorner struct {
	x, y   float64
	stroke stroke
}

// flight adds a stair, a ladder or a ramp that stands in the open air.
func (b *builder) flight(f takeoff.Flight) {
	foot, head := shape.FlightEnds(f.Fixture)
	solid := flightSolid{
		builder:   b,
		origin:    foot,
		along:     head.Sub(foot).Unit(),
		colour:    b.palette.Masonry("soft-stone").Face,
		foot:      f.Foot.Feet(),
		head:      f.Head.Feet(),
		run:       f.Length.Feet() - f.Landing,
		length:    f.Length.Feet(),
		halfWidth: f.Width.Feet() / 2,
	}
	if f.Head == f.Foot {
		return
	}
	switch catalogue.FixtureOf(f.Type).Flight {
	case catalogue.Steps:
		solid.steps()
	case catalogue.Slope:
		solid.ramp()
	case catalogue.OpenRungs:
		solid.ladder()
	default:
		solid.spiral(f)
	}
}

// stepCount gives a flight a step for each foot of its rise.
func (s flightSolid) stepCount() int { return min(int(math.Ceil(s.head-s.foot)), mostSteps) }

func (s flightSolid) steps() {
	count := s.stepCount()
	tread := s.run / float64(count)
	riser := (s.head - s.foot) / float64(count)
	for i := range count {
		isLast := i == count-1
		front := float64(i) * tread
		back := front + tread
		if isLast {
			back = s.length
		}
		top := s.foot + float64(i+1)*riser
		s.extrude(-s.halfWidth, s.halfWidth, []profileCorner{
			{x: front, y: s.foot, stroke: outline},
			{x: back, y: s.foot, stroke: outlineIf(isLast)},
			{x: back, y: top, stroke: outline},
			{x: front, y: top, stroke: outline},
			{x: front, y: top - riser, stroke: unseen},
		})
	}
}

func (s flightSolid) ramp() {
	s.extrude(-s.halfWidth, s.halfWidth, []profileCorner{
		{x: 0, y: s.foot, stroke: outline},
		{x: s.length, y: s.foot, stroke: outline},
		{x: s.length, y: s.head, stroke: outline},
		{x: s.run, y: s.head, stroke: outline},
	})
}

func (s flightSolid) ladder() {
	const timber = 0.3 // feet
	s.colour = s.palette.Timber().Face
	// A piece follows the lean of the ladder between two fractions of its height.
	piece := func(from, to float64) []profileCorner {
		at := func(share, offset float64) profileCorner {
			height := s.foot + share*(s.head-s.foot)
			return profileCorner{x: share*(s.length-timber) + offset, y: height, stroke: outline}
		}
		return []profileCorner{at(from, 0), at(from, timber), at(to, timber), at(to, 0)}
	}
	s.extrude(-s.halfWidth, timber-s.halfWidth, piece(0, 1))
	s.extrude(s.halfWidth-timber, s.halfWidth, piece(0, 1))
	count := s.stepCount()
	for i := 1; i < count; i++ {
		share := float64(i) / float64(count)
		s.extrude(timber-s.halfWidth, s.halfWidth-timber, piece(share, share+timber/2/(s.head-s.foot)))
	}
}

// spiral adds wedges that wind round a newel.
func (s flightSolid) spiral(f takeoff.Flight) {
	const (
		turnPerStep = math.Pi / 6
		newelShare  = 1.0 / 6
	)
	centre := shape.Pt(f.At)
	count := s.stepCount()
	riser := (s.head - s.foot) / float64(count)
	s.block(geom.Region{geom.Circle(centre, s.halfWidth*newelShare)}, s.foot, s.head, s.colour)
	for i := range count {
		from := s.along.Angle() + float64(i-count)*turnPerStep
		rim := geom.Arc(centre, s.halfWidth, from, from+turnPerStep, 1)
		hub := geom.Arc(centre, s.halfWidth*newelShare, from+turnPerStep, from, 1)
		wedge := geom.Ring{rim[0], rim[1], hub[0], hub[1]}
		s.block(geom.Region{wedge.Positive()}, s.foot+float64(i)*riser, s.foot+float64(i+1)*riser, s.colour)
	}
}

// extrude adds the solid that has a convex side view, running anticlockwise, between two distances from the centre
// line. An edge that is not drawn lies inside the flight, so it gets no face.
func (s flightSolid) extrude(left, right float64, profile []profileCorner) {
	across := s.along.Perp()
	place := func(c profileCorner, aside float64, leaving stroke) corner {
		return cornerAt(s.origin.Add(s.along.Mul(c.x)).Add(across.Mul(aside)), c.y, leaving)
	}
	side := &face{normal: lift(across, 0), fill: s.colour}
	nearer := right
	if !s.sees(side.normal) {
		side.normal = lift(across.Mul(-1), 0)
		nearer = left
	}
	for i, c := range profile {
		side.corners = append(side.corners, place(c, nearer, c.stroke))
		next := profile[(i+1)%len(profile)]
		edge := geom.XY(next.x-c.x, next.y-c.y)
		if c.stroke == unseen || edge.Len() < geom.Eps {
			continue
		}
		normal := lift(s.along.Mul(edge.Unit().Y), -edge.Unit().X)
		if s.sees(normal) {
			s.add(&face{normal: normal, fill: s.colour, corners: []corner{
				place(c, left, outline), place(c, right, outline),
				place(next, right, outline), place(next, left, outline),
			}})
		}
	}
	if s.sees(side.normal) {
		s.add(side)
	}
}
