package editor

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// changing returns a setter that changes a structure.
func changing[T any](s *model.Structure, set func(*model.Structure, T)) func(*edit, T) {
	return func(x *edit, value T) { set(x.structure(s.ID), value) }
}

// reshaping is changing for a change that moves walls.
func reshaping[T any](s *model.Structure, set func(*model.Structure, T)) func(*edit, T) {
	return func(x *edit, value T) { set(x.reshape(s.ID), value) }
}

// structure adds a structure's fields. What is changed most comes first, to be in sight in a small window.
func (f *form) structure(s *model.Structure) {
	if f.alone() {
		f.text("Name", s.Name, Entry, changing(s, func(s *model.Structure, name string) { s.Name = name }))
		f.size()
	}
	if s.Type == model.Excavation {
		f.excavation(s)
	} else {
		f.stories(s)
		if s.Type == model.Building {
			f.roof(s)
		}
		f.toggle("Parapet", s.Parapet, changing(s, func(s *model.Structure, on bool) { s.Parapet = on }))
	}
	if f.alone() && len(s.Path) > 2 {
		f.toggle("Closed", s.Closed, changing(s, func(s *model.Structure, on bool) { s.Closed = on }))
	}
	common := len(f.Fields)
	defer func() {
		for i := common; i < len(f.Fields); i++ {
			f.Fields[i].Advanced = true
		}
	}()
	f.toggle("Secret", s.Secret, changing(s, func(s *model.Structure, on bool) { s.Secret = on }))
	if s.Type == model.Building {
		f.building(s)
	}
	f.oldWork(s)
	if len(s.Stories) > 1 {
		f.scope()
	}
}

// size adds the measurements of the one selected figure.
func (f *form) size() {
	fig, ok := f.e.soleFigure(f.e.state, f.e.selection)
	if !ok {
		return
	}
	add := func(label string, value float64, sizes func(float64) []float64) {
		f.add(Field{Label: label, Value: humanize.Feet(value)}, func(x *edit, text string) error {
			l, err := humanize.ParseLength(text)
			if err == nil && l <= 0 {
				err = errors.New("a size must be more than 0")
			}
			if err != nil {
				return err
			}
			return f.e.setFigure(x, fig.resized(sizes(l.Feet())))
		})
	}
	one, size := func(size float64) []float64 { return []float64{size} }, fig.size()
	if _, radius, round := shape.Round(fig.outline); round {
		add("Diameter", 2*radius, one)
	} else if len(fig.path) == 2 {
		add("Length", fig.path[0].Dist(fig.path[1]), one)
	} else if min(size.X, size.Y) > 0 {
		across, down := "West to east", "North to south"
		if fig.tilted() {
			across, down = "Width", "Length"
		}
		add(across, size.X, func(x float64) []float64 { return []float64{x, size.Y} })
		add(down, size.Y, func(y float64) []float64 { return []float64{size.X, y} })
	}
}

func (f *form) stories(s *model.Structure) {
	e := f.e
	at := e.story(s)
	story := s.Stories[at]
	f.add(Field{Label: "Stories", Value: strconv.Itoa(len(s.Stories))}, func(x *edit, text string) error {
		n, err := humanize.ParseCount(text)
		if err != nil || n < 1 || n > check.MaxStories {
			return fmt.Errorf("type a number of stories from 1 to %d", check.MaxStories)
		}
		changing(s, setStoryCount)(x, int(n))
		return nil
	})
	f.length(fmt.Sprintf("Story %d height", at+1), story.Height,
		changing(s, func(s *model.Structure, h model.Length) { s.Stories[e.story(s)].Height = h }))
	walls := func(x *edit, change func(*brush)) {
		reshaping(s, func(s *model.Structure, _ bool) {
			for i, story := range e.scope(s) {
				b := brush{story.Material, story.Thickness}
				change(&b)
				e.scope(s)[i].Material, e.scope(s)[i].Thickness = b.material, b.thickness
				if i == 0 {
					e.brushes[s.Type] = b
				}
			}
		})(x, true)
	}
	f.wall(brush{story.Material, story.Thickness}, walls)
}

