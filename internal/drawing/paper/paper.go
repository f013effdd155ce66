// Package paper lays out the build sheet as pages of display lists.
package paper

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/pricing/schedule"
	"keepwright/internal/siege"
)

// Size is a paper size in points.
type Size struct {
	Name          string
	Width, Height float64
}

// Sizes are the papers that a sheet can be printed on; the first is the default.
var Sizes = []Size{{"A4", 595.28, 841.89}, {"Letter", 612, 792}}

// Section is a part of the sheet.
type Section string

// The sections.
const (
	Cover      Section = "cover"
	Briefing   Section = "gm-page"
	Plans      Section = "plans"
	Elevations Section = "elevations"
	Bill       Section = "bill"
	Schedule   Section = "schedule"
	Defense    Section = "defense"
	Rulings    Section = "rulings"
	BattleMaps Section = "battle-maps"
)

// Sections lists the sections in printing order.
var Sections = []Section{Cover, Briefing, Plans, Elevations, Bill, Schedule, Defense, Rulings, BattleMaps}

// Priced reports whether a section speaks of money or weak spots, and so is not for players.
func (s Section) Priced() bool {
	return slices.Contains([]Section{Briefing, Bill, Schedule, Defense, Rulings}, s)
}

// Preset is a usual choice of sections.
type Preset struct {
	ID, Name string
	Sections []Section
	Players  bool
}

// Presets lists the presets; the first is the default.
var Presets = []Preset{
	{"full", "Full sheet", []Section{Cover, Plans, Elevations, Bill, Schedule, Defense, Rulings}, false},
	{"summary", "One-page summary", []Section{Cover}, false},
	{"gm", "One-page GM sheet", []Section{Briefing}, false},
	{"schedule", "Schedule only", []Section{Schedule}, false},
	{"players", "Players' copy", []Section{Cover, Plans, Elevations}, true},
	{"battle-map", "Battle map", []Section{BattleMaps}, false},
}

// Request is a sheet to lay out.
type Request struct {
	// Survey must already be masked if the sheet is for Players, who get no priced section.
	Survey   *takeoff.Survey
	Estimate *costing.Estimate
	Players  bool
	Size     Size
	Sections []Section
	// MapLevels are the levels to print as battle maps.
	MapLevels []takeoff.Level
}

// sheet is a build sheet being laid out.
type sheet struct {
	flow
	Request
	ctx  context.Context
	plan *schedule.Plan
}

// Sheet lays out a build sheet, calling done with the fraction finished after each section.
func Sheet(ctx context.Context, r Request, done func(float64)) (_ []draw.Page, err error) {
	s := &sheet{flow: flow{size: r.Size}, Request: r, ctx: ctx}
	s.Sections = slices.DeleteFunc(slices.Clone(Sections), func(section Section) bool {
		return !slices.Contains(r.Sections, section) || r.Players && section.Priced()
	})
	if slices.Contains(s.Sections, Defense) || slices.Contains(s.Sections, Briefing) {
		if err := siege.CheckSize(r.Survey); err != nil {
			return nil, fmt.Errorf("%w; leave the defense section and the GM page out of the sheet", err)
		}
	}
	if slices.Contains(s.Sections, Schedule) {
		if s.plan, err = schedule.Make(r.Survey, r.Estimate); err != nil {
			return nil, err
		}
	}
	for i, section := range s.Sections {
		if err := errors.Join(s.print(section), ctx.Err()); err != nil {
			return nil, err
		}
		done(float64(i+1) / float64(len(s.Sections)))
	}
	if len(s.pages) == 0 {
		return nil, errors.New("there is nothing to print in the sections chosen")
	}
	return s.finish(r.Survey.Design.Name), nil
}

func (s *sheet) print(section Section) error {
	switch section {
	case Cover:
		s.cover()
	case Briefing:
		s.briefing()
	case Plans:
		s.plans()
	case Elevations:
		s.elevations()
	case Bill:
		s.bill()
		s.armament()
		s.figures()
	case Schedule:
		s.schedule()
	case Defense:
		s.defense()
	case Rulings:
		s.findings()
		s.rulings()
	case BattleMaps:
		return s.battleMaps()
	}
	return nil
}
