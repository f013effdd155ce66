// Package advice proposes changes to a design: mends for its findings, and savings. It prices each by trying it.
package advice

import (
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/document"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Concern is a finding, or the same one about several structures.
type Concern struct {
	costing.Finding
	// Count is how many findings it stands for.
	Count int
}

// Concerns returns a design's findings with like ones merged, broken rules first.
func Concerns(state document.State) []Concern {
	const mostMerged = 12 // A mend is priced by trying it, which must stay quick.
	// Findings merge if the user would read the same words, and walls and buildings have different mends.
	type likeness struct {
		message   string
		structure model.StructureType
	}
	var all []Concern
	latest := map[likeness]int{}
	for _, f := range pricing.DistinctFindings(state.Estimate) {
		key := likeness{message: f.Message}
		if len(f.Parts) > 0 {
			// A finding may be about terrain, which is no structure.
			if s := state.Design.Structure(f.Parts[0].StructureID); s != nil {
				key.structure = s.Type
			}
		}
		at, seen := latest[key]
		if !seen || all[at].Count == mostMerged {
			latest[key] = len(all)
			all = append(all, Concern{Finding: f, Count: 1})
			continue
		}
		all[at].Count++
		all[at].Parts = slices.Concat(all[at].Parts, f.Parts)
	}
	var rules, tips []Concern
	for _, c := range all {
		if c.Count > 1 {
			c.Structure += " and " + humanize.Count(c.Count-1, "other")
		}
		if c.Advice {
			tips = append(tips, c)
		} else {
			rules = append(rules, c)
		}
	}
	return append(rules, tips...)
}

// structureIDs lists the structures that a concern is about, each once.
func (c Concern) structureIDs() []string {
	var ids []string
	for _, part := range c.Parts {
		if !slices.Contains(ids, part.StructureID) {
			ids = append(ids, part.StructureID)
		}
	}
	return ids
}
