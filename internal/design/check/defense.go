package check

import (
	"fmt"

	"keepwright/internal/siege/adnd"
	"keepwright/internal/siege/games"
	"keepwright/internal/siege/pathfinder"
	"keepwright/model"
)

// optional is oneOf for a field that may be left out.
func optional(field, value string, allowed func() []string) error {
	if value == "" {
		return nil
	}
	return oneOf(field, value, allowed())
}

func defense(d model.Defense, book *model.Book) error {
	_, err := games.Find(d.Game)
	err = first(err, count("garrison", d.Garrison), each("wall", d.Walls, func(t model.WallType) error {
		return first(oneOf("material", t.Material, book.MaterialIDs()), optional("row", t.Row, pathfinder.Rows),
			optional("facing", t.Facing, pathfinder.Rows), between("the caster level", t.CasterLevel, 0, 100))
	}))
	if err != nil {
		return fmt.Errorf("defense: %w", err)
	}
	return nil
}

// rating checks an override whose construction must have a role.
func rating(r model.Rating, role string) error {
	return first(optional("the rating", r.As, func() []string { return adnd.Constructions(role) }),
		optional("the rating's addition", r.With, func() []string { return adnd.Constructions(adnd.Addition, adnd.Top) }),
		between("the number of points", r.Points, 0, 100_000))
}

func engine(f model.Fixture) error {
	if f.Type != model.Engine {
		return oneOf("type", f.Type, Fixtures)
	}
	_, _, err := games.Engine(f.Engine)
	return err
}
