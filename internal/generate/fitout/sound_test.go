package fitout_test

import (
	"fmt"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/access"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate"
	"keepwright/internal/generate/templates"
	"keepwright/model"
)

var book = costing.BasicFantasy()

// faults lists the rooms that have no name, or cannot be reached on foot from outdoors.
func faults(d *model.Design) []string {
	graph := access.Build(takeoff.Measure(d))
	groups := graph.Groups(func(link access.Link) bool { return !link.Drop })
	var all []string
	for i, space := range graph.Spaces {
		if space.Kind != access.Room || space.Secret || space.Structure.Source.Outline == nil {
			continue
		}
		name := space.Description.Name
		where := fmt.Sprintf("%s at %s, %q", space.Structure.Source.Name, humanize.Imperial.Length(space.Level), name)
		if groups[i] != access.Outside {
			all = append(all, where+" cannot be reached")
		} else if name == "" {
			all = append(all, where+" has no name")
		}
	}
	return all
}

func TestEveryGeneratedRoomIsNamedAndCanBeReached(t *testing.T) {
	budgets := []int64{14_000, 16_000, 21_000, 30_000, 45_000, 60_000, 90_000, 140_000, 200_000, 300_000}
	for _, style := range generate.Styles() {
		for seed, budget := range budgets {
			request := generate.Request{Style: style, Measure: generate.Budget, Amount: budget, Seed: int64(seed)}
			d, err := generate.Design(t.Context(), request, book)
			if err != nil {
				t.Fatal(style, budget, err)
			}
			if all := faults(d); all != nil {
				t.Errorf("%s, %d gp, seed %d: %q", style, budget, seed, all)
			}
		}
	}
}

func TestEveryTemplatesRoomIsNamedAndCanBeReached(t *testing.T) {
	for _, template := range append(templates.All(), templates.Parts()...) {
		d, err := template.Design()
		if err != nil {
			t.Fatal(err)
		}
		if all := faults(d); all != nil {
			t.Errorf("%s: %q", template.ID, all)
		}
	}
}
