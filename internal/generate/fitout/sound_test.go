package fitout_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate"
	"keepwright/internal/generate/templates"
	"keepwright/model"
)

var book = costing.BasicFantasy()

// faults walks a design from outdoors through its doors and stairs, and lists
// the rooms that cannot be reached or have no name.
func faults(d *model.Design) (all []string) {
	type room struct {
		takeoff.Room
		in    string
		level model.Length
	}
	survey, rooms := takeoff.Measure(d), []room{{}} // the first is outdoors
	each := func(do func(*takeoff.Structure, *takeoff.Floor)) {
		for _, m := range survey.Structures {
			for _, layer := range shape.Layers(m.Source) {
				if floor := m.Floor(layer); floor != nil && m.Source.Outline != nil && !m.OpenToSky() && !m.Source.Secret {
					do(m, floor)
				}
			}
		}
	}
	each(func(m *takeoff.Structure, floor *takeoff.Floor) {
		for _, r := range floor.Rooms() {
			rooms = append(rooms, room{r, m.Source.Name, floor.Level})
		}
	})
	at := func(p geom.Pt, level model.Length) int {
		i := slices.IndexFunc(rooms, func(r room) bool { return r.level == level && r.Region.Has(p) })
		solid := slices.ContainsFunc(survey.Structures, func(m *takeoff.Structure) bool {
			return m.TierAt(level) >= 0 && m.Tiers[m.TierAt(level)].Occupied.Has(p)
		})
		if i < 0 && level == 0 && !solid {
			return 0
		}
		return i
	}
	links := map[int][]int{}
	link := func(a, b int) {
		if a >= 0 && b >= 0 {
			links[a], links[b] = append(links[a], b), append(links[b], a)
		}
	}
	each(func(_ *takeoff.Structure, floor *takeoff.Floor) {
		for _, o := range floor.Openings {
			if reach := o.Seat.Thickness/2 + 1; o.Type != model.Window && o.Type != model.Slit {
				link(at(o.Seat.Local(0, reach), floor.Level), at(o.Seat.Local(0, -reach), floor.Level))
			}
		}
		for _, f := range floor.Contents.Fixtures {
			if f.Type == model.SpiralStairs || f.Type == model.Stairs {
				link(at(shape.Pt(f.At), floor.Level), at(shape.Pt(f.At), floor.Level+floor.Height))
			}
		}
	})
	reached := []int{0}
	for i := 0; i < len(reached); i++ {
		for _, next := range links[reached[i]] {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	for i, r := range rooms[1:] {
		if where := fmt.Sprintf("%s at %v', %q, %.0f sq ft", r.in, r.level.Feet(), r.Name, r.Region.Area()); !slices.Contains(reached, i+1) {
			all = append(all, where+" cannot be reached")
		} else if r.Name == "" {
			all = append(all, where+" has no name")
		}
	}
	return all
}

func TestEveryGeneratedRoomIsNamedAndCanBeReached(t *testing.T) {
	for _, style := range generate.Styles() {
		for seed, budget := range []int64{14_000, 16_000, 21_000, 30_000, 45_000, 60_000, 90_000, 140_000, 200_000, 300_000} {
			d, err := generate.Design(context.Background(), generate.Request{Style: style, Measure: generate.Budget, Amount: budget, Seed: int64(seed)}, book)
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
		d, err := template.Design(book)
		if err != nil {
			t.Fatal(err)
		}
		if all := faults(d); all != nil {
			t.Errorf("%s: %q", template.ID, all)
		}
	}
}
