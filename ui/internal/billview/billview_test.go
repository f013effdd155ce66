package billview

import (
	"slices"
	"testing"

	"keepwright/internal/pricing/bill"
	"keepwright/ui/internal/uitest"
)

func TestTheBillListsOtherCostsAndAddsThemIn(t *testing.T) {
	u, s := uitest.Hall(t)
	if err := s.Editor.AddExtra("Land", "500"); err != nil {
		t.Fatal(err)
	}
	estimate := s.Estimate()
	var text []string
	for _, r := range layOut(bill.Make(estimate, nil), 900, s.Palette) {
		text = append(text, r.left+": "+r.right)
	}
	for _, want := range []string{"Total: 2,233 gp", "Land: 500 gp", "Whole design: 2,733 gp"} {
		if !slices.Contains(text, want) {
			t.Errorf("%q is not among %q", want, text)
		}
	}
	uitest.Show(s, Build(s))
	u.MustSee("Worker-days 2,233")
}
