// Package change holds the edits that can be made to a design, whichever tool, field or command asks for them. Each
// works on a document.Edit, so that it can be previewed, priced and undone.
package change

import (
	"slices"

	"keepwright/internal/design/shape"
	"keepwright/internal/edit/document"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Brush names a sort of new work whose last chosen material is remembered.
type Brush string

// The brushes. That of a structure has the name of its type.
const (
	BuildingBrush  = Brush(model.Building)
	WallBrush      = Brush(model.Wall)
	DiggingBrush   = Brush(model.Excavation)
	PartitionBrush = Brush("partition")
)

var usualMakes = map[Brush]shape.WallMake{
	BuildingBrush:  {Material: "hard-stone", Thickness: 5 * model.Foot},
	WallBrush:      {Material: "soft-stone", Thickness: 10 * model.Foot},
	DiggingBrush:   {Material: "earth"},
	PartitionBrush: {Material: "wood"},
}

// Preferences are the user's choices about later edits. They are no part of the design. The zero value is ready to use.
type Preferences struct {
	// OneStory limits a change of wall to the story shown. Otherwise it reaches the stories above too.
	OneStory bool

	makes map[Brush]shape.WallMake
}

// Remember makes a choice the one for new work of its sort.
func (p *Preferences) Remember(brush Brush, chosen shape.WallMake) {
	if p.makes == nil {
		p.makes = map[Brush]shape.WallMake{}
	}
	p.makes[brush] = chosen
}

// Make returns what new work is made of: the last choice, unless a change of prices has taken that away.
func (p *Preferences) Make(brush Brush, choices pricing.Choices) shape.WallMake {
	last := p.makes[brush]
	offered := choices.MaterialIDs()
	if brush == DiggingBrush {
		offered = append(offered, choices.Grounds...)
	}
	if slices.Contains(offered, last.Material) {
		return last
	}
	return usualMakes[brush]
}

// Scope returns the stories of a structure that a change of wall applies to.
func (p *Preferences) Scope(x *document.Edit, s *model.Structure) []model.Story {
	shown := x.Before.Story(s)
	if p.OneStory {
		return s.Stories[shown : shown+1]
	}
	return s.Stories[shown:]
}

func choicesOf(x *document.Edit) pricing.Choices { return pricing.SystemOf(x.Estimate).Choices() }
