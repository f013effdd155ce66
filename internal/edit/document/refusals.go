package document

import (
	"errors"
	"fmt"
	"slices"

	"keepwright/internal/design/check"
)

// refusal names the thing that an edit would spoil. It leaves out the coordinates that the reader of a file needs,
// since the user is pointing at the place.
func refusal(name string, err error) error {
	for _, plain := range []error{check.ErrCrossing, check.ErrCornersMeet} {
		if errors.Is(err, plain) {
			err = plain
		}
	}
	return fmt.Errorf("%s: %w", name, err)
}

// checkNewTerrain checks the features that the edit has added or changed.
func (x *Edit) checkNewTerrain() error {
	for _, t := range x.Terrain {
		if slices.Contains(x.Before.Design.Terrain, t) {
			continue
		}
		if err := check.TerrainShape(t); err != nil {
			return refusal(t.Name, err)
		}
	}
	return nil
}
