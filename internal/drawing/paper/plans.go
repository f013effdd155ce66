package paper

import (
	"fmt"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
)

const inch = 72.0

// feetPerInch returns the largest round scale at which a size fits a space.
func feetPerInch(size, space geom.Pt) float64 {
	least := inch * max(size.X/space.X, size.Y/space.Y)
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{5, 6, 8, 10, 12, 15, 16, 20, 25, 30, 35, 40} {
			if feet := step * power; feet >= least {
				return feet
			}
		}
	}
}

// plans prints every level at one scale, each over its room key, and two to a page where they are small.
func (s *sheet) plans() {
	const (
		gutter = 36.0 // for dimensions, to the left and below
		chrome = 84.0 // for the heading and the scale bar
	)
	bounds := s.Survey.Bounds()
	if bounds.Empty() {
		return
	}
	frame := plan.Frame(bounds, 2)
	size, height := geom.XY(frame.W(), frame.H()), s.bottom()-margin
	feet := feetPerInch(size, geom.XY(s.width()-2*gutter, height-chrome-gutter))
	levels := slices.DeleteFunc(s.Survey.Levels(), func(l takeoff.Level) bool { return l.Bare })
	keys, share := make([][]keyedRoom, len(levels)), 0.5
	for i, level := range levels {
		if keys[i] = s.describedRooms(level); len(keys[i]) > 3 {
			share = 0.7
		}
	}
	if smaller := feetPerInch(size, geom.XY(s.width()-2*gutter, share*height-chrome-gutter)); smaller <= 20 {
		feet = smaller
	}
	scale := inch / feet
	for i, level := range levels {
		if s.ctx.Err() != nil {
			return
		}
		title := level.Title()
		if level.Z != takeoff.Sky && level.Z != 0 {
			title += ", at " + humanize.Length(level.Z)
		}
		room := frame.H()*scale + chrome + gutter - 12 + 18*float64(len(keys[i]))
		if i == 0 {
			room = s.size.Height
		}
		s.section(title, room)
		o := s.planOptions(level, scale, 7)
		o.Origin = geom.XY(s.size.Width/2-frame.Centre().X*scale, s.y+6-frame.Min.Y*scale)
		s.add(plan.Draw(s.Survey, o, frame))
		plan.Dimensions(s.pen.Scaled(scale, o.Origin), s.Survey.BoundsAt(level.Z), caption)
		s.y += frame.H()*scale + gutter + 20
		plan.ScaleBar(s.pen, geom.XY(margin, s.y), scale, caption, ink)
		note := fmt.Sprintf("1 inch to %s. Grid squares are %s.", humanize.Feet(feet), humanize.Feet(plan.GridStep(scale)))
		s.pen.Label(geom.XY(s.size.Width/2, s.y), note, caption.Aligned(draw.Centre))
		plan.NorthArrow(s.pen, geom.XY(s.right()-6, s.y-3), ink)
		s.y += 6
		s.roomKey(keys[i])
	}
	s.legend()
}

func (s *sheet) planOptions(level takeoff.Level, scale, textSize float64) plan.Options {
	return plan.Options{Level: level.Z, Scale: scale, Palette: ink, TextSize: textSize}
}
