package advice_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/sample"
	"keepwright/internal/edit/advice"
	"keepwright/internal/edit/editor"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/generate/templates"
	"keepwright/model"
)

func TestSavingsArePricedAndEachIsOneUndoStep(t *testing.T) {
	h := edittest.SlateHall(t)
	savings := h.Savings(t.Context())
	for label, want := range map[string]struct {
		gp    int64
		loses string
	}{
		"wood shingle roof in place of slate": {416, "a humbler look"},            // 16 x 20, + 30%
		"soft stone in place of hard stone":   {728, "hardness from 16 to 12"},    // 28 x 20, + 30%
		"thinner walls from story 2 up":       {735, "sections from 90 to 40 hp"}, // 1,350 - (640 + 144.4), + 30%
		"a story less":                        {1954, "900 sq ft"},                // leaves 1,990 + 20%
	} {
		at := slices.IndexFunc(savings, func(s advice.Saving) bool { return strings.Contains(s.Label, label) })
		if at < 0 {
			t.Fatalf("%q is not offered", label)
		}
		if s := savings[at]; s.GP != want.gp || !strings.Contains(s.Loses, want.loses) {
			t.Errorf("%s saves %d gp. %s Want %v", label, s.GP, s.Loses, want)
		}
		h.Restore("Saving", savings[at].After.Design)
		h.WantTotal(4342 - want.gp)
		h.Undo()
		h.WantTotal(4342)
	}
}

func TestFittingABudgetGivesUpNothingNeedlessly(t *testing.T) {
	// The shingles (416) and thatch (208) do least harm and go first, but are not enough.
	// Soft stone (728) is enough by itself.
	h := edittest.SlateHall(t)
	steps := h.FitTo(t.Context(), 4342-700, h.Savings(t.Context()))
	if len(steps) != 1 || steps[0].GP != 728 {
		t.Errorf("it proposes %d savings, ending at %d gp", len(steps), steps[len(steps)-1].After.Estimate.Total)
	}
}

func TestOldWorkOffersNoSavings(t *testing.T) {
	h := edittest.SlateHall(t)
	d := new(*h.State().Design)
	s := d.Structures[0].Clone()
	s.Stories[0].Standing, s.Stories[1].Standing, s.RoofStanding = 50, 50, 50
	d.Structures = []*model.Structure{s}
	h.Restore("Ruin", d)
	h.WantTotal(2171)
	for _, s := range h.Savings(t.Context()) {
		t.Errorf("%q is offered", s.Label)
	}
}

func TestFittingABudgetBreaksNoRule(t *testing.T) {
	for _, template := range templates.All() {
		d, err := template.Design()
		if err != nil {
			t.Fatal(err)
		}
		e := editor.New(d, edittest.Book)
		total := e.State().Estimate.Total
		budget := total * 9 / 10
		steps := e.FitTo(t.Context(), total*9/10, e.Savings(t.Context()))
		if len(steps) == 0 {
			t.Fatalf("%s: nothing is proposed", template.ID)
		}
		for _, s := range steps {
			total -= s.GP
		}
		after := costing.Price(steps[len(steps)-1].After.Design, edittest.Book)
		if after.Total != total || total > budget || len(after.Findings) > 0 {
			t.Errorf("%s: the savings leave %d of a budget of %d, but it costs %d, with findings %v",
				template.ID, total, budget, after.Total, after.Findings)
		}
	}
}

func BenchmarkFitToHalfTheBudget(b *testing.B) {
	for name, d := range map[string]*model.Design{"castle": sample.Castle(), "city": sample.City()} {
		b.Run(name, func(b *testing.B) {
			e := editor.New(d, edittest.Book)
			for b.Loop() {
				e.FitTo(b.Context(), e.State().Estimate.Total/2, e.Savings(b.Context()))
			}
		})
	}
}

func TestCancelledSavingsProposeNothing(t *testing.T) {
	h := edittest.SlateHall(t)
	savings := h.Savings(t.Context())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if len(savings) == 0 || h.Savings(ctx) != nil || h.FitTo(ctx, 1000, savings) != nil {
		t.Error("want savings before cancelling, and none after")
	}
}
