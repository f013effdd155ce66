package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"keepwright/internal/check"
	"keepwright/internal/shape"
	"keepwright/internal/takeoff"
	"keepwright/internal/words"
	"keepwright/model"
)

// each returns a setter that changes every one of some structures.
func each[T any](all []*takeoff.Structure, set func(*model.Structure, T)) func(*edit, T) {
	return func(x *edit, value T) {
		for _, m := range all {
			set(x.structure(m.Source.ID), value)
		}
	}
}

// eachReshaped is each for a change that moves walls.
func eachReshaped[T any](all []*takeoff.Structure, set func(*model.Structure, T)) func(*edit, T) {
	return func(x *edit, value T) {
		for _, m := range all {
			set(x.reshape(m.Source.ID), value)
		}
	}
}

// structures shows the first structure's values, and sets them on all.
func (f *form) structures(all []*takeoff.Structure) {
	s := all[0].Source
	var total int64
	for i, m := range f.e.state.Survey.Structures {
		if slices.Contains(all, m) {
			total += f.e.state.Estimate.Structures[i].Total
		}
	}
	f.Title, f.Detail = words.Count(len(all), "structure"), f.e.state.Estimate.Money(total)
	if len(all) == 1 {
		f.Title = s.Name
		f.text("Name", s.Name, Entry, each(all, func(s *model.Structure, name string) { s.Name = name }))
		f.size()
	}
	count := func(t model.StructureType) int {
		return len(slices.DeleteFunc(slices.Clone(all), func(m *takeoff.Structure) bool { return m.Source.Type != t }))
	}
	// What is changed most comes first, to be in sight in a small window.
	buildings, standing := count(model.Building) == len(all), count(model.Excavation) == 0
	switch {
	case count(model.Excavation) == len(all):
		f.excavations(all)
	case standing:
		f.stories(all)
		if buildings {
			f.roofs(all)
		}
		f.toggle("Parapet", s.Parapet, each(all, func(s *model.Structure, on bool) { s.Parapet = on }))
	}
	if len(all) == 1 && len(s.Path) > 2 {
		f.toggle("Closed", s.Closed, each(all, func(s *model.Structure, on bool) { s.Closed = on }))
	}
	f.toggle("Secret", s.Secret, each(all, func(s *model.Structure, on bool) { s.Secret = on }))
	if buildings {
		f.buildings(all)
	}
	f.oldWork(all)
	if standing && len(s.Stories) > 1 {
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
		f.add(Field{Label: label, Value: words.Feet(value)}, func(x *edit, text string) error {
			l, err := words.ParseLength(text)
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

func (f *form) stories(all []*takeoff.Structure) {
	e, s := f.e, all[0].Source
	at := e.story(s)
	story := s.Stories[at]
	f.add(Field{Label: "Stories", Value: strconv.Itoa(len(s.Stories))}, func(x *edit, text string) error {
		n, err := words.ParseCount(text)
		if err != nil || n < 1 || n > check.MaxStories {
			return fmt.Errorf("type a number of stories from 1 to %d", check.MaxStories)
		}
		each(all, setStoryCount)(x, int(n))
		return nil
	})
	f.length(fmt.Sprintf("Story %d height", at+1), story.Height, each(all, func(s *model.Structure, h model.Length) { s.Stories[e.story(s)].Height = h }))
	walls := func(x *edit, change func(*brush)) {
		eachReshaped(all, func(s *model.Structure, _ bool) {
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
	choose(f, "Thickness", now.thickness, thicknesses, words.Length, func(x *edit, t model.Length) {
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

func (f *form) roofs(all []*takeoff.Structure) {
	s := all[0].Source
	choose(f, "Roof", s.Roof.Type, f.e.book().Roofs.IDs(), typeName, each(all, func(s *model.Structure, roof string) {
		if usual := shape.RoofHeight(roof); usual == 0 {
			s.Roof = model.Roof{}
		} else if s.Roof.Height == 0 {
			s.Roof.Height = usual
		}
		s.Roof.Type = roof
	}))
	if s.Roof.Height > 0 || s.Roof.Attic != nil {
		f.toggle("Attic", s.Roof.Attic != nil, each(all, func(s *model.Structure, on bool) {
			if !on {
				s.Roof.Attic = nil
			} else if s.Roof.Attic == nil && s.Roof.Height > 0 {
				s.Roof.Attic = &model.Contents{}
			}
		}))
	}
}

func (f *form) buildings(all []*takeoff.Structure) {
	e, s := f.e, all[0].Source
	if own := s.Stories[e.story(s)].Outline != nil; len(all) == 1 && (own || e.story(s) > 0) {
		f.toggle("Stepped back", own, eachReshaped(all, func(s *model.Structure, on bool) {
			for i := range e.scope(s) {
				e.scope(s)[i].Outline = nil
			}
			if on {
				e.stepBack(s)
			}
		}))
	}
	if s.Roof.Height > 0 || s.Roof.Attic != nil {
		f.length("Roof height", s.Roof.Height, each(all, func(s *model.Structure, h model.Length) { s.Roof.Height = h }))
	}
	kindName := func(kind string) string { return typeName(cmp.Or(kind, "as-the-design")) }
	choose(f, "Kind", s.Kind, append([]string{""}, e.book().Kinds.IDs()...), kindName, each(all, func(s *model.Structure, kind string) { s.Kind = kind }))
	f.length("Starts at", s.Base, each(all, func(s *model.Structure, base model.Length) { s.Base = base }))
}

func (f *form) excavations(all []*takeoff.Structure) {
	e, s := f.e, all[0].Source
	if s.Outline == nil {
		f.length("Width", s.Width, eachReshaped(all, func(s *model.Structure, w model.Length) {
			if s.Outline == nil {
				s.Width = w
			}
		}))
	}
	// The plan follows a dungeon's floor as it moves.
	follow := func(set func(*model.Structure, model.Length)) func(*edit, model.Length) {
		return func(x *edit, l model.Length) {
			each(all, set)(x, l)
			if now := x.Structure(s.ID); now.Use == model.Dungeon {
				x.level = now.Base - now.Depth
			}
		}
	}
	f.length("Depth", s.Depth, follow(func(s *model.Structure, depth model.Length) { s.Depth = depth }))
	if s.Use == model.Dungeon {
		f.length("Ceiling below", -s.Base, follow(func(s *model.Structure, below model.Length) { s.Base = min(below, -below) }))
	}
	choose(f, "Ground", s.Ground, e.book().Grounds.IDs(), typeName, each(all, func(s *model.Structure, ground string) {
		s.Ground, e.brushes[model.Excavation] = ground, brush{material: ground}
	}))
	choose(f, "Miners", s.Miners, e.book().Miners.IDs(), typeName, each(all, func(s *model.Structure, miners string) { s.Miners = miners }))
}
