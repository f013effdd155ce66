package editor

import (
	"errors"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// storied returns what a story command applies to: the structures that hold
// the selection, or with none every one that has a story on the level shown.
func (e *Editor) storied() []*takeoff.Structure {
	var all []*takeoff.Structure
	for _, m := range e.state.Survey.Structures {
		chosen := slices.ContainsFunc(e.selection, func(r Ref) bool { return r.ID == m.Source.ID })
		if len(m.Stories) > 0 && (chosen || len(e.selection) == 0 && (m.TierAt(e.level) >= 0 || e.level == takeoff.Sky)) {
			all = append(all, m)
		}
	}
	return all
}

// eachStoried runs a story command, which returns the level to show afterwards.
func (e *Editor) eachStoried(label string, do func(s *model.Structure, m *takeoff.Structure, story int) (model.Length, error)) {
	e.run(label, func(x *edit) (err error) {
		all := e.storied()
		if len(all) == 0 {
			return errors.New("draw or select a building or a wall first")
		}
		x.selection = nil
		for _, m := range all {
			if x.level, err = do(x.structure(m.Source.ID), m, e.story(m.Source)); err != nil {
				return err
			}
			if len(e.selection) > 0 {
				x.selection = append(x.selection, Ref{ID: m.Source.ID})
			}
		}
		return nil
	})
}

// AddStory puts an empty story on top.
func (e *Editor) AddStory() {
	e.eachStoried("Add a story", func(s *model.Structure, m *takeoff.Structure, _ int) (model.Length, error) {
		setStoryCount(s, len(s.Stories)+1)
		return m.Last().Top, nil
	})
}

// CopyStoryUp puts a copy of the story shown above it, without its ways in and wells.
func (e *Editor) CopyStoryUp() {
	e.eachStoried("Copy a story", func(s *model.Structure, m *takeoff.Structure, i int) (model.Length, error) {
		above := s.Clone().Stories[i]
		above.Openings = nil
		for _, o := range m.Stories[i].Floor.Openings {
			interior := !o.Stray && o.Seat.Side < 0
			if interior || o.Type == model.Window || o.Type == model.Slit {
				above.Openings = append(above.Openings, o.Opening)
			}
		}
		above.Fixtures = slices.DeleteFunc(above.Fixtures, func(f model.Fixture) bool { return f.Type == model.Well })
		above.Rooms, above.Standing = nil, 0
		s.Stories = slices.Insert(s.Stories, i+1, above)
		return m.Tiers[i].Top, nil
	})
}

// RemoveStory takes out the story shown; those above come down.
func (e *Editor) RemoveStory() {
	e.eachStoried("Remove a story", func(s *model.Structure, m *takeoff.Structure, i int) (model.Length, error) {
		if len(s.Stories) == 1 {
			return 0, errors.New(s.Name + " has only one story; use Delete to remove it all")
		}
		s.Stories = slices.Delete(s.Stories, i, i+1)
		return m.Tiers[min(i, len(s.Stories)-1)].Base, nil
	})
}

// setStoryCount removes stories from the top, or adds empty ones with the top one's walls.
func setStoryCount(s *model.Structure, n int) {
	for len(s.Stories) < n {
		top := s.Clone().Stories[len(s.Stories)-1]
		top.Height, top.Contents, top.Standing = shape.StoryHeight, model.Contents{}, 0
		s.Stories = append(s.Stories, top)
	}
	s.Stories = s.Stories[:n]
}

// scope returns the stories that a change of wall applies to.
func (e *Editor) scope(s *model.Structure) []model.Story {
	i := e.story(s)
	if e.oneStory {
		return s.Stories[i : i+1]
	}
	return s.Stories[i:]
}

// stepBack gives the stories in scope their own outline, just inside the walls below.
func (e *Editor) stepBack(s *model.Structure) {
	below := max(e.story(s)-1, 0)
	o, by := shape.StoryOutline(s, below), s.Stories[below].Thickness.Feet()
	f := figure{outline: o, closed: true}
	box := f.bounds().Grow(-by)
	if _, radius, round := shape.Round(o); round {
		f = f.resized([]float64{2 * (radius - by)})
	} else if f.isRect() {
		f.outline = shape.Rect(box)
	} else if inside := shape.Inside(o, shape.Sides(s, below)); len(inside) == 1 {
		f = f.withCorners([]geom.Pt(inside[0]))
	}
	for i := range e.scope(s) {
		e.scope(s)[i].Outline = f.outline
	}
}

// changeSide changes one side's own wall in the stories in scope.
func (e *Editor) changeSide(x *edit, r Ref, do func(*model.Side)) {
	s := x.reshape(r.ID)
	at := shape.Sides(s, r.Layer)[r.Index].Middle()
	for n := range e.scope(s) {
		story, sides := &s.Stories[r.Layer+n], shape.Sides(s, r.Layer+n)
		index := shape.NearestSide(sides, at)
		own := model.Side{At: shape.Point(sides[index].Middle())}
		story.Sides = slices.DeleteFunc(story.Sides, func(old model.Side) bool {
			mine := shape.NearestSide(sides, shape.Pt(old.At)) == index
			if mine {
				own = old
			}
			return mine
		})
		if do(&own); own != (model.Side{At: own.At}) {
			story.Sides = append(story.Sides, own)
		}
	}
}

// changeRoom changes a room's description, which exists only while it says something.
func (x *edit) changeRoom(r Ref, do func(*model.Room)) {
	room, _ := roomAt(x.survey.Structure(r.ID).Floor(r.Layer), r.At)
	c := x.contents(r)
	if room.Index < 0 {
		heart, _ := room.Region.Heart()
		room.Index, c.Rooms = len(c.Rooms), append(c.Rooms, model.Room{At: shape.Point(heart)})
	}
	own := &c.Rooms[room.Index]
	if do(own); *own == (model.Room{At: own.At}) {
		c.Rooms = slices.Delete(c.Rooms, room.Index, room.Index+1)
	}
}
