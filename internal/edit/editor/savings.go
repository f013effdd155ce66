package editor

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
)

// Saving is a cheaper version of the design. docs/generator.md states the method.
type Saving struct {
	// Label says what changes where, and Loses what that gives up.
	Label, Loses string
	GP           int64
	After        State

	group   []string
	economy economy
	harm    float64
}

// Savings lists the ways to make the design cheaper, the greatest first. Restore applies one.
// It returns nothing once the context is cancelled.
func (e *Editor) Savings(ctx context.Context) (all []Saving) {
	for _, group := range e.likeStructures() {
		all = append(all, e.savingsIn(ctx, group)...)
	}
	if ctx.Err() != nil {
		return nil
	}
	slices.SortStableFunc(all, func(a, b Saving) int { return cmp.Compare(b.GP, a.GP) })
	return all
}

// likeStructures groups the IDs of structures that should change together, such as
// a castle's corner towers. Each saving is priced by trying it, so only the dearest groups count.
func (e *Editor) likeStructures() [][]string {
	const most = 16
	var keys []string
	ids, gp := map[string][]string{}, map[string]int64{}
	for i, m := range e.state.Survey.Structures {
		if len(m.Stories) == 0 {
			continue
		}
		key := likeness(m)
		if ids[key] == nil {
			keys = append(keys, key)
		}
		ids[key], gp[key] = append(ids[key], m.Source.ID), gp[key]+e.state.Estimate.Structures[i].Total
	}
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(gp[b], gp[a]) })
	var groups [][]string
	for _, key := range keys[:min(len(keys), most)] {
		groups = append(groups, ids[key])
	}
	return groups
}

func likeness(m *takeoff.Structure) string {
	s, w, h := m.Source, math.Round(m.Bounds.W()), math.Round(m.Bounds.H())
	key := fmt.Sprint(s.Type, s.Base, s.Roof.Type, s.Parapet, min(w, h), max(w, h))
	for _, story := range s.Stories {
		key += fmt.Sprint(" ", story.Height, story.Material, story.Thickness, story.Standing)
	}
	return key
}

func (e *Editor) savingsIn(ctx context.Context, group []string) (all []Saving) {
	for _, economy := range economies {
		if ctx.Err() != nil {
			return nil
		}
		if s, ok := e.saving(group, economy); ok {
			all = append(all, s)
		}
	}
	return all
}

// saving tries an economy, and reports whether it saves anything without a new finding.
func (e *Editor) saving(group []string, economy economy) (Saving, bool) {
	first := e.state.Design.Structure(group[0])
	label := economy.make(first.Clone(), e.book())
	if label == "" {
		return Saving{}, false
	}
	trial, err := e.try("", func(x *edit) error {
		for _, id := range group {
			economy.make(x.reshape(id), e.book())
		}
		return nil
	})
	was := e.state.Estimate
	if err != nil || trial.Estimate.Total >= was.Total || hasNewFinding(was, trial.Estimate) {
		return Saving{}, false
	}
	where := humanize.Brief(first.Name)
	if len(group) > 1 {
		where += fmt.Sprintf(" and %d like it", len(group)-1)
	}
	s := Saving{Label: where + ": " + strings.ToLower(label), GP: was.Total - trial.Estimate.Total, After: trial.State, group: group, economy: economy}
	s.weigh(was)
	return s, true
}

func hasNewFinding(was, now *costing.Estimate) bool {
	known := map[[2]string]bool{}
	for _, f := range was.Findings {
		known[[2]string{f.Code, f.Structure}] = true
	}
	return slices.ContainsFunc(now.Findings, func(f costing.Finding) bool { return !known[[2]string{f.Code, f.Structure}] })
}

