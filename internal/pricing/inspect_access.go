package pricing

import (
	"fmt"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// access looks for a way in and a way up. It gives the plan the benefit
// of the doubt: a neighbour's door or stair turret may serve.
func (in inspection) access() {
	s := in.m.Source
	if (s.Type == model.Building || s.Closed) && s.Base == 0 && !in.hasWayIn() {
		in.advise("no-way-in", 1, Walls, "There is no way in: add an entrance or a door.")
	}
	if s.Type != model.Building || slices.ContainsFunc(in.neighbours(), in.lendsStairs) {
		return
	}
	for i := 1; i < len(s.Stories); i++ {
		climbed := leads(&s.Stories[i-1], catalogue.Up) || leads(&s.Stories[i], catalogue.Down)
		if !climbed && !opensOut(in.m.Stories[i]) {
			in.advise("no-stairs", i, Flooring, fmt.Sprintf("No stairs lead from story %d to story %d.", i, i+1))
			return
		}
	}
}

func (in inspection) hasWayIn() bool {
	if slices.ContainsFunc(in.m.Stories, opensOut) {
		return true
	}
	ground := in.m.Tiers[0].Occupied
	for _, n := range in.neighbours() {
		story := n.Source.Stories[0]
		for _, o := range story.Openings {
			gatehouse := in.m.Source.Type == model.Wall && o.Type != model.Door && n.Reaches(ground)
			if isPassage(o.Type) && (gatehouse || ground.Near(shape.Pt(o.At), story.Thickness.Feet()/2+0.1)) {
				return true
			}
		}
	}
	return false
}

func (in inspection) lendsStairs(n takeoff.Neighbour) bool {
	return n.Source.Type == model.Building && n.Last().Top > in.m.Last().Base && n.Reaches(in.m.Tiers[0].Occupied) &&
		leads(&n.Source.Stories[0], catalogue.Up)
}

func opensOut(story takeoff.Story) bool {
	open := func(s shape.Side) bool { return s.Open }
	leadsOut := func(o takeoff.Opening) bool { return isPassage(o.Type) && !o.Stray && o.Seat.Side >= 0 }
	return slices.ContainsFunc(story.Sides, open) || slices.ContainsFunc(story.Floor.Openings, leadsOut)
}

func isPassage(t model.OpeningType) bool { return catalogue.OpeningOf(t).Passage }

func leads(story *model.Story, way catalogue.Direction) bool {
	return slices.ContainsFunc(story.Fixtures, func(f model.Fixture) bool {
		return catalogue.FixtureOf(f.Type).Leads == way
	})
}
