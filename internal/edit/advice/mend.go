package advice

import (
	"cmp"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
)

// remedy is the cure for a whole concern, tried and found to work.
type remedy struct {
	label string
	do    document.Change
	after document.State
	// fills means that it leaves a building no room inside.
	fills bool
}

// Mend returns the obvious cure for a concern, if it has one that works. Its label ends with what the cure costs.
// The action does nothing once the design has changed.
func Mend(doc *document.Document, c Concern) (document.Action, bool) {
	r, ok := findRemedy(doc, c)
	if !ok {
		return document.Action{}, false
	}
	before := doc.State()
	text := r.label
	if count := len(c.structureIDs()); count > 1 && r.after.Design.Site == before.Design.Site {
		text += " in " + humanize.Count(count, "structure")
	}
	if r.fills {
		text += ", which leaves no room inside"
	}
	if difference := r.after.Estimate.Total - before.Estimate.Total; difference != 0 {
		text += ": " + humanize.Change(difference, before.Estimate.Coin)
	}
	run := func() {
		if doc.State().Design == before.Design {
			doc.Run(r.label, r.do)
		}
	}
	return document.Action{Label: text, Run: run}, true
}

func findRemedy(doc *document.Document, c Concern) (remedy, bool) {
	before := doc.State()
	ids := c.structureIDs()
	if len(ids) == 0 || cureOf(c.Finding) == nil {
		return remedy{}, false
	}
	cureFor := cureOf(c.Finding)
	var label string
	var steps []document.Change
	for _, id := range ids {
		m := before.Survey.Structure(id)
		if m == nil {
			return remedy{}, false
		}
		name, step := cureFor(before, m)
		label = cmp.Or(label, name)
		steps = append(steps, step)
	}
	do := func(x *document.Edit) error {
		for _, step := range steps {
			if err := step(x); err != nil {
				return err
			}
		}
		x.Selection = slices.DeleteFunc(x.Selection, func(r selection.Ref) bool { return !r.IsWhole() })
		return nil
	}
	remains := func(f costing.Finding) bool {
		return f.Code == c.Code && causeOf(f) == causeOf(c.Finding) && slices.Contains(ids, f.Parts[0].StructureID)
	}
	trial, err := doc.Try(do)
	if err != nil || slices.ContainsFunc(trial.Estimate.Findings, remains) {
		return remedy{}, false
	}
	fills := slices.ContainsFunc(ids, func(id string) bool {
		return hasRoomInside(before, id) && !hasRoomInside(trial.State, id)
	})
	return remedy{label: label, do: do, after: trial.State, fills: fills}, true
}

func hasRoomInside(state document.State, id string) bool {
	return len(state.Survey.Structure(id).Tiers[0].Inside) > 0
}

// MendAll takes every mend as one undo step, except those that would fill a building with wall.
func MendAll(doc *document.Document) {
	const mostMends = 100 // Two mends may undo each other.
	state := doc.State()
	for range mostMends {
		r, ok := firstRemedy(doc.Fork(state))
		if !ok {
			break
		}
		state = r.after
	}
	doc.Restore("Mend all", state.Design)
}

func firstRemedy(doc *document.Document) (remedy, bool) {
	for _, c := range Concerns(doc.State()) {
		if r, ok := findRemedy(doc, c); ok && !r.fills {
			return r, true
		}
	}
	return remedy{}, false
}