// weigh says what a saving loses, and adds that up as shares of what the design had.
func (s *Saving) weigh(was *costing.Estimate) {
	now := s.After.Estimate
	var loses []string
	before, after := sectionOf(was, s.group[0]), sectionOf(now, s.group[0])
	if after.HitPoints != before.HitPoints {
		loses = append(loses, fmt.Sprintf("top sections from %d to %d hp", before.HitPoints, after.HitPoints))
	}
	if after.Hardness != before.Hardness {
		loses = append(loses, fmt.Sprintf("hardness from %d to %d", before.Hardness, after.Hardness))
	}
	s.harm = s.economy.weight*float64(s.GP)/float64(was.Total) + 1e-4
	for _, figure := range []struct {
		name     string
		was, now float64
	}{
		{"hp in all", hitPoints(was), hitPoints(now)}, {"shp", float64(was.SHP), float64(now.SHP)},
		{"sq ft", was.LivingSqFt.Float(), now.LivingSqFt.Float()}, {"of unit capacity", was.UnitCapacity.Float(), now.UnitCapacity.Float()},
	} {
		if lost := figure.was - figure.now; lost >= 0.5 {
			loses, s.harm = append(loses, humanize.Rounded(lost, 0)+" "+figure.name), s.harm+lost/figure.was
		}
	}
	if s.economy.unseen != "" {
		loses = append(loses, s.economy.unseen)
	}
	s.Loses = "Costs nothing in strength or space."
	if len(loses) > 0 {
		s.Loses = "Costs: " + strings.Join(loses, "; ") + "."
	}
}

// sectionOf returns the last line for a structure's outer walls, which is its highest kind of wall.
func sectionOf(e *costing.Estimate, id string) (top costing.Line) {
	at := slices.IndexFunc(e.Structures, func(c *costing.StructureCost) bool { return c.ID == id })
	for _, line := range e.Structures[at].Lines {
		if line.HitPoints > 0 {
			top = line
		}
	}
	return top
}

func hitPoints(e *costing.Estimate) (hp float64) {
	for _, c := range e.Structures {
		for _, line := range c.Lines {
			hp += float64(line.HitPoints) * line.Quantity.Float()
		}
	}
	return hp
}

// FitTo starts from the design's Savings and returns some that build on one another,
// until the last brings the design within a budget or there are no more. It takes
// each time the one that closes most of the gap for the harm that it does.
// It returns nothing once the context is cancelled.
func (e *Editor) FitTo(ctx context.Context, budget int64, savings []Saving) (steps []Saving) {
	scratch, open := &Editor{standard: e.standard, state: e.state}, slices.Clone(savings)
	for ctx.Err() == nil && len(open) > 0 && scratch.state.Estimate.Total > budget {
		gap := scratch.state.Estimate.Total - budget
		worth := func(s Saving) float64 { return float64(min(s.GP, gap)) / s.harm }
		slices.SortStableFunc(open, func(a, b Saving) int { return cmp.Compare(worth(b), worth(a)) })
		// Its price dates from before the other groups changed.
		s, ok := scratch.saving(open[0].group, open[0].economy)
		if open = open[1:]; ok {
			steps, scratch.state = append(steps, s), s.After
			open = append(slices.DeleteFunc(open, func(o Saving) bool { return o.group[0] == s.group[0] }), scratch.savingsIn(ctx, s.group)...)
		}
	}
	// The last saving may have overshot, and so made earlier ones needless.
	for i := len(steps) - 2; i >= 0 && ctx.Err() == nil; i-- {
		if steps[len(steps)-1].After.Estimate.Total+steps[i].GP > budget {
			continue
		}
		if fewer := e.without(steps, i); fewer != nil && fewer[len(fewer)-1].After.Estimate.Total <= budget {
			steps = fewer
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return steps
}

// without takes savings again but for one, or returns nil if a later one needs it.
func (e *Editor) without(steps []Saving, skip int) []Saving {
	scratch, fewer := &Editor{standard: e.standard, state: e.state}, slices.Clone(steps[:skip])
	if skip > 0 {
		scratch.state = steps[skip-1].After
	}
	for _, step := range steps[skip+1:] {
		s, ok := scratch.saving(step.group, step.economy)
		if !ok {
			return nil
		}
		fewer, scratch.state = append(fewer, s), s.After
	}
	return fewer
}
