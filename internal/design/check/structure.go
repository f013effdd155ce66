package check

import (
	"errors"
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/vocabulary"
	"keepwright/model"
)

// Structure checks one structure.
func Structure(s *model.Structure, book *model.Book) error {
	err := first(oneOf("type", s.Type, structureTypes), name(s.Name), textLength("id", s.ID, MaxName))
	if err == nil {
		err = first(foreignFields(s), plan(s), rating(s.Rating, vocabulary.Whole), contents(&s.Contents, book),
			between("the percentage dug", s.Dug, 0, 100), between("the percentage of the roof that stands", s.RoofStanding, 0, 100))
	}
	switch {
	case err != nil:
		return err
	case s.Type == model.Excavation:
		return excavation(s, book)
	}
	return standing(s, book)
}

// foreignFields refuses a field that this type of structure would ignore, so
// that no file is priced other than its author meant.
func foreignFields(s *model.Structure) error {
	wall, dug := s.Type == model.Wall, s.Type == model.Excavation
	for _, f := range []struct {
		name         string
		set, allowed bool
	}{
		{"outline", s.Outline != nil, !wall},
		{"path", len(s.Path) > 0 || s.Closed, wall || dug && s.Outline == nil},
		{"stories", len(s.Stories) > 0, !dug},
		{"parapet", s.Parapet, !dug},
		{"kind", s.Kind != "", !dug},
		{"roof", s.Roof != model.Roof{}, !wall && !dug},
		{"width", s.Width != 0, dug && s.Outline == nil},
		{"depth", s.Depth != 0, dug},
		{"ground", s.Ground != "", dug},
		{"miners", s.Miners != "", dug},
		{"use", s.Use != "", dug},
		{"dug_percent", s.Dug != 0, dug},
		{"roof_standing_percent", s.RoofStanding != 0, !dug},
		{"openings, partitions or rooms outside its stories", len(s.Openings)+len(s.Partitions)+len(s.Rooms) > 0, dug},
	} {
		if f.set && !f.allowed {
			return fmt.Errorf("this %s cannot have %s", s.Type, f.name)
		}
	}
	return nil
}

func plan(s *model.Structure) error {
	switch {
	case s.Outline != nil:
		return outline(s.Outline)
	case s.Type == model.Wall || len(s.Path) > 0:
		return path(s.Path, s.Closed)
	}
	return errors.New("outline is missing")
}

func excavation(s *model.Structure, book *model.Book) error {
	if s.Base > 0 || s.Base < -MaxHeight {
		return fmt.Errorf("base is %s; an excavation starts from 0 to %s below ground", humanize.Length(s.Base), humanize.Length(MaxHeight))
	}
	if s.Outline == nil {
		if err := size("width", s.Width, MaxHeight); err != nil {
			return err
		}
	}
	return first(size("depth", s.Depth, MaxHeight), oneOf("ground", s.Ground, book.Grounds.IDs()),
		oneOf("miners", s.Miners, book.Miners.IDs()), oneOf("use", s.Use, Uses))
}

func standing(s *model.Structure, book *model.Book) error {
	switch {
	case len(s.Stories) == 0:
		return errors.New("it has no stories")
	case len(s.Stories) > MaxStories:
		return tooMany("stories", len(s.Stories), MaxStories)
	case s.Base < 0:
		return fmt.Errorf("base is %s; only an excavation may start below ground", humanize.Length(s.Base))
	}
	if s.Kind != "" {
		if err := oneOf("kind", s.Kind, book.Kinds.IDs()); err != nil {
			return err
		}
	}
	for i := range s.Stories {
		if err := story(s, i, book); err != nil {
			return fmt.Errorf("story %d: %w", i+1, err)
		}
	}
	if s.Top() > MaxHeight {
		return fmt.Errorf("its walls reach %s; the limit is %s", humanize.Length(s.Top()), humanize.Length(MaxHeight))
	}
	if s.Type == model.Building {
		return roof(s.Roof, book)
	}
	return nil
}

func story(s *model.Structure, i int, book *model.Book) error {
	story := &s.Stories[i]
	side := func(side model.Side) (err error) {
		if side.Material != "" {
			err = oneOf("material", side.Material, book.MaterialIDs())
		}
		if side.Thickness != 0 {
			err = first(err, size("thickness", side.Thickness, MaxHeight))
		}
		return first(point(side.At), err)
	}
	err := first(size("height", story.Height, MaxHeight), oneOf("material", story.Material, book.MaterialIDs()),
		size("thickness", story.Thickness, MaxHeight), each("side", story.Sides, side), contents(&story.Contents, book),
		between("the percentage standing", story.Standing, 0, 100))
	if err == nil && story.Outline != nil {
		err = outline(story.Outline)
	}
	switch {
	case err != nil:
		return err
	case s.Type == model.Building:
		return wallsFit(s, i)
	case story.Outline != nil || len(story.Partitions)+len(story.Rooms) > 0:
		return errors.New("a wall's story cannot have an outline, partitions or rooms")
	}
	return nil
}

func roof(r model.Roof, book *model.Book) error {
	if err := oneOf("roof type", r.Type, book.Roofs.IDs()); err != nil {
		return err
	}
	if r.Height != 0 {
		if err := size("roof height", r.Height, MaxHeight); err != nil {
			return err
		}
	}
	if r.Attic != nil {
		if err := contents(r.Attic, book); err != nil {
			return fmt.Errorf("attic: %w", err)
		}
	}
	return nil
}

func contents(c *model.Contents, book *model.Book) error {
	points := 0
	for _, p := range c.Partitions {
		points += len(p.Path)
	}
	return first(
		tooMany("interior wall corners", points, 2*MaxItems),
		each("opening", c.Openings, func(o model.Opening) error {
			return first(oneOf("type", o.Type, Openings), point(o.At), size("width", o.Width, MaxHeight), size("height", o.Height, MaxHeight),
				rating(o.Rating, vocabulary.Opening))
		}),
		each("partition", c.Partitions, func(p model.Partition) (err error) {
			if p.Height != 0 {
				err = size("height", p.Height, MaxHeight)
			}
			return first(path(p.Path, false), oneOf("material", p.Material, book.MaterialIDs()), err)
		}),
		each("fixture", c.Fixtures, fixture),
		each("room", c.Rooms, func(r model.Room) error {
			return first(point(r.At), textLength("name", r.Name, MaxName), textLength("number", r.Number, MaxName), textLength("note", r.Note, MaxNote))
		}),
	)
}

func fixture(f model.Fixture) error {
	if f.Level < -2*MaxHeight || f.Level > MaxHeight {
		return fmt.Errorf("level is %s, beyond any structure", humanize.Length(f.Level))
	}
	return first(engine(f), point(f.At), size("width", f.Width, MaxHeight),
		size("length", f.Length, MaxHeight), textLength("text", f.Text, MaxName))
}
