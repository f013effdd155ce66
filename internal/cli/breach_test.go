package cli_test

import (
	"math"
	"os"
	"strings"
	"testing"
)

func TestSiegeCommandGivesTheExactMeans(t *testing.T) {
	for args, want := range map[string]float64{
		"testdata/hard-wall.keep --system adnd --engine trebuchet --set to-hit=20":         30.3,
		"testdata/hard-wall.keep --system pathfinder --engine trebuchet-heavy --set dc=15": 7.5,
		"testdata/brick-wall.keep --engine ballista --set ammunition=stones":               38.7,
	} {
		got := parsed[siegeJSON](t, strings.Fields("siege --json "+args)...).Shots["mean"]
		if math.Abs(got-want) > want/100 {
			t.Errorf("%s: the mean is %v, want %v", args, got, want)
		}
	}
}

func TestSiegeCommandFindsTheGate(t *testing.T) {
	desk(t)
	design := `{"keepwright": 1, "name": "Gate", "defense": {"game": "adnd"}, "structures": [
		{"type": "wall", "path": [[0, 0], [50, 0]], "stories": [{"material": "hard-stone", "thickness": 10,
		"openings": [{"type": "window", "at": [5, 0]}, {"type": "gate", "at": [25, 0], "width": 10}]}]}]}`
	if err := os.WriteFile("gate.keep", []byte(design), 0o600); err != nil {
		t.Fatal(err)
	}
	says(t, output(t, "siege", "gate.keep", "--engine", "ram", "--set", "aim=its-door-or-gate"),
		"the gate (8 points)", "8 shots on average")
}
