package editor

import (
	"errors"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// brush is what new structures of one type are made of: the last choice made for one.
type brush struct {
	material  string
	thickness model.Length
}

// partitionBrush keys the brush of interior walls.
const partitionBrush model.StructureType = "partition"

func usualBrushes() map[model.StructureType]brush {
	return map[model.StructureType]brush{
		model.Building:   {"hard-stone", 5 * model.Foot},
		model.Wall:       {"soft-stone", 10 * model.Foot},
		model.Excavation: {material: "earth"},
		partitionBrush:   {material: "wood"},
	}
}

// brush returns the last choice for a type, unless a change of price book has taken it away.
func (e *Editor) brush(t model.StructureType) brush {
	b := e.brushes[t]
	if slices.Contains(e.book().MaterialIDs(), b.material) || t == model.Excavation && slices.Contains(e.book().Grounds.IDs(), b.material) {
		return b
	}
	return usualBrushes()[t]
}

// raise gives a new structure some stories, or as many as reach the level shown.
func (e *Editor) raise(x *edit, s *model.Structure, stories int) {
	b := e.brush(s.Type)
	for len(s.Stories) < stories || s.Base == 0 && s.Top() <= x.level && x.level != takeoff.Sky {
		s.Stories = append(s.Stories, model.Story{Height: shape.StoryHeight, Material: b.material, Thickness: b.thickness})
	}
	// A small building gets the thickest of the table's walls that leaves it a floor.
	for _, wall := range slices.Backward(e.book().Material(b.material).Walls) {
		if s.Outline != nil && wall.Thickness < s.Stories[0].Thickness && e.cramped(s) {
			for i := range s.Stories {
				s.Stories[i].Thickness = wall.Thickness
			}
		}
	}
	x.level = max(x.level, 0)
	x.add(s)
}

func (e *Editor) cramped(s *model.Structure) bool {
	box := geom.BoxOf(shape.Ring(s.Outline)...)
	return min(box.W(), box.H()) < 2*s.Stories[0].Thickness.Feet()+1 || errors.Is(check.Structure(s, e.book()), check.ErrTooThick)
}

func (e *Editor) building(x *edit, name string, o *model.Outline, stories int, parapet bool) {
	s := &model.Structure{Type: model.Building, Name: name, Outline: o, Roof: model.Roof{Type: "flat"}, Parapet: parapet}
	plan := geom.Region{shape.Ring(o)}
	centre := plan.Bounds().Centre()
	// Set into a curtain, it rises a story above it, so that no wall runs over its roof.
	for _, wall := range around(x.survey, 0, plan.Bounds()) {
		if wall.Source.Type == model.Wall && len(plan.Within(wall.shell.Occupied)) > 0 {
			stories = max(stories, min(int(wall.Last().Top/shape.StoryHeight)+1, check.MaxStories))
		}
	}
	for _, under := range around(x.survey, x.level, geom.BoxOf(centre)) {
		if under.Source.Type == model.Building && under.shell.Occupied.Near(centre, geom.Eps) {
			if under.layer < 0 {
				s.Name, s.Base, stories = "Turret 1", under.Last().Top, 1
			}
			break
		}
	}
	e.raise(x, s, stories)
}

func drawBuilding(e *Editor, x *edit, o *model.Outline) { e.building(x, "Building 1", o, 1, false) }
func drawTower(e *Editor, x *edit, o *model.Outline)    { e.building(x, "Tower 1", o, 3, true) }

func drawPolygon(e *Editor, x *edit, path []model.Point, _ bool) error {
	if len(path) > 2 {
		drawBuilding(e, x, &model.Outline{Polygon: path})
	}
	return nil
}

func drawWall(e *Editor, x *edit, path []model.Point, closed bool) error {
	e.raise(x, &model.Structure{Type: model.Wall, Name: "Curtain wall", Path: path, Closed: closed, Parapet: true}, 2)
	return nil
}

func drawPartition(e *Editor, x *edit, path []model.Point, closed bool) error {
	if closed {
		path = append(path, path[0])
	}
	return e.drop(x, model.Contents{Partitions: []model.Partition{{Path: path, Material: e.brush(partitionBrush).material}}}, false)
}

// dig starts an excavation: a dungeon on the level shown or the first below
// ground, a moat or ditch from the surface.
func (e *Editor) dig(x *edit, s *model.Structure) {
	s.Type, s.Depth, s.Ground, s.Miners = model.Excavation, shape.StoryHeight, e.brush(model.Excavation).material, e.book().Miners[0].ID
	switch {
	case s.Use != model.Dungeon:
		x.level = 0
	case x.level >= 0:
		x.level = -s.Depth
	default:
		s.Base = min(x.level+s.Depth, 0)
		s.Depth = s.Base - x.level
	}
	x.add(s)
}

func digRoom(e *Editor, x *edit, o *model.Outline) {
	e.dig(x, &model.Structure{Name: "Chamber 1", Outline: o, Use: model.Dungeon})
}

func digPath(use model.Use) func(*Editor, *edit, []model.Point, bool) error {
	return func(e *Editor, x *edit, path []model.Point, closed bool) error {
		s := &model.Structure{Name: humanize.Title(string(use)), Path: path, Closed: closed, Use: use, Width: 10 * model.Foot}
		switch use {
		case model.Dungeon:
			s.Name = "Corridor 1"
		case model.Moat:
			s.Width *= 2
		}
		if e.dig(x, s); use != model.Dungeon {
			x.bridge(geom.Band(shape.Pts(path), closed, s.Width.Feet()))
		}
		return nil
	}
}

// TowersOnCorners puts a tower on each corner of the selected walls that has
// none. They copy a tower that is on one already, or that is selected too.
func (e *Editor) TowersOnCorners() {
	e.run("Add corner towers", func(x *edit) error {
		var pattern *takeoff.Structure
		var corners []geom.Pt
		var height model.Length
		for _, m := range e.selected() {
			switch m.Source.Type {
			case model.Wall:
				corners, height = append(corners, shape.Pts(m.Source.Path)...), max(height, m.Last().Top)
			case model.Building:
				if m.Base() == 0 { // a turret or a bridge is no pattern for a tower
					pattern = m
				}
			}
		}
		if len(corners) == 0 {
			return errors.New("select a curtain wall first")
		}
		corners = slices.DeleteFunc(corners, func(p geom.Pt) bool {
			return slices.ContainsFunc(around(x.survey, 0, geom.BoxOf(p)), func(s shown) bool {
				there := s.Source.Type == model.Building && s.shell.Occupied.Has(p)
				if there && pattern == nil && same(s.Bounds.Centre(), p) {
					pattern = s.Structure
				}
				return there
			})
		})
		x.selection, x.level = nil, 0
		for _, p := range corners {
			if pattern == nil {
				e.building(x, "Tower 1", shape.Circle(p, 30), int(height/shape.StoryHeight)+2, true)
				continue
			}
			tower := pattern.Source.Clone()
			moving(p.Sub(pattern.Bounds.Centre())).structure(tower)
			x.add(tower)
		}
		return nil
	})
}
