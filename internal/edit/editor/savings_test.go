package editor

import (
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/sample"
	"keepwright/internal/generate/templates"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// newHall opens a design that costs (2 x (1,260 + 90) + 640 of slate) + 30% = 4,342 gp.
func newHall(t *testing.T) *hand {
	d, err := keepfile.Decode([]byte(`{"keepwright": 1, "structures": [{"type": "building", "name": "Hall", "outline": {"rect": [0, 0, 40, 40]},
		"stories": [{"material": "hard-stone", "thickness": 5}, {"material": "hard-stone", "thickness": 5}], "roof": {"type": "slate"}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	h := newHand(t)
	h.Restore("Open", d)
	h.wantTotal(4342)
	return h
}

func TestSavingsArePricedAndEachIsOneUndoStep(t *testing.T) {
	h := newHall(t)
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
		at := slices.IndexFunc(savings, func(s Saving) bool { return strings.Contains(s.Label, label) })
		if at < 0 {
			t.Fatalf("%q is not offered", label)
		}
		if s := savings[at]; s.GP != want.gp || !strings.Contains(s.Loses, want.loses) {
			t.Errorf("%s saves %d gp. %s Want %v", label, s.GP, s.Loses, want)
		}
		h.Restore("Saving", savings[at].After.Design)
		h.wantTotal(4342 - want.gp)
		h.Undo()
		h.wantTotal(4342)
	}
}

func TestFittingABudgetGivesUpNothingNeedlessly(t *testing.T) {
	// The shingles (416) and thatch (208) do least harm and go first, but are not enough; soft stone (728) is, by itself.
	h := newHall(t)
	steps := h.FitTo(t.Context(), 4342-700, h.Savings(t.Context()))
	if len(steps) != 1 || steps[0].GP != 728 {
		t.Errorf("it proposes %d savings, ending at %d gp", len(steps), steps[len(steps)-1].After.Estimate.Total)
	}
}

func TestOldWorkOffersNoSavings(t *testing.T) {
	h := newHall(t)
	d := new(*h.State().Design)
	s := d.Structures[0].Clone()
	s.Stories[0].Standing, s.Stories[1].Standing, s.RoofStanding = 50, 50, 50
	d.Structures = []*model.Structure{s}
	h.Restore("Ruin", d)
	h.wantTotal(2171)
	for _, s := range h.Savings(t.Context()) {
		t.Errorf("%q is offered", s.Label)
	}
}

func TestFittingABudgetBreaksNoRule(t *testing.T) {
	for _, template := range templates.All() {
		d, err := template.Design(book)
		if err != nil {
			t.Fatal(err)
		}
		e := New(d, book)
		total := e.State().Estimate.Total
		budget, steps := total*9/10, e.FitTo(t.Context(), total*9/10, e.Savings(t.Context()))
		if len(steps) == 0 {
			t.Fatalf("%s: nothing is proposed", template.ID)
		}
		for _, s := range steps {
			total -= s.GP
		}
		if after := costing.Price(steps[len(steps)-1].After.Design, book); after.Total != total || total > budget || len(after.Findings) > 0 {
			t.Errorf("%s: the savings leave %d of a budget of %d, but it costs %d, with findings %v", template.ID, total, budget, after.Total, after.Findings)
		}
	}
}

func TestAPartCostsTheSameInAnotherDesign(t *testing.T) {
	h := newHall(t)
	if _, err := h.Part("Nothing"); err == nil {
		t.Error("an empty selection became a part")
	}
	h.pick(2, 20)
	part, err := h.Part("Hall")
	if err != nil {
		t.Fatal(err)
	}
	other := newHand(t)
	other.Insert(part)
	other.Insert(part)
	other.wantTotal(2 * 4342)
}

func TestRepricingWaitsForTheUsersSay(t *testing.T) {
	h, house := newHall(t), book.Clone()
	house.Figures.SurchargePercent = 0
	action, err := h.Reprice(house)
	if err != nil || action.Label != "Reprice from 4,342 gp to 3,340 gp" {
		t.Fatalf("%q, %v", action.Label, err)
	}
	h.wantTotal(4342)
	action.Run()
	h.wantTotal(3340)
}

func BenchmarkFitToHalfTheBudget(b *testing.B) {
	for name, d := range map[string]*model.Design{"castle": sample.Castle(), "city": sample.City()} {
		b.Run(name, func(b *testing.B) {
			e := New(d, book)
			for b.Loop() {
				e.FitTo(b.Context(), e.State().Estimate.Total/2, e.Savings(b.Context()))
			}
		})
	}
}
