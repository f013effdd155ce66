package sample

import (
	"fmt"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// landscape lays out one castle's ground. The outer curtain and its towers stand on the hill's slope, since sloping
// ground is the slowest to measure.
func (s *site) landscape() {
	s.lay(&model.Terrain{
		Type:    model.Hill,
		Outline: &model.Outline{Polygon: s.points(geom.Rect(10, 10, 540, 380).Ring()...)},
		Height:  6 * model.Foot,
		Slope:   40 * model.Foot,
	})
	s.lay(&model.Terrain{
		Type:    model.Mound,
		Outline: shape.Circle(s.origin.Add(geom.XY(280, 200)), 60),
		Height:  20 * model.Foot,
		Slope:   30 * model.Foot,
	})
	s.lay(&model.Terrain{
		Type:   model.Water,
		Path:   s.points(geom.XY(600, -30), geom.XY(612, 100), geom.XY(598, 250), geom.XY(608, 430)),
		Width:  15 * model.Foot,
		Smooth: true,
	})
	s.lay(&model.Terrain{
		Type:   model.Road,
		Path:   s.points(geom.XY(56, 405), geom.XY(70, 450), geom.XY(560, 460)),
		Width:  10 * model.Foot,
		Smooth: true,
	})
	s.lay(&model.Terrain{
		Type:    model.Woods,
		Outline: &model.Outline{Polygon: s.points(geom.Rect(40, 130, 80, 140).Ring()...)},
		Smooth:  true,
	})
}

func (s *site) lay(t *model.Terrain) {
	t.ID = fmt.Sprint("t", len(s.Terrain)+1)
	t.Name = fmt.Sprint("Ground ", len(s.Terrain)+1)
	s.Terrain = append(s.Terrain, t)
}

func (s *site) points(path ...geom.Pt) []model.Point {
	var points []model.Point
	for _, p := range path {
		points = append(points, s.point(p.X, p.Y))
	}
	return points
}
