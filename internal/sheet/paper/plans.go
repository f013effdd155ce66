package paper

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/draw"
	"keepwright/internal/geom"
	"keepwright/internal/sheet/plan"
	"keepwright/internal/takeoff"
	"keepwright/internal/words"
)

const inch = 72.0

// feetPerInch returns the largest round scale at which a size fits a space.
func feetPerInch(size, space geom.Pt) float64 {
	least := inch * max(size.X/space.X, size.Y/space.Y)
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{5, 6, 8, 10, 12, 15, 20, 25, 30, 40} {
			if feet := step * power; feet >= least {
				return feet
			}
		}
	}
}

// plans prints every level at one scale, two to a page where they are small.
func (s *sheet) plans() {
	const (
		gutter = 36.0  // for dimensions, to the left and below
		chrome = 100.0 // for the heading and the scale bar
	)
	bounds := s.survey.Bounds()
	if bounds.Empty() {
		return
	}
	bounds = bounds.Grow(2)
	frame := geom.Box{
		Min: geom.XY(5*math.Floor(bounds.Min.X/5), 5*math.Floor(bounds.Min.Y/5)),
		Max: geom.XY(5*math.Ceil(bounds.Max.X/5), 5*math.Ceil(bounds.Max.Y/5)),
	}
	size, height := geom.XY(frame.W(), frame.H()), s.bottom()-margin
	feet := feetPerInch(size, geom.XY(s.width()-2*gutter, height-chrome-gutter))
	if half := feetPerInch(size, geom.XY(s.width()-2*gutter, height/2-chrome-gutter)); half <= 20 {
		feet = half
	}
	scale := inch / feet
	for i, level := range slices.DeleteFunc(s.survey.Levels(), func(l takeoff.Level) bool { return l.Bare }) {
		title := level.Title()
		if level.Z != takeoff.Sky && level.Z != 0 {
			title += ", at " + words.Length(level.Z)
		}
		room := frame.H()*scale + chrome + gutter - 10
		if i == 0 {
			room = s.size.Height
		}
		s.section(title, room)
		o := plan.Options{Level: level.Z, Scale: scale, Palette: ink, TextSize: 7.5}
		o.Origin = geom.XY(s.size.Width/2-frame.Centre().X*scale, s.y+6-frame.Min.Y*scale)
		s.add(plan.Draw(s.survey, o, frame))
		plan.Dimensions(s.pen.Scaled(scale, o.Origin), s.survey.BoundsAt(level.Z), caption)
		s.y += frame.H()*scale + gutter + 20
		plan.ScaleBar(s.pen, geom.XY(margin, s.y), scale, caption, ink)
		note := fmt.Sprintf("1 inch to %s. Grid squares are %s.", words.Feet(feet), words.Feet(plan.GridStep(scale)))
		s.pen.Label(geom.XY(s.size.Width/2, s.y), note, caption.Aligned(draw.Centre))
		plan.NorthArrow(s.pen, geom.XY(s.right()-6, s.y-3), ink)
		s.y += 6
	}
}
