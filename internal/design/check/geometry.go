package check

import (
	"errors"
	"fmt"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// ErrTooThick is the cause when a building cannot hold its own walls.
var ErrTooThick = errors.New("the walls are thicker than the building has room for")

// These faults of shape are wrapped with their coordinates.
var (
	ErrCrossing    = errors.New("the outline crosses itself")
	ErrCornersMeet = errors.New("two corners meet")
)

func outline(o *model.Outline) error {
	given := 0
	for _, set := range []bool{o.Rect != nil, o.Circle != nil, o.DShape != nil, o.Polygon != nil} {
		if set {
			given++
		}
	}
	switch {
	case given != 1:
		return errors.New("an outline needs exactly one of rect, circle, d_shape and polygon")
	case o.Rect != nil:
		return first(
			size("the rect's width", o.Rect[2], MaxSize),
			size("the rect's depth", o.Rect[3], MaxSize),
			point(model.Point(o.Rect[:2])),
			point(model.Point{o.Rect[0] + o.Rect[2], o.Rect[1] + o.Rect[3]}),
		)
	case o.Circle != nil:
		return first(point(model.Point(o.Circle[:2])), size("the circle's diameter", o.Circle[2], MaxSize))
	case o.DShape != nil:
		centre, _, _ := shape.Round(o)
		return first(
			point(model.Point(o.DShape[:2])),
			size("the d_shape's diameter", o.DShape[4], MaxSize),
			size("the d_shape's straight part", model.Feet(centre.Dist(shape.Back(o))), MaxSize),
		)
	}
	if err := path(o.Polygon, true); err != nil {
		return err
	}
	if at, crosses := geom.Ring(shape.Pts(o.Polygon)).Crossing(); crosses {
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("%w at %s, %s", ErrCrossing, u.Distance(at.X), u.Distance(at.Y))
		})
	}
	return nil
}

func path(points []model.Point, closed bool) error {
	least := 2
	if closed {
		least = 3
	}
	if len(points) < least {
		return fmt.Errorf("it has %s; it needs at least %d", humanize.Count(len(points), "distinct point"), least)
	}
	if err := tooMany("points", len(points), MaxPoints); err != nil {
		return err
	}
	for i, p := range points {
		if err := point(p); err != nil {
			return err
		}
		if i > 0 && p == points[i-1] || i == 0 && closed && p == points[len(points)-1] {
			return humanize.LengthError(func(u humanize.Units) error {
				return fmt.Errorf("%w at %s, %s", ErrCornersMeet, u.Length(p[0]), u.Length(p[1]))
			})
		}
	}
	box := geom.BoxOf(shape.Pts(points)...)
	if across := max(box.W(), box.H()); across > MaxSize.Feet() {
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("it is %s across; the limit is %s", u.Distance(across), u.Length(MaxSize))
		})
	}
	return nil
}

// wallsFit allows walls that exactly fill a story, as in a solid bastion, but no thicker.
func wallsFit(s *model.Structure, story int) error {
	// Walls that are thinner by this much must leave some floor.
	const allowance = model.Foot / 100
	o := shape.StoryOutline(s, story)
	sides := shape.Sides(s, story)
	if story > 0 && slices.Equal(sides, shape.Sides(s, story-1)) {
		return nil
	}
	var thickest model.Length
	for i := range sides {
		thickest = max(thickest, sides[i].Thickness)
		sides[i].Thickness -= allowance
	}
	_, radius, round := shape.Round(o)
	if round && thickest.Feet() > radius || len(shape.Inside(o, sides)) == 0 {
		box := geom.BoxOf(shape.Ring(o)...)
		across := min(box.W(), box.H())
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("%w: %s walls in a story %s across",
				ErrTooThick, u.Length(thickest), u.Rounded(across, 1))
		})
	}
	return nil
}
