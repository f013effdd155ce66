package stock_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/access"
	"keepwright/internal/design/check"
	"keepwright/internal/design/rooms"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate"
	"keepwright/internal/generate/stock"
	"keepwright/model"
)

var book = costing.BasicFantasy()

var orders = flag.Int("orders", 2, "how many random budgets each style is stocked at")

// isAmple reports whether a place is one of those for which docs/generator.md promises the whole of a household.
func (p place) isAmple() bool {
	const ampleRooms, ampleSqFt = 12, 130
	isSmall := func(r rooms.Room) bool { return r.SqFt < ampleSqFt }
	return len(slices.DeleteFunc(slices.Clone(p.rooms), isSmall)) >= ampleRooms
}

// place is a design with its rooms listed.
type place struct {
	*model.Design
	graph *access.Graph
	rooms []rooms.Room
}

func placeOf(d *model.Design) place {
	survey := takeoff.Measure(d)
	graph := access.Build(survey)
	return place{Design: d, graph: graph, rooms: rooms.List(survey, graph)}
}

func generated(t testing.TB, style, owner string, budget, seed int64) place {
	t.Helper()
	request := generate.Request{Style: style, Owner: owner, Measure: generate.Budget, Amount: budget, Seed: seed}
	d, err := generate.Design(t.Context(), request, book)
	if err != nil {
		t.Fatal(err)
	}
	return placeOf(d)
}

func (p place) usedAs(uses ...string) []rooms.Room {
	return slices.DeleteFunc(slices.Clone(p.rooms), func(r rooms.Room) bool { return !slices.Contains(uses, r.Use) })
}

func (p place) notes() string {
	var notes []string
	for _, r := range p.rooms {
		notes = append(notes, r.Space.Description.Note)
	}
	return strings.Join(notes, "\n")
}

// After a change to a style or to stocking, run this with -orders=30.
func TestEveryStyleIsAPlaceThatMakesSense(t *testing.T) {
	const least, most = 12_000, 300_000
	random := rand.New(rand.NewPCG(1, 3))
	owners := stock.Owners()
	for i, style := range generate.Styles() {
		for band := range *orders {
			share := (float64(band) + random.Float64()) / float64(*orders)
			budget := int64(least * math.Pow(most/least, share))
			seed := random.Int64N(1000)
			owner := owners[(i**orders+band)%len(owners)]
			t.Run(fmt.Sprintf("%s:%d:%d:%s", style, budget, seed, owner), func(t *testing.T) {
				p := generated(t, style, owner, budget, seed)
				if err := check.Design(p.Design, book); err != nil {
					t.Error(err)
				}
				checkEveryRoom(t, p)
				checkSecrets(t, p)
				if p.isAmple() {
					checkHousehold(t, p)
					checkYard(t, p)
				}
			})
		}
	}
}

func checkEveryRoom(t *testing.T, p place) {
	numbers := map[string]bool{"": true}
	for _, r := range p.rooms {
		if r.Use == "" || r.Name == "" || numbers[r.Number] || !r.Reachable || r.Furniture == 0 {
			t.Errorf("%s in %s is a %q of %.0f sq ft, %d pieces", r.Title(), r.Structure, r.Use, r.SqFt, r.Furniture)
		}
		numbers[r.Number] = true
	}
	halls := len(p.usedAs("hall"))
	chapels := len(p.usedAs("chapel"))
	if halls > 1 || p.Kind != "temple" && (halls == 0 || chapels > 1) {
		t.Errorf("there are %d halls and %d chapels", halls, chapels)
	}
	for _, watch := range []string{"Day watch: ", "Night watch: "} {
		if strings.Count(p.notes(), watch) != 1 {
			t.Errorf("the key does not give one %s", watch)
		}
	}
}

func checkHousehold(t *testing.T, p place) {
	for _, advice := range rooms.Advise(p.Design, p.rooms, book) {
		t.Errorf("%d rooms: %s", len(p.rooms), advice.Message)
	}
	for _, use := range []string{"hall", "kitchen", "lords-chamber"} {
		if count := len(p.usedAs(use)); count != 1 {
			t.Fatalf("%d of the %d rooms are a %s", count, len(p.rooms), use)
		}
	}
	hall := p.usedAs("hall")[0]
	if feet := p.usedAs("kitchen")[0].Space.Heart().Dist(hall.Space.Heart()); feet > 100 {
		t.Errorf("the kitchen is %.0f feet from the hall", feet)
	}
	if chamber := p.usedAs("lords-chamber")[0]; chamber.Story < max(hall.Story, 2) || chamber.Beds == 0 {
		t.Errorf("the lord has %d beds on story %d, and the hall is on %d", chamber.Beds, chamber.Story, hall.Story)
	}
	if !slices.ContainsFunc(p.usedAs("storeroom", "cellar"), func(r rooms.Room) bool { return r.Story <= 1 }) {
		t.Error("there are no stores below")
	}
}

func checkYard(t *testing.T, p place) {
	hasYard := slices.ContainsFunc(p.graph.Spaces, func(s *access.Space) bool { return s.Kind == access.Yard })
	isWalled := slices.ContainsFunc(p.Structures, func(s *model.Structure) bool { return s.Type == model.Wall })
	if hasYard && isWalled && len(p.usedAs("stable")) == 0 {
		t.Error("there is no stable in the yard")
	}
	for _, passage := range p.usedAs("gate-passage") {
		isBeside := func(r rooms.Room) bool { return r.StructureID == passage.StructureID && r.Story == 1 }
		if !slices.ContainsFunc(p.usedAs("guardroom"), isBeside) {
			t.Errorf("%s has no guard room", passage.Structure)
		}
	}
}
