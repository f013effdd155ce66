package secrets

import (
	"slices"
	"testing"

	"keepwright/internal/design/takeoff"
	"keepwright/model/keepfile"
)

func copyOfWritten(t *testing.T, fields string) Copy {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright": 2, ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return ForPlayers(takeoff.Measure(d))
}

func TestWhatOnlyASecretStructureBearsIsSecret(t *testing.T) {
	const raised = `"type": "building", "stories": [{"material": "wood", "thickness": 1}]`
	const tall = `"type": "building", "roof": {"type": "flat"},
		"stories": [{"material": "hard-stone", "thickness": 5, "height": 20}]`
	players := copyOfWritten(t, `"structures": [
		{"name": "Hoarding", "use": "hoarding", "base": 30, "outline": {"rect": [0, 0, 20, 20]}, `+raised+`},
		{"name": "Hidden", "secret": true, "outline": {"rect": [0, 0, 20, 20]}, `+tall+`},
		{"name": "Turret", "base": 20, "outline": {"rect": [5, 5, 10, 10]}, `+raised+`},
		{"name": "Balcony", "use": "balcony", "base": 10, "outline": {"rect": [-5, 5, 5, 10]}, `+raised+`},
		{"name": "Keep", "outline": {"rect": [50, 0, 20, 20]}, `+tall+`},
		{"name": "Gallery", "use": "balcony", "base": 10, "outline": {"rect": [70, 5, 5, 10]}, `+raised+`}]`)
	var names []string
	for _, s := range players.Design.Structures {
		names = append(names, s.Name)
	}
	if want := []string{"Keep", "Gallery"}; !slices.Equal(names, want) {
		t.Errorf("the players see %v, want %v", names, want)
	}
}

func TestThePlayersFurnitureHasNoPrice(t *testing.T) {
	const bed = `"fixtures": [{"type": "furniture", "item": "bed", "at": [10, 10], "price_gp": 77}]`
	d := copyOfWritten(t, bed+`, "structures": [{"type": "building", "outline": {"rect": [0, 0, 20, 20]},
		"stories": [{"material": "wood", "thickness": 1, `+bed+`}]}]`).Design
	beds := slices.Concat(d.Fixtures, d.Structures[0].Stories[0].Fixtures)
	if len(beds) != 2 || beds[0].Price != 0 || beds[1].Price != 0 {
		t.Errorf("the players have %+v, want two beds without prices", beds)
	}
}

func TestAnOutsideStairToASecretDoorIsLeftOut(t *testing.T) {
	d := copyOfWritten(t, `"structures": [{"type": "building", "outline": {"rect": [-20, -20, 40, 40]},
		"roof": {"type": "flat"}, "stories": [{"material": "hard-stone", "thickness": 5},
			{"material": "hard-stone", "thickness": 5,
			"openings": [{"type": "secret-door", "at": [0, -17.5]}, {"type": "door", "at": [0, 17.5]}]}]}],
		"fixtures": [{"type": "stairs", "at": [0, -28], "length": 16, "angle": 180},
			{"type": "stairs", "at": [0, 28], "length": 16}]`).Design
	if len(d.Fixtures) != 1 || d.Fixtures[0].At[1] <= 0 {
		t.Errorf("the players have %+v, want only the south stairs", d.Fixtures)
	}
}