// wall adds material and thickness, offering only what the table prices.
func (f *form) wall(now brush, apply func(*edit, func(*brush))) {
	choose(f, "Material", now.material, f.e.book().MaterialIDs(), typeName, func(x *edit, material string) {
		apply(x, func(b *brush) { *b = brush{material, f.e.nearestThickness(material, b.thickness)} })
	})
	var thicknesses []model.Length
	for _, w := range f.e.book().Material(now.material).Walls {
		thicknesses = append(thicknesses, w.Thickness)
	}
	choose(f, "Thickness", now.thickness, thicknesses, humanize.Length, func(x *edit, t model.Length) {
		apply(x, func(b *brush) { b.thickness = f.e.nearestThickness(b.material, t) })
	})
}

// nearestThickness returns the thickest priced wall of a material that is no thicker than wanted.
func (e *Editor) nearestThickness(material string, wanted model.Length) model.Length {
	walls := e.book().Material(material).Walls
	best := walls[0].Thickness
	for _, w := range walls {
		if w.Thickness <= wanted {
			best = w.Thickness
		}
	}
	return best
}

// scope is a choice about later edits, and no edit itself.
func (f *form) scope() {
	choose(f, "Wall changes", f.e.oneStory, []bool{false, true}, func(one bool) string {
		if one {
			return "This story only"
		}
		return "From here up"
	}, func(_ *edit, one bool) { f.e.oneStory = one })
}

func (f *form) roof(s *model.Structure) {
	choose(f, "Roof", s.Roof.Type, f.e.book().Roofs.IDs(), typeName, changing(s, func(s *model.Structure, roof string) {
		if usual := shape.RoofHeight(roof); usual == 0 {
			s.Roof = model.Roof{}
		} else if s.Roof.Height == 0 {
			s.Roof.Height = usual
		}
		s.Roof.Type = roof
	}))
	if s.Roof.Height > 0 || s.Roof.Attic != nil {
		f.toggle("Attic", s.Roof.Attic != nil, changing(s, func(s *model.Structure, on bool) {
			if !on {
				s.Roof.Attic = nil
			} else if s.Roof.Attic == nil && s.Roof.Height > 0 {
				s.Roof.Attic = &model.Contents{}
			}
		}))
	}
}

func (f *form) building(s *model.Structure) {
	e := f.e
	if own := s.Stories[e.story(s)].Outline != nil; f.alone() && (own || e.story(s) > 0) {
		f.toggle("Stepped back", own, reshaping(s, func(s *model.Structure, on bool) {
			for i := range e.scope(s) {
				e.scope(s)[i].Outline = nil
			}
			if on {
				e.stepBack(s)
			}
		}))
	}
	if s.Roof.Height > 0 || s.Roof.Attic != nil {
		f.length("Roof height", s.Roof.Height,
			changing(s, func(s *model.Structure, h model.Length) { s.Roof.Height = h }))
	}
	kindName := func(kind string) string { return typeName(cmp.Or(kind, "as-the-design")) }
	choose(f, "Kind", s.Kind, append([]string{""}, e.book().Kinds.IDs()...), kindName,
		changing(s, func(s *model.Structure, kind string) { s.Kind = kind }))
	f.length("Starts at", s.Base, changing(s, func(s *model.Structure, base model.Length) { s.Base = base }))
}

func (f *form) excavation(s *model.Structure) {
	e := f.e
	if s.Outline == nil {
		f.length("Width", s.Width, reshaping(s, func(s *model.Structure, w model.Length) { s.Width = w }))
	}
	// The plan follows a dungeon's floor as it moves, unless it is showing the rest of the selection.
	followed := s.Use == model.Dungeon && (f.alone() || e.level == s.Base-s.Depth)
	follow := func(set func(*model.Structure, model.Length)) func(*edit, model.Length) {
		return func(x *edit, l model.Length) {
			now := x.structure(s.ID)
			set(now, l)
			if followed {
				x.level = now.Base - now.Depth
			}
		}
	}
	f.length("Depth", s.Depth, follow(func(s *model.Structure, depth model.Length) { s.Depth = depth }))
	if s.Use == model.Dungeon {
		f.length("Ceiling below", -s.Base, follow(func(s *model.Structure, below model.Length) { s.Base = min(below, -below) }))
	}
	choose(f, "Ground", s.Ground, e.book().Grounds.IDs(), typeName, changing(s, func(s *model.Structure, ground string) {
		s.Ground, e.brushes[model.Excavation] = ground, brush{material: ground}
	}))
	choose(f, "Miners", s.Miners, e.book().Miners.IDs(), typeName,
		changing(s, func(s *model.Structure, miners string) { s.Miners = miners }))
}
