// Package siegestate is the state of the Siege view: the target, the attacker, the
// siege train and the siege being tracked. It knows no toolkit.
package siegestate

import (
	"math/rand/v2"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/siege"
	"keepwright/internal/siege/games"
	"keepwright/internal/store"
	"keepwright/model"
)

// State is what the Siege view shows of one design, and what the user has chosen there.
type State struct {
	// Tracking shows the siege under way instead of the present design.
	Tracking bool
	// Seed seeds the dice of the forecast.
	Seed int64
	// Train holds the attackers that the user has kept for a mixed train.
	Train []Unit

	// present is the present design, unharmed.
	present Study
	// tracked is the siege under way, which is nil before its first shot.
	tracked *siege.Field
	save    func(store.Siege) error

	target siege.Key
	unit   Unit
	crew   string
	typed  typedRolls
	random *rand.Rand
}

// New resumes a saved siege, if it has a design. It calls save after each change to the siege.
func New(book *model.Book, saved store.Siege, save func(store.Siege) error) *State {
	s := &State{Seed: 1, save: save, unit: newUnit(), random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	if saved.Design != nil {
		survey := takeoff.Measure(saved.Design)
		works := siege.NewWorks(survey, costing.PriceSurvey(survey, book, nil))
		s.tracked = siege.NewField(works, games.Of(saved.Design), saved.Steps)
	}
	return s
}

// Follow takes up the design's latest state.
func (s *State) Follow(latest document.State) {
	if s.present.field == nil || s.present.field.Estimate != latest.Estimate {
		s.Take(NewStudy(latest))
	}
}

// Report returns the report on the present design.
func (s *State) Report() siege.Report { return s.present.report }

// Field returns what is shown: the siege while tracking one, and otherwise the present design.
func (s *State) Field() *siege.Field {
	if s.Tracking && s.tracked != nil {
		return s.tracked
	}
	return s.present.field
}

// Target returns the chosen section, the weakest until one is chosen, or nil if there is no wall.
func (s *State) Target() *siege.Section {
	field := s.Field()
	if chosen := field.Section(s.target); chosen != nil {
		return chosen
	}
	// The report is on the present design, and a tracked siege may be on an earlier one that lacks its weakest wall.
	if weakest := s.Report().Weakest; weakest != nil && field.Section(weakest.Key) != nil {
		return field.Section(weakest.Key)
	}
	for _, fort := range field.Forts {
		for first := range fort.Sections {
			return first
		}
	}
	return nil
}

// Choose makes a section the target.
func (s *State) Choose(section *siege.Section) { s.target = section.Key }
