package keepfile_test

import (
	"fmt"
	"log"

	"keepwright/costing"
	"keepwright/model"
	"keepwright/model/keepfile"
)

func ExampleLoad() {
	d, err := keepfile.Load("testdata/tower.keep")
	if err != nil {
		log.Fatal(err)
	}
	estimate := costing.Price(d, nil)
	fmt.Println(d.Name, "costs", estimate.Money(estimate.Total))
	// Output: Toll tower costs 894 gp
}

func ExampleDecode() {
	_, err := keepfile.Decode([]byte(`{"keepwright": 1, "structures": [
		{"type": "wall", "path": [[0, 0], [100, 0]], "stories": [{"material": "wood", "thicknes": 1}]}
	]}`))
	fmt.Println(err)
	// Output: line 2, structures #1, stories #1: unknown field "thicknes"
}

func ExampleEncode() {
	text, err := keepfile.Encode(model.New("Empty field"))
	if err != nil {
		log.Fatal(err)
	}
	d, err := keepfile.Decode(text)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Name, "is a", d.Kind)
	// Output: Empty field is a castle
}
