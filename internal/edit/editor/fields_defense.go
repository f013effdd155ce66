package editor

import (
	"cmp"
	"errors"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/vocabulary"
	"keepwright/internal/siege"
	"keepwright/internal/siege/games"
	"keepwright/internal/siege/pathfinder"
	"keepwright/model"
)

// DefenseForm returns the design's game, and that game's choices for a
// structure and one of its materials.
func (e *Editor) DefenseForm(structureID, material string) Form {
	f, d := &form{e: e}, e.state.Design
	game := games.Of(d)
	choose(f, "Game", game, games.All, siege.Game.Name, func(x *edit, g siege.Game) { x.Defense.Game = g.ID() })
	switch s := d.Structure(structureID); {
	case game.ID() == "acks":
		f.count("Garrison", d.Defense.Garrison, "Troops", func(x *edit, n int64) { x.Defense.Garrison = n })
	case game.ID() == "adnd" && s != nil:
		own := func(x *edit) *model.Rating { return &x.structure(structureID).Rating }
		f.rating(s.Rating, vocabulary.Whole, own)
		choose(f, "Added to it", s.Rating.With, append([]string{""}, vocabulary.Constructions(vocabulary.Addition, vocabulary.Top)...), orName("Nothing"),
			func(x *edit, id string) { own(x).With = id })
	case (game.ID() == "pathfinder" || game.ID() == "dnd3e") && material != "":
		f.wallType(pathfinder.TypeOf(d, material), game.ID() == "dnd3e")
	}
	return f.Form
}

func orName(empty string) func(string) string {
	return func(id string) string { return cmp.Or(humanize.Title(id), empty) }
}

// rating adds the fields that override AD&D's table of constructions.
func (f *form) rating(now model.Rating, role vocabulary.Role, own func(*edit) *model.Rating) {
	choose(f, "Counts as", now.As, append([]string{""}, vocabulary.Constructions(role)...), orName("As matched"), func(x *edit, id string) { own(x).As = id })
	f.count("AD&D points", now.Points, "By size", func(x *edit, n int64) { own(x).Points = n })
}

func (f *form) wallType(now model.WallType, layered bool) {
	own := func(x *edit) *model.WallType {
		x.Defense.Walls = append(slices.DeleteFunc(slices.Clone(x.Defense.Walls), func(t model.WallType) bool { return t.Material == now.Material }), now)
		return &x.Defense.Walls[len(x.Defense.Walls)-1]
	}
	choose(f, humanize.Title(now.Material)+" is", now.Row, vocabulary.WallRows(), humanize.Title, func(x *edit, row string) { own(x).Row = row })
	f.count("Caster level", now.CasterLevel, "No magic", func(x *edit, n int64) { own(x).CasterLevel = n })
	if layered {
		choose(f, "Faced with", now.Facing, append([]string{""}, vocabulary.WallRows()...), orName("Nothing"), func(x *edit, row string) { own(x).Facing = row })
	}
}

// Mount puts an engine, such as "bfrpg/ballista", on top of a structure.
func (e *Editor) Mount(structureID, engine string) error {
	return e.apply("Mount an engine", func(x *edit) error {
		m := x.survey.Structure(structureID)
		if m == nil || m.Source.Roof.Height > 0 || m.Source.Roof.Type == model.NoRoof {
			return errors.New("an engine needs a flat roof or a wall-walk")
		}
		deck := slices.Concat(append([]geom.Region{m.Cap.Roof}, m.Cap.Walls...)...)
		var taken geom.Region
		for _, other := range m.Source.Fixtures {
			taken = append(taken, shape.Footprint(other))
		}
		free := geom.Union(deck).Minus(taken).Parts()
		if len(free) == 0 {
			return errors.New("there is no room left on top")
		}
		f := shape.NewFixture(model.Engine)
		at, _ := slices.MaxFunc(free, func(a, b geom.Region) int { return cmp.Compare(a.Area(), b.Area()) }).Heart()
		f.At, f.Engine = shape.Point(at), engine
		s := x.structure(structureID)
		s.Fixtures = append(s.Fixtures, f)
		return nil
	})
}
