package cli_test

import (
	"html"
	"os"
	"os/exec"
	"strings"
	"testing"

	"keepwright/internal/design/sample"
	"keepwright/internal/generate/templates"
)

// hillFort has a line of the bill of each kind, house prices and several findings.
const hillFort = `{"keepwright": 2, "name": "Hill Fort", "units": "Meters", "site": {"foundation": "soil"},
	"terrain": [{"type": "mound", "outline": {"circle": [200, 0, 60]}, "height": 10, "slope": 15}],
	"structures": [
	{"type": "building", "name": "Hall", "outline": {"rect": [0, 0, 40, 40]}, "roof": {"type": "flat"}, "parapet": true,
	 "stories": [{"material": "hard-stone", "thickness": 5, "rooms": [{"at": [20, 20], "name": "Guardroom"}],
	              "openings": [{"type": "entrance", "at": [20, 40]}, {"type": "door", "at": [20, 0]}]}]},
	{"type": "building", "name": "Spire", "outline": {"circle": [80, 0, 20]},
	 "stories": [{"material": "brick", "thickness": 1, "height": 50}]},
	{"type": "wall", "name": "Bank", "path": [[0, 100], [50, 100]],
	 "stories": [{"material": "earth", "thickness": 10}]},
	{"type": "excavation", "name": "Pit", "outline": {"rect": [0, 60, 20, 10]}, "depth": 10, "ground": "earth"}]}`

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func exported(t *testing.T, design, name string, flags ...string) string {
	t.Helper()
	output(t, append([]string{"export", design, "-o", name}, flags...)...)
	read := os.ReadFile
	if strings.HasSuffix(name, ".pdf") {
		read = func(name string) ([]byte, error) { return exec.Command("pdftotext", name, "-").Output() }
	}
	text, err := read(name)
	if err != nil {
		t.Fatal(err)
	}
	return html.UnescapeString(string(text))
}

func wantNoFeet(t *testing.T, what, text string) {
	t.Helper()
	if stray := sample.StrayFeet(text); len(stray) > 0 {
		t.Errorf("%s has feet in:\n%s", what, strings.Join(stray, "\n"))
	}
}

func TestAMetricBillMultipliesOut(t *testing.T) {
	desk(t)
	write(t, "hill.keep", hillFort)
	says(t, output(t, "cost", "hill.keep"),
		"Story 1 walls, 1.5 m hard stone",
		"42 m x 3 m = 14 sections", // 126 sq m, at 9 sq m a section.
		"9 m x 9 m = 81 sq m = 9 sections",
		"6 m x 3 m = 18 sq m, 3 m deep = 16 cubes of 1.5 m", // 54 cu m, at 3.375 cu m a cube.
		"3 m high = 135 cu m = 40 cubes of 1.5 m",
		"a wall 0.3 m thick may rise only 12 m")
}

func TestMetresChangeNoNumberThatProgramsRead(t *testing.T) {
	desk(t)
	write(t, "metres.keep", hillFort)
	write(t, "feet.keep", strings.Replace(hillFort, "Meters", "feet", 1))
	type figures struct {
		Total      int64   `json:"total_gp"`
		Living     float64 `json:"living_sqft"`
		SHP        int64   `json:"shp"`
		Structures [1]struct {
			Height float64 `json:"height"`
		} `json:"structures"`
	}
	inMetres := parsed[figures](t, "cost", "metres.keep", "--json")
	inFeet := parsed[figures](t, "cost", "feet.keep", "--json")
	if inMetres != inFeet || inMetres.Structures[0].Height != 15 {
		t.Errorf("in metres %+v, and in feet %+v", inMetres, inFeet)
	}
	says(t, exported(t, "metres.keep", "copy.keep", "--players"), `"units": "metres"`, "[0, 0, 40, 40]")
}

func TestUnknownUnitsAreRefused(t *testing.T) {
	desk(t)
	write(t, "cubits.keep", strings.Replace(hillFort, "Meters", "cubits", 1))
	_, errs, _ := run("cost", "cubits.keep")
	says(t, errs, "units", "cubits", "feet or metres")
}

func TestNoCommandPrintsFeetForAMetricDesign(t *testing.T) {
	desk(t)
	write(t, "hill.keep", hillFort)
	output(t, "new", "--template", templates.All()[0].ID, "--metres", "-o", "new.keep")
	for _, design := range []string{"hill.keep", "new.keep"} {
		wantNoFeet(t, design+" cost", output(t, "cost", design))
		wantNoFeet(t, design+" schedule", output(t, "schedule", design))
		for _, game := range []string{"bfrpg", "acks", "adnd", "pathfinder", "dnd3e"} {
			wantNoFeet(t, design+" "+game, output(t, "defense", design, "--system", game))
		}
		wantNoFeet(t, design+" siege", output(t, "siege", design, "--engine", "trebuchet", "--system", "bfrpg"))
	}
}

func TestNoExportShowsFeetForAMetricDesign(t *testing.T) {
	desk(t)
	write(t, "hill.keep", hillFort)
	sheet := exported(t, "hill.keep", "sheet.pdf",
		"--sections", "cover,plans,elevations,bill,schedule,defense,rulings,gm-page,battle-maps")
	wantNoFeet(t, "the sheet", sheet)
	says(t, sheet, "or 1 cm to", "Grid squares are", "25 mm to 1.5 m", "3 m by 3 m", "Each full 3 m of height")
	wantNoFeet(t, "the players' sheet", exported(t, "hill.keep", "players.pdf", "--players"))
	wantNoFeet(t, "the CSV", exported(t, "hill.keep", "bill.csv"))
	picture := exported(t, "hill.keep", "plan.svg")
	wantNoFeet(t, "the SVG", picture)
	says(t, picture, "81 sq m")
}
