package fitout

import (
	"math"
	"slices"

	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// stairs runs one spiral from the cellar to the top floor, and on to the roof if that is flat.
func (f fitter) stairs() {
	flights := len(f.measured.Stories) - 1
	if f.Structure.Parapet {
		flights++
	}
	if flights == 0 && f.cellar == nil {
		return
	}
	stair := f.spiral()
	for i, tier := range f.measured.Tiers {
		well := spot{level: tier.Base, at: shape.Pt(stair.At), radius: stair.Width.Feet() / 2, stair: true}
		f.taken = append(f.taken, well)
		if i < flights {
			f.Structure.Stories[i].Fixtures = append(f.Structure.Stories[i].Fixtures, stair)
		}
	}
	if f.cellar != nil {
		f.cellar.Fixtures = append(f.cellar.Fixtures, stair)
	}
}

// spiral returns a stair against a wall, as near to the far corner as is clear on every floor, or else in the middle.
func (f fitter) spiral() model.Fixture {
	const (
		leastWidth = 4
		offWall    = 0.2
		tolerance  = 0.05
	)
	floor := f.floor()
	stair := fixture(model.SpiralStairs, f.Centre)
	stair.Width = min(stair.Width, model.Feet(math.Floor(max(floor.Width/2, leastWidth))))
	stair.Length = stair.Width
	radius := stair.Width.Feet() / 2
	farCorner := floor.At(radius-floor.Length/2, -floor.Width/2)
	seat, found := f.nearest(0, farCorner, radius, func(seat shape.Seat) bool {
		at := within(seat, radius+offWall)
		return !slices.ContainsFunc(f.measured.Stories, func(story takeoff.Story) bool {
			return !f.isClear(&story.Floor, at, radius) || story.Floor.Region.EdgeDist(at) < radius-tolerance
		})
	})
	if found {
		stair.At = point(within(seat, radius+offWall))
	}
	return stair
}

// hearths gives each story a fireplace, near the middle of its back wall.
func (f fitter) hearths() {
	const (
		leastFloor  = 14
		fromCorner  = 4
		wallNeeded  = 7
		offWall     = 1.4
		clearRadius = 3
	)
	floor := f.floor()
	if !f.Hearths || floor.Width < leastFloor {
		return
	}
	behind := floor.At(0, -floor.Width)
	for i, story := range f.measured.Stories {
		hasRoom := func(seat shape.Seat) bool { return f.isPierceable(i, seat, wallNeeded) }
		seat, found := f.nearest(i, behind, fromCorner, hasRoom)
		if !found {
			continue
		}
		at := within(seat, offWall)
		hearth := fixture(model.Fireplace, at)
		hearth.Angle = model.Decimal(math.Round(seat.Out.Perp().Angle()*180/math.Pi)) * model.One
		f.Structure.Stories[i].Fixtures = append(f.Structure.Stories[i].Fixtures, hearth)
		f.taken = append(f.taken, spot{level: story.Base, at: at, radius: clearRadius})
	}
}
