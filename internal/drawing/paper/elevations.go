package paper

import (
	"fmt"
	"sync"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/view3d"
)

// elevations prints the four sides at one round scale, side by side where they are narrow.
func (s *sheet) elevations() {
	const (
		lettering = view3d.Margin * 7.5 // to each side of a view, for its heights
		label     = 34.0                // under a view, for its name
		heading   = 50
	)
	views := make([]*view3d.View, len(view3d.Sides))
	var group sync.WaitGroup
	for i := range views {
		group.Go(func() { views[i] = view3d.Elevation(s.Survey, i, ink) })
	}
	group.Wait()
	if views[0].Bounds.Empty() {
		return
	}
	var size geom.Pt
	for _, view := range views {
		size = geom.XY(max(size.X, view.Bounds.W()), max(size.Y, view.Bounds.H()))
	}
	height := s.bottom() - margin - heading
	stacked := feetPerInch(size, geom.XY(s.width()-2*lettering, height/4-label), s.units())
	paired := feetPerInch(size, geom.XY(s.width()/2-2*lettering, height/2-label), s.units())
	across := 1
	if paired <= stacked {
		across = 2
	}
	feet := min(stacked, paired)
	scale := inch / feet
	cell := geom.XY(s.width()/float64(across), size.Y*scale+label)
	rows := float64(len(views) / across)
	s.section("Elevations", cell.Y*rows+heading)
	s.text(fmt.Sprintf("%s. Lines on the walls are %s courses.",
		describeScale(feet, s.units()), s.units().Distance(view3d.CourseHeight)), caption)
	for i, view := range views {
		middle := margin + cell.X*(float64(i%across)+0.5)
		top := s.y + cell.Y*float64(i/across) + 12
		origin := geom.XY(middle-view.Bounds.Centre().X*scale, top-view.Bounds.Min.Y*scale)
		view.Draw(s.pen.Scaled(scale, origin), caption.Size)
		s.pen.Text(geom.XY(middle, top+size.Y*scale+13), "From the "+view3d.Sides[i], body.Aligned(draw.Centre))
	}
	s.y += cell.Y * rows
}
