package change

import (
	"cmp"
	"errors"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// AddBuilding adds a building. One that is drawn on another's roof becomes a turret.
func AddBuilding(x *document.Edit, prefs *Preferences, usual Pattern, outline *model.Outline) {
	addBuilding(x, *prefs.Pattern(usual, choicesOf(x)), outline)
}

func addBuilding(x *document.Edit, pattern Pattern, outline *model.Outline) {
	s := &model.Structure{
		Type:    model.Building,
		Name:    pattern.Name,
		Outline: outline,
		Roof:    model.Roof{Type: pattern.Roof, Height: shape.RoofHeight(pattern.Roof)},
		Parapet: pattern.Parapet,
	}
	footprint := geom.Region{shape.Ring(outline)}
	pattern.Stories = max(pattern.Stories, storiesToClearWalls(x.Before.Survey, footprint, pattern.StoryHeight))
	if under, ok := buildingAt(x, footprint.Bounds().Centre()); ok && under.Layer < 0 {
		s.Name = "Turret 1"
		s.Base = under.Last().Top
		pattern.Stories = 1
	}
	raise(x, s, pattern)
}

// storiesToClearWalls returns how many stories rise one above the curtains that a footprint is set into, so that no
// wall runs over its roof.
func storiesToClearWalls(survey *takeoff.Survey, footprint geom.Region, storyHeight model.Length) (stories int) {
	for _, wall := range selection.Around(survey, 0, footprint.Bounds()) {
		if wall.Source.Type == model.Wall && len(footprint.Within(wall.Shell.Occupied)) > 0 {
			stories = max(stories, int(wall.Last().Top/storyHeight)+1)
		}
	}
	return min(stories, check.MaxStories)
}

func buildingAt(x *document.Edit, p geom.Pt) (selection.Shown, bool) {
	for _, shown := range selection.Around(x.Before.Survey, x.Level, geom.BoxOf(p)) {
		if shown.Source.Type == model.Building && shown.Shell.Occupied.Near(p, geom.Eps) {
			return shown, true
		}
	}
	return selection.Shown{}, false
}

// AddWall adds a free-standing wall.
func AddWall(x *document.Edit, prefs *Preferences, usual Pattern, path []model.Point, closed bool) {
	pattern := *prefs.Pattern(usual, choicesOf(x))
	s := &model.Structure{Type: model.Wall, Name: pattern.Name, Path: path, Closed: closed, Parapet: pattern.Parapet}
	raise(x, s, pattern)
}

// raise adds a new structure with its pattern's stories, or with as many as reach the level shown.
func raise(x *document.Edit, s *model.Structure, pattern Pattern) {
	choices := choicesOf(x)
	wall := pattern.Wall
	story := model.Story{Height: pattern.StoryHeight, Material: wall.Material, Thickness: wall.Thickness}
	for len(s.Stories) < pattern.Stories || s.Base == 0 && s.Top() <= x.Level && x.Level != takeoff.Sky {
		s.Stories = append(s.Stories, story)
	}
	// A small building gets the thickest priced wall that leaves it a floor.
	for _, thickness := range slices.Backward(choices.Material(wall.Material).Thicknesses) {
		if s.Outline != nil && thickness < s.Stories[0].Thickness && isCramped(x, s) {
			for i := range s.Stories {
				s.Stories[i].Thickness = thickness
			}
		}
	}
	x.Level = max(x.Level, 0)
	x.Add(s)
}

func isCramped(x *document.Edit, s *model.Structure) bool {
	const narrowestFloor = 1 // foot
	box := geom.BoxOf(shape.Ring(s.Outline)...)
	return min(box.W(), box.H()) < 2*s.Stories[0].Thickness.Feet()+narrowestFloor ||
		errors.Is(x.CheckStructure(s), check.ErrTooThick)
}

// AddPartition adds an interior wall to the floor that it crosses.
func AddPartition(x *document.Edit, prefs *Preferences, path []model.Point, closed bool) error {
	if closed {
		path = append(path, path[0])
	}
	material := *prefs.PartitionMaterial(choicesOf(x))
	return Landing{}.partition(x, model.Partition{Path: path, Material: material})
}

// Dig adds an excavation, given its outline or its path. A dungeon goes on the level shown, or on the first below
// ground. A moat or a ditch is dug from the surface.
func Dig(x *document.Edit, prefs *Preferences, usual Digging, s *model.Structure) {
	choices := choicesOf(x)
	digging := prefs.Digging(usual, choices)
	s.Type = model.Excavation
	s.Name = digging.Name
	s.Use = digging.Use
	s.Width = digging.Width
	s.Depth = digging.Depth
	s.Ground = digging.Ground
	s.Miners = choices.Miners[0]
	switch {
	case s.Use != model.Dungeon:
		x.Level = 0
	case x.Level >= 0:
		x.Level = -s.Depth
	default:
		s.Base = min(x.Level+shape.StoryHeight, 0)
		s.Depth = s.Base - x.Level
	}
	x.Add(s)
	if s.Use != model.Dungeon {
		lengthenDrawbridges(x, geom.Band(shape.Pts(s.Path), s.Closed, s.Width.Feet()))
	}
}

// TowersOnCorners puts a tower on each corner of the selected walls that has none. The towers copy one that is
// selected too, or that is on a corner already.
func TowersOnCorners(x *document.Edit, prefs *Preferences) error {
	const (
		diameter     = 30 // feet
		storiesAbove = 2
	)
	var original *takeoff.Structure
	var corners []geom.Pt
	var height model.Length
	for _, m := range x.Before.Structures() {
		switch {
		case m.Source.Type == model.Wall:
			corners = append(corners, shape.Pts(m.Source.Path)...)
			height = max(height, m.Last().Top)
		case m.Source.Type == model.Building && m.Base() == 0: // A turret or a bridge is no pattern for a tower.
			original = m
		}
	}
	if len(corners) == 0 {
		return errors.New("select a curtain wall first")
	}
	bare, cornerTower := bareCorners(x.Before.Survey, corners)
	original = cmp.Or(original, cornerTower)
	pattern := *prefs.Pattern(Tower, choicesOf(x))
	pattern.Stories = int(height/pattern.StoryHeight) + storiesAbove
	x.Selection = nil
	x.Level = 0
	for _, corner := range bare {
		if original == nil {
			addBuilding(x, pattern, shape.Circle(corner, diameter))
			continue
		}
		tower := original.Source.Clone()
		figure.Moving(corner.Sub(original.Bounds.Centre())).Structure(tower)
		x.Add(tower)
	}
	return nil
}

// bareCorners returns the corners that no building covers, and the first building that is centred on a corner.
func bareCorners(survey *takeoff.Survey, corners []geom.Pt) (bare []geom.Pt, tower *takeoff.Structure) {
	for _, corner := range corners {
		near := selection.Around(survey, 0, geom.BoxOf(corner))
		at := slices.IndexFunc(near, func(s selection.Shown) bool {
			return s.Source.Type == model.Building && s.Shell.Occupied.Has(corner)
		})
		if at < 0 {
			bare = append(bare, corner)
		} else if tower == nil && figure.Same(near[at].Bounds.Centre(), corner) {
			tower = near[at].Structure
		}
	}
	return bare, tower
}
