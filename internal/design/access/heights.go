package access

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// A level is counted from some structure's own ground. The functions that compare levels therefore take that
// structure, called "on". It is nil for a level that is counted from the ground at the point in question.

// headroom is how far the ground may be banked up against a door before it buries it.
const headroom = 7 * model.Foot

// riseTo returns how far another structure's ground is above that of the structure on which one stands. Only two
// buildings differ: as in the take-off, a wall or an excavation shares the ground of whatever it meets.
func riseTo(on *takeoff.Structure, other *model.Structure, otherGround model.Length) model.Length {
	if on == nil || on.Source.Type != model.Building || other.Type != model.Building {
		return 0
	}
	return otherGround - on.Ground
}

// levelFrom returns the level of a space's floor as it is counted on another structure.
func (s *Space) levelFrom(on *takeoff.Structure) model.Length {
	return s.Level + riseTo(on, s.Structure.Source, s.Structure.Ground)
}

// groundLevel returns the level of the open ground at a point.
func (g *Graph) groundLevel(on *takeoff.Structure, p geom.Pt) model.Length {
	if on == nil || on.Source.Type != model.Building {
		return 0
	}
	return model.Feet(g.survey.Ground.At(p)) - on.Ground
}

// floorLevel returns the level at a point of the floor of any space, open ground included.
func (g *Graph) floorLevel(on *takeoff.Structure, space int, p geom.Pt) model.Length {
	if g.Spaces[space].Structure == nil {
		return g.groundLevel(on, p) + g.Spaces[space].Level
	}
	return g.Spaces[space].levelFrom(on)
}

// meetsGround reports whether one can step between a level and the open ground at a point. A building stands on the
// lowest ground under it, so its uphill door is taken to have a few steps cut in the bank.
func (g *Graph) meetsGround(on *takeoff.Structure, p geom.Pt, level model.Length) bool {
	above := g.groundLevel(on, p) - level
	if on == nil || on.Source.Type != model.Building {
		return withinStep(above, 0)
	}
	return -step <= above && above < headroom
}
