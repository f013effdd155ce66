// Package change holds the edits that can be made to a design, whichever tool, field or command asks for them. Each
// works on a document.Edit, so that it can be previewed, priced and undone.
package change

import (
	"slices"

	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Preferences are the user's choices about later edits. They are no part of the design. The zero value is ready to use.
//
// Each tool has settings of its own, which the methods return ready to be read or changed. A choice that a change of
// prices has taken away goes back to the usual one.
type Preferences struct {
	// OneStory limits a change of wall to the story shown. Otherwise it reaches the stories above too.
	OneStory bool
	// Still is the part of a figure that stays where it is when a size is typed.
	Still figure.Anchor

	patterns          settings[Pattern]
	diggings          settings[Digging]
	landforms         settings[Landform]
	partitionMaterial string
}

// settings holds what the user has made of each usual setting.
type settings[T comparable] map[T]*T

func (s *settings[T]) of(usual T) *T {
	if *s == nil {
		*s = settings[T]{}
	}
	if (*s)[usual] == nil {
		(*s)[usual] = new(usual)
	}
	return (*s)[usual]
}

// Pattern returns the settings for one sort of building or wall.
func (p *Preferences) Pattern(usual Pattern, choices pricing.Choices) *Pattern {
	pattern := p.patterns.of(usual)
	if !slices.Contains(choices.WallMaterialIDs(), pattern.Wall.Material) {
		pattern.Wall = usual.Wall
	}
	pattern.Wall.Thickness = choices.Material(pattern.Wall.Material).NearestThickness(pattern.Wall.Thickness)
	if !slices.Contains(choices.Roofs, pattern.Roof) {
		pattern.Roof = usual.Roof
	}
	return pattern
}

// Digging returns the settings for one sort of excavation.
func (p *Preferences) Digging(usual Digging, choices pricing.Choices) *Digging {
	digging := p.diggings.of(usual)
	if !slices.Contains(choices.Grounds, digging.Ground) {
		digging.Ground = usual.Ground
	}
	return digging
}

// Landform returns the settings for one sort of terrain.
func (p *Preferences) Landform(usual Landform) *Landform { return p.landforms.of(usual) }

// PartitionMaterial returns the setting for what interior walls are made of.
func (p *Preferences) PartitionMaterial(choices pricing.Choices) *string {
	if !slices.Contains(choices.MaterialIDs(), p.partitionMaterial) {
		p.partitionMaterial = "wood"
	}
	return &p.partitionMaterial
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
