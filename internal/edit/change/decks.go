package change

import (
	"errors"
	"maps"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// DeckWidth is the usual width of a bridge or a hoarding, in feet.
const DeckWidth = 5

// AddDeck adds a bridge or a balcony on the level shown. From the ground or the roofs, it goes on the lowest upper
// floor that its neighbours share. Each building that it meets there gets a door onto it, unless it has one.
func AddDeck(x *document.Edit, use model.Use, outline *model.Outline) error {
	base := x.Level
	if base <= 0 || base == takeoff.Sky {
		base = sharedFloor(touchedBy(x.Before.Survey, outline))
	}
	if base == 0 {
		return errors.New("a " + string(use) + " must touch an upper story or a wall-walk")
	}
	addDeck(x, use, outline, base)
	return nil
}

func addDeck(x *document.Edit, use model.Use, outline *model.Outline, base model.Length) {
	const headroom = 8 * model.Foot
	s := &model.Structure{
		Type:    model.Building,
		Use:     use,
		Name:    humanize.Title(string(use)) + " 1",
		Outline: outline,
		Base:    base,
		Stories: []model.Story{{Height: headroom, Material: "wood", Thickness: model.Foot}},
		Roof:    model.Roof{Type: model.NoRoof},
		Parapet: true,
	}
	if use == model.Hoarding {
		s.Roof.Type = FlatRoof
	}
	x.Add(s)
	x.Level = base
	if x.CheckStructure(s) != nil {
		return // The edit reports the fault as it finishes.
	}
	deck := takeoff.Remeasure(x.Design, x.Before.Survey).Structure(s.ID)
	for _, n := range deck.Front {
		story, level := storyLevelWith(n.Solid, base+deck.Ground-n.Ground)
		if level && n.Source.Type == model.Building && !shape.IsDeck(n.Source) {
			addDoorOnto(x, x.Before.Survey.Structure(n.Source.ID), story, deck.Stories[0].Floor.Region)
		}
	}
}

// storyLevelWith returns the story whose floor is within a step of a height.
func storyLevelWith(solid *shape.Solid, z model.Length) (int, bool) {
	const step = 3 * model.Foot
	at := slices.IndexFunc(solid.Tiers, func(t shape.Tier) bool { return max(t.Base-z, z-t.Base) <= step })
	return at, at >= 0
}

// touchedBy returns the buildings and walls that an outline meets on any story.
func touchedBy(survey *takeoff.Survey, outline *model.Outline) []*takeoff.Structure {
	const gap = 0.1 // feet
	plan := geom.Region{shape.Ring(outline)}.Grow(gap)
	meets := func(t shape.Tier) bool { return len(plan.Within(t.Occupied)) > 0 }
	var touched []*takeoff.Structure
	for _, m := range survey.Structures {
		if m.Bottom == nil && m.Deck == nil && m.Bounds.Touches(plan.Bounds()) && slices.ContainsFunc(m.Tiers, meets) {
			touched = append(touched, m)
		}
	}
	return touched
}

// sharedFloor returns the lowest height at which the most structures have an upper floor, a walk or a flat roof.
// It returns 0 if none has any.
func sharedFloor(structures []*takeoff.Structure) model.Length {
	floors := map[model.Length]int{}
	for _, m := range structures {
		if m.Source.Roof.Height == 0 {
			floors[m.Last().Top]++
		}
		for _, tier := range m.Tiers {
			if m.Source.Type == model.Building && tier.Base > 0 {
				floors[tier.Base]++
			}
		}
	}
	var best model.Length
	for _, z := range slices.Sorted(maps.Keys(floors)) {
		if floors[z] > floors[best] {
			best = z
		}
	}
	return best
}

// addDoorOnto gives a story a door that opens on an area outside it, as near to the middle of where the two meet as
// other openings allow. It adds none if there is one already, or no room for one.
func addDoorOnto(x *document.Edit, m *takeoff.Structure, story int, area geom.Region) {
	const intoWall = 0.5 // feet
	measured := m.Stories[story]
	opensOnArea := func(o takeoff.Opening) bool { return o.IsOuterDoor() && area.Has(takeoff.Doorstep(o.Seat)) }
	meeting := area.Grow(intoWall).Within(measured.Occupied)
	if len(meeting) == 0 || slices.ContainsFunc(measured.Floor.Openings, opensOnArea) {
		return
	}
	door := shape.NewOpening(model.Door)
	width := door.Width.Feet()
	middle := meeting.Bounds().Centre()
	first := shape.SeatOn(measured.Sides, shape.NearestSide(measured.Sides, middle), middle, width)
	shown, _ := selection.Show(m, measured.Base)
	for _, aside := range []float64{0, width, -width} {
		seat := shape.SeatOn(measured.Sides, first.Side, first.Local(aside, 0), width)
		inTheWay := func(o takeoff.Opening) bool { return o.Seat.At.Dist(seat.At) < (width+o.Width.Feet())/2 }
		isFree := !slices.ContainsFunc(measured.Floor.Openings, inTheWay)
		if isFree && shown.Stands(seat) && area.Has(takeoff.Doorstep(seat)) {
			door.At = shape.Point(seat.At)
			contents := &x.Touch(m.Source.ID).Stories[story].Contents
			contents.Openings = append(contents.Openings, door)
			return
		}
	}
}

// BridgeOutline returns the outline of a bridge along a line, or nil if the line is too short. The bridge leaves
// out the ends of the line that are over whatever stands under a level, and is bedded in it.
func BridgeOutline(survey *takeoff.Survey, level model.Length, line geom.Seg, width float64) *model.Outline {
	if level <= 0 || level == takeoff.Sky {
		level = shape.StoryHeight
	}
	var standing geom.Region
	for _, m := range survey.Structures {
		near := m.Bounds.Touches(geom.BoxOf(line.A, line.B).Grow(width))
		if tier := m.TierAt(level - 1); near && tier >= 0 && m.Deck == nil {
			standing = append(standing, m.Tiers[tier].Occupied...)
		}
	}
	if line.Len() < 1 {
		return nil
	}
	clearParts := []geom.Seg{line}
	for _, covered := range standing.Inside(line) {
		clearParts = geom.Without(clearParts, covered)
	}
	if len(clearParts) == 0 {
		return nil
	}
	span := geom.Seg{A: clearParts[0].A, B: clearParts[len(clearParts)-1].B}
	span = geom.Seg{
		A: bedded(span.A, span.Dir().Mul(-1), width, standing),
		B: bedded(span.B, span.Dir(), width, standing),
	}
	return stripOutline(geom.Strip{Seg: span, Left: width / 2, Right: width / 2})
}

// bedded moves a bridge's end onward until both of its corners are in masonry, which leaves no gap at a round tower.
// It leaves the end where it is if there is no masonry so near.
func bedded(end, onward geom.Pt, width float64, masonry geom.Region) geom.Pt {
	const step, onFace = 0.5, 0.005 // feet
	aside := onward.Perp().Mul(width / 2)
	for depth := 0.0; depth <= width; depth += step {
		at := end.Add(onward.Mul(depth))
		if masonry.Near(at.Add(aside), onFace) && masonry.Near(at.Sub(aside), onFace) {
			return at
		}
	}
	return end
}

// stripOutline returns a rectangle if the strip lies along the grid, and otherwise a polygon.
func stripOutline(strip geom.Strip) *model.Outline {
	ring := strip.Ring().Positive()
	if box := geom.BoxOf(ring...); box.W()*box.H()-ring.Area() < geom.Eps {
		return shape.Rect(box)
	}
	return &model.Outline{Polygon: shape.Points(ring)}
}

// AddHoarding hangs a hoarding all round the top of the building at a point, or along the outside of the stretch of
// wall there. Under a pitched roof it is level with the top story.
func AddHoarding(x *document.Edit, at geom.Pt, reach float64) error {
	for _, shown := range selection.Around(x.Before.Survey, max(x.Level, 0), geom.BoxOf(at).Grow(reach)) {
		top := shown.Last()
		if shown.Bottom != nil || shown.Deck != nil || !shown.Shell.Occupied.Near(at, reach) {
			continue
		}
		base := top.Top
		if shown.Source.Roof.Height > 0 {
			base = top.Base
		}
		outline := hoardingOutline(shown.Structure, at)
		for _, s := range x.Structures {
			if s.Use == model.Hoarding && s.Base == base && slices.Equal(shape.Ring(s.Outline), shape.Ring(outline)) {
				return errors.New("there is a hoarding here already")
			}
		}
		addDeck(x, model.Hoarding, outline, base)
		return nil
	}
	return errors.New("click a tower, a building or a curtain wall to hang the hoarding on")
}

func hoardingOutline(m *takeoff.Structure, at geom.Pt) *model.Outline {
	if m.Source.Type == model.Wall {
		sides := m.Last().Sides
		side := shape.Run(sides, shape.NearestSide(sides, at))
		// The parapet is on the left of a wall's sides, and the hoarding hangs beyond it.
		half := side.Thickness.Feet() / 2
		return stripOutline(geom.Strip{Seg: side.Seg, Left: half + DeckWidth, Right: -half})
	}
	outline := shape.StoryOutline(m.Source, len(m.Stories)-1)
	centre, radius, round := shape.Round(outline)
	switch {
	case outline.Circle != nil:
		return shape.Circle(centre, 2*(radius+DeckWidth))
	case round:
		back := shape.Back(outline)
		return shape.DShape(centre, back.Add(back.Sub(centre).Unit().Mul(DeckWidth)), 2*(radius+DeckWidth))
	case outline.Rect != nil:
		return shape.Rect(m.Last().Bounds.Grow(DeckWidth))
	}
	band := geom.Band(shape.Corners(outline), true, 2*DeckWidth)
	outer := slices.IndexFunc(band, func(r geom.Ring) bool { return r.Area() > 0 })
	return &model.Outline{Polygon: shape.Points(band[outer])}
}
