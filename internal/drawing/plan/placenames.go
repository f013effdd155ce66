package plan

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// placeName writes a feature's name on it, if there is room and the name says more than its kind.
func (a *artist) placeName(f *ground.Feature, toNorth bool) {
	const overhang = 1.2 // A name may be this many times as long as its feature.
	if a.Level < 0 || a.TextSize == 0 {
		return
	}
	if f.Source.Name == "" || f.Source.Name == humanize.Title(string(f.Source.Type)) {
		return
	}
	name := humanize.OneLine(f.Source.Name)
	face := draw.Type{Font: draw.Serif, Size: 0.95 * a.TextSize, Colour: a.Faint, Align: draw.Centre}
	pen := a.pen(placeNamePass)
	width := pen.Units(face.Width(name))
	if width > overhang*max(f.Bounds.W(), f.Bounds.H()) {
		return
	}
	at, along, found := a.nameSpot(f, width, toNorth)
	if !found {
		return
	}
	if along.X < 0 {
		along = along.Mul(-1)
	}
	face.Angle = along.Angle()
	// A pale stroke lies behind the name, so that it can be read among trees and hachures.
	half := along.Mul(width / 2)
	pen.Line(draw.Line(mapstyle.Alpha(a.Paper, 0.75), 1.3*face.Size), at.Sub(half), at.Add(half))
	pen.Label(at, name, face)
}

// climbedFromSouth reports whether a road or a fixture, such as a stair, lies where a hill's name would go.
func climbedFromSouth(survey *takeoff.Survey, f *ground.Feature) bool {
	const halfWidth, depth = 15, 10 // These are the feet that a name usually covers.
	if !f.Source.Type.Raised() {
		return false
	}
	spot := geom.Rect(f.Bounds.Centre().X-halfWidth, f.Bounds.Max.Y-depth, 2*halfWidth, depth)
	covers := func(r geom.Region) bool {
		return r.Bounds().Touches(spot) && len(r.Within(geom.Region{spot.Ring()})) > 0
	}
	for _, fixture := range survey.Design.Fixtures {
		if covers(geom.Region{shape.Footprint(fixture)}) {
			return true
		}
	}
	return slices.ContainsFunc(survey.Ground.Features, func(other *ground.Feature) bool {
		return other.Source.Type == model.Road && covers(other.Top)
	})
}

// nameSpot returns where a name of some width goes, and the way that it runs. A hill's name is on its southern slope,
// since its top is usually built on, unless it is sent to the northern one.
func (a *artist) nameSpot(f *ground.Feature, width float64, toNorth bool) (at, along geom.Pt, found bool) {
	east := geom.XY(1, 0)
	room := f.Bounds.Grow(width)
	if a.LabelRoom.W() > 0 {
		room = a.LabelRoom.Grow(-width / 2)
	}
	switch {
	case f.Source.Type.Raised() && toNorth:
		return geom.XY(f.Bounds.Centre().X, f.Bounds.Min.Y+a.TextSize/a.Scale), east, true
	case f.Source.Type.Raised():
		return geom.XY(f.Bounds.Centre().X, f.Bounds.Max.Y-a.TextSize/a.Scale), east, true
	case len(f.Line) > 0:
		// A third of the way along keeps the names of a road and a stream off the place where they cross.
		var legs []geom.Seg
		length := 0.0
		for _, leg := range geom.Segments(f.Line, f.Source.Closed) {
			for _, shown := range (geom.Region{room.Ring()}).Inside(leg) {
				legs = append(legs, shown)
				length += shown.Len()
			}
		}
		left := length / 3
		for _, leg := range legs {
			if left <= leg.Len() {
				return leg.At(left / leg.Len()), leg.Dir(), true
			}
			left -= leg.Len()
		}
	case !room.Empty():
		if shown := f.Top.Within(geom.Region{room.Ring()}); len(shown) > 0 {
			heart, _ := shown.Heart()
			return heart, east, true
		}
	}
	return geom.Pt{}, east, false
}
