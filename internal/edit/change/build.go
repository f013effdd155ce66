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

// Pattern is how a new building or wall starts out.
type Pattern struct {
	Name    string
	Stories int
	Parapet bool
}

// The patterns of new structures.
var (
	Hall    = Pattern{Name: "Building 1", Stories: 1}
	Tower   = Pattern{Name: "Tower 1", Stories: 3, Parapet: true}
	Curtain = Pattern{Name: "Curtain wall", Stories: 2, Parapet: true}
)

// FlatRoof is the roof that a new building has.
const FlatRoof = "flat"

// AddBuilding adds a building. One that is drawn on another's roof becomes a turret.
func AddBuilding(x *document.Edit, prefs *Preferences, pattern Pattern, outline *model.Outline) {
	s := &model.Structure{
		Type:    model.Building,
		Name:    pattern.Name,
		Outline: outline,
		Roof:    model.Roof{Type: FlatRoof},
		Parapet: pattern.Parapet,
	}
	footprint := geom.Region{shape.Ring(outline)}
	stories := max(pattern.Stories, storiesToClearWalls(x.Before.Survey, footprint))
	if under, ok := buildingAt(x, footprint.Bounds().Centre()); ok && under.Layer < 0 {
		s.Name = "Turret 1"
		s.Base = under.Last().Top
		stories = 1
	}
	raise(x, prefs, s, stories)
}

// storiesToClearWalls returns how many stories rise one above the curtains that a footprint is set into, so that no
// wall runs over its roof.
func storiesToClearWalls(survey *takeoff.Survey, footprint geom.Region) (stories int) {
	for _, wall := range selection.Around(survey, 0, footprint.Bounds()) {
		if wall.Source.Type == model.Wall && len(footprint.Within(wall.Shell.Occupied)) > 0 {
			stories = max(stories, int(wall.Last().Top/shape.StoryHeight)+1)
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
func AddWall(x *document.Edit, prefs *Preferences, pattern Pattern, path []model.Point, closed bool) {
	s := &model.Structure{Type: model.Wall, Name: pattern.Name, Path: path, Closed: closed, Parapet: pattern.Parapet}
	raise(x, prefs, s, pattern.Stories)
}

// raise adds a new structure with some stories, or with as many as reach the level shown.
func raise(x *document.Edit, prefs *Preferences, s *model.Structure, stories int) {
	choices := choicesOf(x)
	wall := prefs.Make(Brush(s.Type), choices)
	story := model.Story{Height: shape.StoryHeight, Material: wall.Material, Thickness: wall.Thickness}
	for len(s.Stories) < stories || s.Base == 0 && s.Top() <= x.Level && x.Level != takeoff.Sky {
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
	material := prefs.Make(PartitionBrush, choicesOf(x)).Material
	return Landing{}.partition(x, model.Partition{Path: path, Material: material})
}

// Dig adds an excavation, given its name, shape and use. A dungeon goes on the level shown, or on the first below
// ground. A moat or a ditch is dug from the surface.
func Dig(x *document.Edit, prefs *Preferences, s *model.Structure) {
	choices := choicesOf(x)
	s.Type = model.Excavation
	s.Depth = shape.StoryHeight
	s.Ground = prefs.Make(DiggingBrush, choices).Material
	s.Miners = choices.Miners[0]
	switch {
	case s.Use != model.Dungeon:
		x.Level = 0
	case x.Level >= 0:
		x.Level = -s.Depth
	default:
		s.Base = min(x.Level+s.Depth, 0)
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
	pattern := Tower
	pattern.Stories = int(height/shape.StoryHeight) + storiesAbove
	x.Selection = nil
	x.Level = 0
	for _, corner := range bare {
		if original == nil {
			AddBuilding(x, prefs, pattern, shape.Circle(corner, diameter))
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
