package costing_test

import (
	"fmt"

	"keepwright/costing"
	"keepwright/model"
)

// curtain returns a wall 100' long and 5' thick. Its one course has the usual height of 10'.
func curtain(material string) *model.Structure {
	return &model.Structure{
		Type:    model.Wall,
		Name:    "Curtain",
		Path:    []model.Point{{0, 0}, {100 * model.Foot, 0}},
		Stories: []model.Story{{Material: material, Thickness: 5 * model.Foot}},
	}
}

func ExamplePrice() {
	d := &model.Design{Structures: []*model.Structure{curtain("Hard Stone")}}
	estimate := costing.Price(d, nil)
	for _, s := range estimate.Structures {
		for _, line := range s.Lines {
			fmt.Printf("%s: %s\n", line.Item, line.Extension())
		}
		fmt.Println(s.Arithmetic)
	}
	fmt.Println("Complete:", estimate.Complete)
	// Output:
	// Course 1 walls, 5' hard stone: 10 x 90 gp
	// 900 gp + 10% for 10' of height = 990 gp
	// Complete: true
}

func ExamplePrice_incomplete() {
	shed := &model.Structure{Type: model.Building, Name: "Shed"}
	estimate := costing.Price(&model.Design{Structures: []*model.Structure{curtain("hard-stone"), shed}}, nil)
	if !estimate.Complete {
		fmt.Println("At least", estimate.Money(estimate.Total))
	}
	for _, finding := range estimate.Findings {
		fmt.Println(finding)
	}
	// Output:
	// At least 990 gp
	// Shed: The estimate leaves this out: structure 2: outline is missing.
}

func ExampleBasicFantasy() {
	house := costing.BasicFantasy()
	house.Figures.SurchargePercent = 0
	estimate := costing.Price(&model.Design{Structures: []*model.Structure{curtain("hard-stone")}}, house)
	fmt.Println(estimate.Money(estimate.Total))
	// Output: 900 gp
}
