package costing

import (
	"fmt"
	"slices"

	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// inspectAccess looks for a way in and a way up. It gives the plan the benefit
// of the doubt: a neighbour's door or stair turret may serve.
func (b *bill) inspectAccess() {
	s := b.m.Source
	if (s.Type == model.Building || s.Closed) && s.Base == 0 && !b.hasWayIn() {
		b.advise("no-way-in", 1, Walls, "There is no way in: add an entrance or a door.")
	}
	if s.Type != model.Building || slices.ContainsFunc(b.neighbours(), b.lendsStairs) {
		return
	}
	for i := 1; i < len(s.Stories); i++ {
		if !holds(&s.Stories[i-1], model.Stairs, model.SpiralStairs) && !holds(&s.Stories[i], model.Trapdoor) && !opensOut(b.m.Stories[i]) {
			b.advise("no-stairs", i, Flooring, fmt.Sprintf("No stairs lead from story %d to story %d.", i, i+1))
			return
		}
	}
}

func (b *bill) hasWayIn() bool {
	if slices.ContainsFunc(b.m.Stories, opensOut) {
		return true
	}
	ground := b.m.Tiers[0]
	for _, n := range b.neighbours() {
		for _, o := range n.Source.Stories[0].Openings {
			gatehouse := b.m.Source.Type == model.Wall && o.Type != model.Door && n.Reaches(ground.Occupied)
			if isPassage(o.Type) && (gatehouse || ground.Occupied.Near(shape.Pt(o.At), n.Source.Stories[0].Thickness.Feet()/2+0.1)) {
				return true
			}
		}
	}
	return false
}

func (b *bill) lendsStairs(n takeoff.Neighbour) bool {
	return n.Source.Type == model.Building && n.Last().Top > b.m.Last().Base && n.Reaches(b.m.Tiers[0].Occupied) &&
		holds(&n.Source.Stories[0], model.Stairs, model.SpiralStairs)
}

func opensOut(story takeoff.Story) bool {
	return slices.ContainsFunc(story.Sides, func(s shape.Side) bool { return s.Open }) ||
		slices.ContainsFunc(story.Floor.Openings, func(o takeoff.Opening) bool { return isPassage(o.Type) && !o.Stray && o.Seat.Side >= 0 })
}

func isPassage(t model.OpeningType) bool { return t != model.Window && t != model.Slit }

func holds(story *model.Story, types ...model.FixtureType) bool {
	return slices.ContainsFunc(story.Fixtures, func(f model.Fixture) bool { return slices.Contains(types, f.Type) })
}
