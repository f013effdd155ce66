package editor

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// riders returns the buildings that stand on a structure's roof.
func riders(m *takeoff.Structure) []*model.Structure {
	var on []*model.Structure
	for _, n := range slices.Concat(m.Behind, m.Front) {
		if m.Source.Type == model.Building && n.Source.Base == m.Last().Top && m.Last().Occupied.Near(n.Bounds.Centre(), geom.Eps) {
			on = append(on, n.Source)
		}
	}
	return on
}

// carryTurrets keeps turrets on the roof of a building whose height has changed.
func (x *edit) carryTurrets() {
	for i := 0; i < len(x.touched); i++ { // a carried turret joins the list
		s := x.touched[i]
		m := x.survey.Structure(s.ID)
		if m == nil || s.Top() == m.Source.Top() {
			continue
		}
		for _, rider := range riders(m) {
			if now := x.Structure(rider.ID); now != nil && now.Base == rider.Base {
				x.structure(rider.ID).Base = s.Top()
			}
		}
	}
}

// reshape changes a structure's outline or walls, stories staying one for one.
// What is attached to the walls follows once the result has passed its checks.
func (x *edit) reshape(id string) *model.Structure {
	x.reshaped = append(x.reshaped, id)
	return x.structure(id)
}

// refit carries openings, single sides and the ends of interior walls along
// with the walls that they were attached to.
func (x *edit) refit(s *model.Structure) {
	if !slices.Contains(x.reshaped, s.ID) {
		return
	}
	old := x.survey.Structure(s.ID)
	for i := range s.Stories {
		was, now := old.Tiers[i].Sides, shape.Sides(s, i)
		for j := range s.Stories[i].Sides {
			own := &s.Stories[i].Sides[j]
			if at := shape.NearestSide(was, shape.Pt(own.At)); len(was) == len(now) && was[at].Seg != now[at].Seg {
				own.At = shape.Point(now[at].Middle())
			}
		}
	}
	solid := shape.NewSolid(s)
	for _, layer := range shape.Layers(s) {
		floor, tier := old.Floor(layer), layer
		if layer < 0 {
			tier = len(solid.Tiers) - 1
		}
		was, now := old.Tiers[tier].Shell, solid.Tiers[tier].Shell
		if floor == nil || slices.Equal(was.Sides, now.Sides) {
			continue
		}
		contents := shape.Contents(s, layer)
		for i, o := range floor.Openings {
			if !o.Stray && o.Seat.Side >= 0 {
				contents.Openings[i].At = followWall(o, was.Sides, now.Sides)
			}
		}
		for i := range contents.Fixtures {
			rehouse(&contents.Fixtures[i], was, now)
		}
		refitPartitions(contents, floor, was, now)
	}
}

func followWall(o takeoff.Opening, was, now []shape.Side) model.Point {
	at := o.Seat.At
	if len(was) == len(now) {
		side := now[o.Seat.Side]
		at, _ = side.Face(at.Add(side.Centre.Sub(was[o.Seat.Side].Centre)))
		return shape.Point(shape.SeatOn(now, o.Seat.Side, at, o.Width.Feet()).At)
	}
	if seat, _, ok := shape.FindSeat(now, nil, at, o.Width.Feet()); ok {
		at = seat.At
	}
	return shape.Point(at)
}

// rehouse keeps a fixture against the walls that it stood by, and on the floor.
func rehouse(f *model.Fixture, was, now *shape.Shell) {
	at, size := shape.Pt(f.At), max(f.Width, f.Length).Feet()/2
	if !was.Inside.Has(at) || len(now.Inside) == 0 {
		return
	}
	innerFace := func(side shape.Side) geom.Pt {
		p, out := side.Face(shape.Pt(f.At))
		return p.Sub(out.Mul(side.Thickness.Feet()))
	}
	for i, side := range was.Sides {
		if _, out := side.Face(at); len(was.Sides) == len(now.Sides) && innerFace(side).Dist(shape.Pt(f.At)) <= size+1 {
			at = at.Add(out.Mul(innerFace(now.Sides[i]).Sub(innerFace(side)).Dot(out)))
		}
	}
	heart, room := now.Inside.Heart()
	need := min(was.Inside.EdgeDist(shape.Pt(f.At)), size, room) - 0.01
	for at.Dist(heart) > 0.5 && (!now.Inside.Has(at) || now.Inside.EdgeDist(at) < need) {
		at = at.Add(heart.Sub(at).Unit().Mul(0.5))
	}
	f.At = shape.Point(at)
}
