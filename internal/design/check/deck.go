package check

import (
	"fmt"

	"keepwright/internal/design/shape"
	"keepwright/model"
)

// deck checks a building that has a use, which makes it a bridge, a balcony or a hoarding.
func deck(s *model.Structure) error {
	if s.Use == "" {
		return nil
	}
	if err := oneOf("use", s.Use, shape.DeckUses); err != nil {
		return err
	}
	switch {
	case s.Base == 0:
		return fmt.Errorf("a %s must have its base above the ground", s.Use)
	case len(s.Stories) > 1:
		return fmt.Errorf("a %s has only one story", s.Use)
	case s.Roof.Attic != nil:
		return fmt.Errorf("a %s cannot have an attic", s.Use)
	}
	return nil
}
