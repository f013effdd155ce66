package bill_test

import (
	"testing"

	"keepwright/costing"
	"keepwright/internal/pricing/bill"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// The house is 1,260 gp of wall, 90 of floor and 160 of roof, plus 10%.
const house = `{"keepwright": 2, "extras": [{"name": "Land", "gp": 500}], "structures": [
	{"type": "building", "name": "House", "outline": {"rect": [0, 0, 40, 40]}, "roof": {"type": "flat"},
	 "stories": [{"material": "hard-stone", "thickness": 5}]}]}`

func TestTheGroupsAddUpToTheTotalAndEnginesStayApart(t *testing.T) {
	d, err := keepfile.Decode([]byte(house))
	if err != nil {
		t.Fatal(err)
	}
	b := bill.Make(costing.Price(d, costing.BasicFantasy()), []bill.Engines{{Count: 2, Rate: 100, GP: 200}})
	if len(b.Groups) != 2 || b.Total != 2161 || b.EnginesGP != 200 || b.Warning != "" {
		t.Fatalf("the bill is %+v", b)
	}
	built, bought := b.Groups[0], b.Groups[1]
	if built.Total != 1661 || built.Adjustment != 151*model.One || built.Bought {
		t.Errorf("the house is %+v", built)
	}
	if !bought.Bought || bought.Lines[0].Item != "Land" || bought.Lines[0].Price() != "500 gp" {
		t.Errorf("the other costs are %+v", bought)
	}
	if len(b.Lines()) != 4 || len(b.Rulings) != 3 || len(b.Figures) != 2 || b.Figures[1].Game != "ACKS" {
		t.Errorf("it has %d lines, the rulings %v and the figures %v", len(b.Lines()), b.Rulings, b.Figures)
	}
}
