package paper

import (
	"fmt"
	"sync"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/view3d"
)

// elevations prints the four sides at one round scale, side by side where they are narrow.
func (s *sheet) elevations() {
	const lettering, label = view3d.Margin * 7.5, 34.0
	views := make([]*view3d.View, len(view3d.Sides))
	var group sync.WaitGroup
	for i := range views {
		group.Go(func() { views[i] = view3d.Elevation(s.Survey, i, ink) })
	}
	group.Wait()
	if views[0].Bounds.Empty() {
		return
	}
	size := geom.XY(max(views[0].Bounds.W(), views[1].Bounds.W()), views[0].Bounds.H())
	height, across := s.bottom()-margin-50, 1
	feet := feetPerInch(size, geom.XY(s.width()-2*lettering, height/4-label))
	if paired := feetPerInch(size, geom.XY(s.width()/2-2*lettering, height/2-label)); paired <= feet {
		feet, across = paired, 2
	}
	scale, width := inch/feet, s.width()/float64(across)
	cell := size.Y*scale + label
	s.section("Elevations", cell*float64(len(views)/across)+50)
	s.text(fmt.Sprintf("1 inch to %s. Lines on the walls are 10' courses.", humanize.Feet(feet)), caption)
	for i, view := range views {
		x, top := margin+width*(float64(i%across)+0.5), s.y+cell*float64(i/across)+12
		view.Draw(s.pen.Scaled(scale, geom.XY(x-view.Bounds.Centre().X*scale, top-view.Bounds.Min.Y*scale)), caption.Size)
		s.pen.Text(geom.XY(x, top+size.Y*scale+13), "From the "+view3d.Sides[i], body.Aligned(draw.Centre))
	}
	s.y += cell * float64(len(views)/across)
}
