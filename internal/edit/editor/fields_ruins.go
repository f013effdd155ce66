package editor

import (
	"errors"
	"fmt"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// oldWork adds the fields that say what is already there.
func (f *form) oldWork(s *model.Structure) {
	e := f.e
	shown := s.Standing(min(e.story(s)+1, len(s.Stories)))
	f.standing("State", "Ruined by", shown, changing(s, func(s *model.Structure, percent int64) {
		if s.Type == model.Excavation {
			s.Dug = percent
			return
		}
		for i := range e.scope(s) {
			e.scope(s)[i].Standing = percent
		}
		if e.story(s)+len(e.scope(s)) == len(s.Stories) {
			s.RoofStanding = percent
		}
	}))
	if s.Type == model.Excavation || s.Standing(len(s.Stories)) == 0 || s.Type == model.Wall && !s.Parapet {
		return
	}
	top := "Roof"
	if s.Type == model.Wall {
		top = "Parapet"
	}
	f.standing(top+" state", top+" ruined by", s.RoofStanding, changing(s, func(s *model.Structure, percent int64) {
		s.RoofStanding = percent
	}))
}

// standing adds a choice of state and, for a ruin, its degree.
func (f *form) standing(label, ruinLabel string, percent int64, set func(*edit, int64)) {
	name := func(percent int64) string {
		switch percent {
		case 0:
			return "To be built"
		case 100:
			return "Already there"
		}
		return "Ruined"
	}
	isRuin := percent != 0 && percent != 100
	// What is a ruin already keeps its degree.
	ruin := int64(50)
	if isRuin {
		ruin = percent
	}
	choose(f, label, percent, []int64{0, 100, ruin}, name, set)
	if !isRuin {
		return
	}
	parsed(f, Field{Label: ruinLabel, Value: fmt.Sprint(100-percent, "%")}, func(text string) (int64, error) {
		ruined, err := humanize.ParseCount(strings.TrimRight(text, " %"))
		if err != nil || ruined > 100 {
			return 0, errors.New("type a whole percentage from 0 to 100")
		}
		return 100 - ruined, nil
	}, set)
}
