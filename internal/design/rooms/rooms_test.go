package rooms_test

import (
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/access"
	"keepwright/internal/design/rooms"
	"keepwright/internal/design/secrets"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

// lodge has two rooms of 20' by 20' on the ground floor. Only the western one has a door.
func lodge(t *testing.T, west, east, fixtures string) *model.Design {
	t.Helper()
	return edittest.Written(t, `"structures": [{
		"id": "s1", "type": "building", "name": "Lodge", "outline": {"rect": [0, 0, 43, 22]},
		"stories": [{"height": 10, "material": "wood", "thickness": 1,
			"partitions": [{"path": [[21.5, 1], [21.5, 21]], "material": "wood"}],
			"openings": [{"type": "door", "at": [10, 21.5]}],
			"fixtures": [`+fixtures+`],
			"rooms": [{"at": [10, 10], "use": "`+west+`", "occupants": "Two cooks"},
				{"at": [30, 10], "use": "`+east+`"}]
		}]}]`).State().Design
}

func list(d *model.Design) []rooms.Room {
	survey := takeoff.Measure(d)
	all := rooms.List(survey, access.Build(survey))
	slices.SortFunc(all, func(a, b rooms.Room) int { return int(a.Space.Heart().X - b.Space.Heart().X) })
	return all
}

func TestEachRoomIsListedWithItsFigures(t *testing.T) {
	const pieces = `{"type": "furniture", "item": "bunk", "at": [30, 5]},
		{"type": "furniture", "item": "chest", "at": [35, 5]}, {"type": "well", "at": [5, 5]}`
	got := list(lodge(t, "kitchen", "barracks", pieces))
	west := rooms.Room{Structure: "Lodge", StructureID: "s1", Story: 1, Floor: "Ground floor", SqFt: 400}
	east := west
	west.Use = "kitchen"
	west.Reachable = true
	west.Occupants = "Two cooks"
	east.Use = "barracks"
	east.Beds = 2
	east.Furniture = 2
	for i := range got {
		got[i].Space = nil
	}
	if !slices.Equal(got, []rooms.Room{west, east}) {
		t.Errorf("got %+v", got)
	}
}

func TestABareRoomSleepsWhatItsUseAndSizeWould(t *testing.T) {
	// A barracks of 600 sq ft sleeps 20, so one of 400 sleeps 13.
	for use, want := range map[string]int{"barracks": 13, "bedroom": 2, "storeroom": 0} {
		if got := rooms.Beds(list(lodge(t, "hall", use, ""))); got != want {
			t.Errorf("%s sleeps %d, not %d", use, want, got)
		}
	}
	const cot = `{"type": "furniture", "item": "cot", "at": [30, 5]}`
	if got := rooms.Beds(list(lodge(t, "hall", "cell", cot))); got != 0 {
		t.Errorf("a cell houses %d", got)
	}
}

func TestAdviceNamesWhatIsMissing(t *testing.T) {
	codes := func(d *model.Design, mostFollowers int64) (all []string) {
		fighter := model.Followers{Kind: d.Kind, Class: "fighter", Dice: 1, Sides: mostFollowers}
		book := &model.Book{Followers: []model.Followers{fighter}}
		for _, advice := range rooms.Advise(d, list(d), book) {
			all = append(all, advice.Code)
		}
		return all
	}
	const wellAndPrivy = `{"type": "well", "at": [5, 5]}, {"type": "furniture", "item": "privy", "at": [15, 5]}`
	want := []string{"no-kitchen", "no-well", "no-privy", "few-beds"}
	if got := codes(lodge(t, "hall", "barracks", ""), 14); !slices.Equal(got, want) {
		t.Errorf("a bare lodge gets %v", got)
	}
	if got := codes(lodge(t, "kitchen", "barracks", wellAndPrivy), 13); len(got) > 0 {
		t.Errorf("a whole household gets %v", got)
	}
}

func TestPlayersSeeUsesButNoOccupants(t *testing.T) {
	kitchen := list(secrets.ForPlayers(takeoff.Measure(lodge(t, "kitchen", "hall", ""))).Design)[0]
	if kitchen.Use != "kitchen" || kitchen.Occupants != "" {
		t.Errorf("the players see %+v", kitchen)
	}
}

func TestADungeonRoomIsLivingSpaceWhenItsUseSaysSo(t *testing.T) {
	for use, want := range map[string]int64{"": 0, "storeroom": 0, "cell": 0, "barracks": 1200} {
		d := edittest.Written(t, `"structures": [{"id": "s1", "type": "excavation", "name": "Warren",
			"depth": 10, "ground": "earth",
			"outline": {"rect": [0, 0, 40, 30]}, "rooms": [{"at": [5, 5], "use": "`+use+`"}]}]`).State().Design
		e := costing.Price(d, costing.BasicFantasy())
		if e.LivingSqFt != model.Decimal(want)*model.One || e.Residents != want/200 {
			t.Errorf("use %q gives %v sq ft and %d residents", use, e.LivingSqFt.Float(), e.Residents)
		}
	}
}
