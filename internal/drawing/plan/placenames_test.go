package plan

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model/keepfile"
)

func TestAMoundsNameKeepsOffItsStair(t *testing.T) {
	design, err := keepfile.Decode([]byte(`{"keepwright": 2, "name": "Mound", "structures": [],
		"terrain": [{"type": "mound", "name": "Motte", "outline": {"circle": [0, 0, 60]}, "height": 20, "slope": 30}],
		"fixtures": [{"type": "stairs", "at": [0, 45], "width": 6, "length": 30}]}`))
	if err != nil {
		t.Fatal(err)
	}
	southOfMiddle := func() float64 {
		for _, item := range Draw(takeoff.Measure(design), options(2), geom.NoBox()) {
			if item.Text == "Motte" {
				return item.At.Y
			}
		}
		t.Fatal("the mound is not named")
		return 0
	}
	if y := southOfMiddle(); y >= 0 {
		t.Errorf("the name is at %.0f, on the stair's side", y)
	}
	design.Fixtures = nil
	if y := southOfMiddle(); y <= 0 {
		t.Errorf("with no stair the name is at %.0f, and not to the south", y)
	}
}
