package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestFurnishingsAreShownApartFromTheTotal(t *testing.T) {
	type totals struct {
		Total       int64 `json:"total_gp"`
		Engineer    int64 `json:"engineer_gp"`
		Furnishings int64 `json:"furnishings_gp"`
		AllIn       int64 `json:"all_in_gp"`
	}
	desk(t)
	const cart = `{"type":"furniture","item":"cart","at":[-20,0],"price_gp":15}`
	furnished := strings.Replace(fort, "{", `{"fixtures":[`+cart+","+cart+"],", 1)
	if err := os.WriteFile("furnished.keep", []byte(furnished), 0o600); err != nil {
		t.Fatal(err)
	}
	want := parsed[totals](t, "cost", "fort.keep", "--json")
	want.Furnishings = 30
	want.AllIn = want.Total + want.Engineer + 30
	if got := parsed[totals](t, "cost", "furnished.keep", "--json"); got != want {
		t.Errorf("the totals are %+v, want %+v", got, want)
	}
	says(t, output(t, "cost", "furnished.keep"), "Furnishings, apart from construction: 30 gp", "2 x 15 gp")

	output(t, "export", "furnished.keep", "-o", "bill.csv")
	table, err := os.ReadFile("bill.csv")
	if err != nil {
		t.Fatal(err)
	}
	says(t, string(table), `"Furnishings, apart from construction",Cart,2,each,15,30,`)
}
