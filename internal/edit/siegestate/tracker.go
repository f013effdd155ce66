package siegestate

import (
	"fmt"
	"reflect"

	"keepwright/internal/siege"
	"keepwright/internal/siege/games"
	"keepwright/internal/store"
)

// Strike makes the chosen attack in the tracker, with any rolls that were typed. The first strike begins the siege.
func (s *State) Strike() error {
	attack, err := s.prepare(s.chosenUnit())
	if err != nil {
		return err
	}
	rolls, err := s.typed.parse()
	if err != nil {
		return err
	}
	field := s.tracked
	if field == nil {
		field = siege.NewField(s.present.field.Works, s.present.field.Game, nil)
	}
	target := s.Target()
	if err := field.Strike(attack, s.crew, target, rolls, s.random); err != nil {
		return err
	}
	s.tracked = field
	s.target = target.Key
	s.typed = typedRolls{}
	return s.store()
}

// Undo takes back the last attack.
func (s *State) Undo() error {
	if s.tracked == nil {
		return nil
	}
	s.tracked.Undo()
	return s.store()
}

// End forgets the siege.
func (s *State) End() error {
	if s.tracked == nil {
		return nil
	}
	s.tracked.Steps = nil
	return s.store()
}

// Repairs returns the bill for the damage that is shown.
func (s *State) Repairs() siege.Repairs { return games.Repairs(s.Field()) }

// Outdated reports whether the design has changed since the siege began.
func (s *State) Outdated() bool {
	if s.tracked == nil {
		return false
	}
	then := s.tracked.Survey.Design
	now := s.present.field.Survey.Design
	return !reflect.DeepEqual(then.Structures, now.Structures) || !reflect.DeepEqual(then.Defense, now.Defense)
}

// store saves the siege. A siege with no steps left is over.
func (s *State) store() error {
	saved := store.Siege{Design: s.tracked.Survey.Design, Steps: s.tracked.Steps}
	if len(saved.Steps) == 0 {
		s.tracked = nil
	}
	if err := s.save(saved); err != nil {
		return fmt.Errorf("the siege could not be saved: %w", err)
	}
	return nil
}
