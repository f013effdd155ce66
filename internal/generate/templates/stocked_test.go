package templates_test

import (
	"reflect"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/access"
	"keepwright/internal/design/ground"
	"keepwright/internal/design/rooms"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate/templates"
	"keepwright/model"
)

// place is a design with its rooms found.
type place struct {
	survey *takeoff.Survey
	graph  *access.Graph
	rooms  []rooms.Room
}

func (p place) roomsFor(uses ...string) []rooms.Room {
	return slices.DeleteFunc(slices.Clone(p.rooms), func(r rooms.Room) bool { return !slices.Contains(uses, r.Use) })
}

func TestEveryTemplateAndTheSampleAreStocked(t *testing.T) {
	designs := []*model.Design{ravenmoor(t)}
	for _, template := range templates.All() {
		designs = append(designs, designOf(t, template))
	}
	for _, d := range designs {
		t.Run(d.Name, func(t *testing.T) {
			survey := takeoff.Measure(d)
			graph := access.Build(survey)
			p := place{survey: survey, graph: graph, rooms: rooms.List(survey, graph)}
			checkEachRoom(t, p)
			checkHousehold(t, p)
			checkHall(t, p)
			checkRoad(t, p)
		})
	}
}

func checkEachRoom(t *testing.T, p place) {
	t.Helper()
	for _, r := range p.rooms {
		if r.Name == "" || r.Use == "" || !r.Reachable || r.Furniture == 0 {
			t.Errorf("a room is unfinished: %+v", r)
		}
	}
	for _, r := range p.roomsFor("lords-chamber", "bedroom", "barracks", "dormitory", "servants-quarters") {
		if r.Beds == 0 || r.Occupants == "" {
			t.Errorf("nobody sleeps in %+v", r)
		}
	}
	for _, r := range p.roomsFor("guardroom", "lookout", "kitchen") {
		if r.Occupants == "" {
			t.Errorf("nobody is on duty in %+v", r)
		}
	}
	for _, r := range p.roomsFor("lords-chamber") {
		if r.Story < 2 {
			t.Errorf("the lord does not sleep upstairs: %+v", r)
		}
	}
}

func checkHousehold(t *testing.T, p place) {
	t.Helper()
	d := p.survey.Design
	for _, advice := range rooms.Advise(d, p.rooms, book) {
		// A small place cannot sleep all the followers that its lord might attract.
		if advice.Code != "few-beds" {
			t.Error(advice.Message)
		}
	}
	if chapels := len(p.roomsFor("chapel", "nave", "shrine")); chapels > 1 && d.Kind != "temple" {
		t.Errorf("there are %d chapels", chapels)
	}
	if len(p.roomsFor("storeroom", "pantry", "cellar", "well-room")) == 0 {
		t.Error("there is nowhere to keep stores")
	}
	isStall := func(f model.Fixture) bool { return f.Item == "stall" }
	if !slices.ContainsFunc(slices.Collect(shape.Furniture(d)), isStall) {
		t.Error("there is no stall for a horse")
	}
	if !slices.ContainsFunc(p.rooms, func(r rooms.Room) bool { return r.Space.Description.Note != "" }) {
		t.Error("no room has a secret")
	}
	for _, gate := range p.roomsFor("gate-passage") {
		beside := func(r rooms.Room) bool { return r.StructureID == gate.StructureID && r.Story == gate.Story }
		if !slices.ContainsFunc(p.roomsFor("guardroom"), beside) {
			t.Errorf("%s has no guard room", gate.Structure)
		}
	}
}

func checkHall(t *testing.T, p place) {
	t.Helper()
	const near = 50 // This is in feet, between the middles of two rooms.
	halls := p.roomsFor("hall")
	kitchens := p.roomsFor("kitchen")
	// The few who live in a lone tower eat in its kitchen.
	const mostRoomsWithoutHall = 10
	if len(halls) == 0 && len(p.rooms) <= mostRoomsWithoutHall {
		return
	}
	if len(halls) != 1 || len(kitchens) != 1 {
		t.Fatalf("there are %d halls and %d kitchens", len(halls), len(kitchens))
	}
	stories := halls[0].Story - kitchens[0].Story
	if apart := halls[0].Space.Heart().Dist(kitchens[0].Space.Heart()); apart > near || stories < -1 || stories > 1 {
		t.Errorf("the kitchen is %.0f feet and %d stories from the hall", apart, stories)
	}
}

// checkRoad wants a road that starts by a way in from the country. It may stop short by the width of a moat.
func checkRoad(t *testing.T, p place) {
	t.Helper()
	reach := 8.0
	for _, s := range p.survey.Design.Structures {
		if s.Type == model.Excavation && s.Closed {
			reach = 45
		}
	}
	for _, link := range p.graph.Links {
		if link.Kind != access.Doorway || link.From != access.Outside && link.To != access.Outside {
			continue
		}
		gate := p.graph.Opening(link.Item).Seat.At
		leadsThere := func(f *ground.Feature) bool { return f.Source.Type == model.Road && f.Top.Near(gate, reach) }
		if slices.ContainsFunc(p.survey.Ground.Features, leadsThere) {
			return
		}
	}
	t.Error("no road leads to a gate")
}

func TestFurnitureChangesNoPriceAndIsTheSameEveryTime(t *testing.T) {
	template, err := templates.Find("manor")
	if err != nil {
		t.Fatal(err)
	}
	bare, err := template.Unfurnished()
	if err != nil {
		t.Fatal(err)
	}
	furnished := designOf(t, template)
	if got, want := costing.Price(furnished, book).Total, costing.Price(bare, book).Total; got != want {
		t.Errorf("it costs %d furnished, and %d on its card", got, want)
	}
	if !reflect.DeepEqual(furnished, templates.Furnish(bare)) {
		t.Error("the furniture differs from one opening to the next")
	}
}

func TestRoofsTellTheTemplatesApart(t *testing.T) {
	wanted := map[string]map[string]model.RoofShape{
		"temple":       {"Nave": model.Gabled, "Apse": model.Conical, "Chapel": model.Domed},
		"guildhouse":   {"Guildhall": model.Gabled, "Warehouse": model.Gabled, "West wing": model.Gabled},
		"wizard-tower": {"Tower": model.Conical},
		"watchtower":   {"Stable": model.LeanTo},
	}
	for id, roofs := range wanted {
		template, err := templates.Find(id)
		if err != nil {
			t.Fatal(err)
		}
		found := make(map[string]model.RoofShape)
		for _, s := range designOf(t, template).Structures {
			found[s.Name] = s.Roof.Shape
		}
		for name, want := range roofs {
			if found[name] != want {
				t.Errorf("%s: the roof of %s is %q, want %q", id, name, found[name], want)
			}
		}
	}
}

// BenchmarkListing does what the start screen must before it can show the templates.
func BenchmarkListing(b *testing.B) {
	for b.Loop() {
		for _, template := range templates.All() {
			d, err := template.Unfurnished()
			if err != nil {
				b.Fatal(err)
			}
			costing.Price(d, book)
		}
	}
}
