package schedule

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Site is the work as it stands at the end of a day.
type Site struct {
	// Survey holds what has been built, and no more.
	Survey *takeoff.Survey
	Spent  int64
	// Residents and SHP, an ACKS figure, count what has been built.
	Residents, SHP int64
	// InHand names the task under way, if any.
	InHand string
}

// On returns the site at the end of a day.
func (p *Plan) On(day int64) Site {
	worked := p.Done(day)
	site := Site{Spent: p.wages(worked)}
	stages := map[string]takeoff.Stage{}
	for _, s := range p.survey.Design.Structures {
		stages[s.ID] = found(s)
	}
	for _, t := range p.Tasks {
		done := min(float64(worked-t.before)/float64(t.WorkerDays), 1)
		if done <= 0 {
			break
		}
		stages[t.Part.StructureID] = advance(stages[t.Part.StructureID], t.Part, done)
		if done < 1 {
			site.InHand = humanize.Brief(t.Structure) + ": " + strings.ToLower(t.Name)
		}
	}
	d := *p.survey.Design
	d.Structures = nil
	site.Survey = &takeoff.Survey{Design: &d}
	for _, m := range p.survey.Structures {
		if built := m.Partly(stages[m.Source.ID]); built != nil {
			d.Structures, site.Survey.Structures = append(d.Structures, built.Source), append(site.Survey.Structures, built)
		}
	}
	if worked < p.WorkerDays {
		d.Fixtures = nil
	}
	if site.Spent > 0 {
		site.Spent += p.extras
	}
	figures := pricing.Price(site.Survey, p.system, nil)
	site.Residents, site.SHP = figures.Residents, figures.SHP
	return site
}

// found is the stage of a structure before any work on it.
func found(s *model.Structure) takeoff.Stage {
	top := s.Standing(0) == 100
	stage := takeoff.Stage{Tiers: float64(s.Dug) / 100, Roofed: top, Parapet: top && s.Parapet}
	for i, story := range s.Stories {
		if story.Standing > 0 {
			stage.Tiers = float64(i) + float64(story.Standing)/100
		}
		if story.Standing == 100 {
			stage.Floors, stage.Fitted = i+1, i+1
		}
	}
	return stage
}

// advance adds a task, some fraction done, to a structure's stage. Walls and
// digging show in part; the rest only when finished.
func advance(s takeoff.Stage, part pricing.Part, done float64) takeoff.Stage {
	if part.Element == pricing.Walls || part.Element == pricing.Digging {
		s.Tiers = max(s.Tiers, float64(max(part.Story-1, 0))+done)
		return s
	}
	s.Tiers = max(s.Tiers, float64(part.Story))
	if part.Story == 0 {
		s.Tiers = math.Inf(1)
	}
	switch {
	case done < 1:
	case part.Element == pricing.Flooring:
		s.Floors = max(s.Floors, part.Story)
	case part.Element == pricing.Partitions:
		s.Fitted = max(s.Fitted, part.Story)
	case part.Element == pricing.Roofing:
		s.Roofed = true
	case part.Element == pricing.Parapet:
		s.Parapet = true
	}
	return s
}

// Heights says how high each structure's walls stand, the tallest few by name.
func (s Site) Heights() string {
	const named = 3
	standing := slices.DeleteFunc(slices.Clone(s.Survey.Structures), func(m *takeoff.Structure) bool { return m.Source.Type == model.Excavation })
	if len(standing) == 0 {
		return "No walls yet"
	}
	slices.SortStableFunc(standing, func(a, b *takeoff.Structure) int { return cmp.Compare(b.Last().Top, a.Last().Top) })
	var parts []string
	for _, m := range standing[:min(len(standing), named)] {
		parts = append(parts, humanize.Brief(m.Source.Name)+" "+humanize.Rounded(m.Last().Top.Feet(), 1)+"'")
	}
	if rest := standing[len(parts):]; len(rest) > 0 {
		parts = append(parts, humanize.Count(len(rest), "other")+" from "+humanize.Rounded(rest[len(rest)-1].Last().Top.Feet(), 1)+"'")
	}
	return strings.Join(parts, ", ")
}
