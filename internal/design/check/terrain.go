package check

import (
	"errors"
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// MaxTerrain limits the features of a design's terrain.
const MaxTerrain = 200

// TerrainTypes lists the kinds of terrain in the order shown to users.
var TerrainTypes = []model.TerrainType{model.Hill, model.Mound, model.Water, model.Road, model.Woods}

// terrain checks a design's terrain, whose IDs must differ from one another and from the structures'.
func terrain(d *model.Design) error {
	if len(d.Terrain) == 0 {
		return nil
	}
	if err := tooMany("features of terrain", len(d.Terrain), MaxTerrain); err != nil {
		return err
	}
	taken := make(map[string]bool, len(d.Structures)+len(d.Terrain))
	for _, s := range d.Structures {
		taken[s.ID] = true
	}
	for i, t := range d.Terrain {
		err := first(TerrainShape(t), name(t.Name), textLength("id", t.ID, MaxName))
		if taken[t.ID] {
			err = fmt.Errorf("id %q is already in use", t.ID)
		}
		if err != nil {
			return fmt.Errorf("terrain %d (%.60q): %w", i+1, t.Name, err)
		}
		taken[t.ID] = true
	}
	return nil
}

// TerrainShape checks all of a feature that bears on the ground's height or on a price.
func TerrainShape(t *model.Terrain) error {
	return first(oneOf("type", t.Type, TerrainTypes), terrainPlan(t), terrainHeight(t))
}

func terrainPlan(t *model.Terrain) error {
	switch {
	case t.Outline != nil && (len(t.Path) > 0 || t.Closed || t.Width != 0):
		return errors.New("it has an outline, so it cannot also have a path or a width")
	case t.Outline != nil:
		return outline(t.Outline)
	case len(t.Path) == 0:
		return errors.New("it needs an outline, or a path and a width")
	}
	return first(path(t.Path, t.Closed), size("width", t.Width, MaxHeight))
}

func terrainHeight(t *model.Terrain) error {
	switch {
	case !t.Type.Raised() && (t.Height != 0 || t.Slope != 0):
		return errors.New("only a hill or a mound can have a height or a slope")
	case !t.Type.Raised():
		return nil
	case t.Slope < 0 || t.Slope > MaxHeight:
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("slope is %s; it must be from 0, for a cliff, to %s",
				u.Length(t.Slope), u.Length(MaxHeight))
		})
	}
	return size("height", t.Height, MaxHeight)
}

// priceableTerrain returns the features that can be measured, and what is wrong with each of the others.
func priceableTerrain(all []*model.Terrain) (sound []*model.Terrain, omissions []Omission) {
	if err := tooMany("features of terrain", len(all), MaxTerrain); err != nil {
		return nil, []Omission{{Cause: fmt.Errorf("the design: %w", err)}}
	}
	for i, t := range all {
		err := errors.New("it is nil")
		if t != nil {
			err = TerrainShape(t)
		}
		if err != nil {
			omissions = append(omissions, Omission{Cause: fmt.Errorf("terrain %d: %w", i+1, err)})
			continue
		}
		sound = append(sound, t)
	}
	return sound, omissions
}
