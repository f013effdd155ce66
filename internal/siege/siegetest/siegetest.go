// Package siegetest builds small strongholds and sieges for the tests of the siege packages.
package siegetest

import (
	"fmt"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/siege"
	"keepwright/model/keepfile"
)

// Design reads and prices a design, given its fields other than the version and the name.
func Design(t testing.TB, fields string) *siege.Works {
	t.Helper()
	book := costing.BasicFantasy()
	d, err := keepfile.Decode([]byte(`{"keepwright": 1, "name": "Test", ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return siege.NewWorks(takeoff.Measure(d), costing.Price(d, book))
}

// Works is a design of some structures.
func Works(t testing.TB, structures ...string) *siege.Works {
	t.Helper()
	return Defended(t, "", structures...)
}

// Defended is Works, with the fields of the design's defense.
func Defended(t testing.TB, defense string, structures ...string) *siege.Works {
	t.Helper()
	return Design(t, `"defense": {`+defense+`}, "structures": [`+strings.Join(structures, ", ")+`]`)
}

// Stories is the field for some 10' stories. Any more fields go to the lowest.
func Stories(count int, material string, thickness int, more ...string) string {
	stories := make([]string, count)
	for i := range stories {
		stories[i] = object(fmt.Sprintf(`"material": %q, "thickness": %d`, material, thickness), more)
		more = nil
	}
	return `"stories": [` + strings.Join(stories, ", ") + `]`
}

// Keep is a square building with its north-west corner at the origin.
func Keep(side int, fields ...string) string {
	const keep = `"type": "building", "name": "Keep", "outline": {"rect": [0, 0, %d, %[1]d]}`
	return object(fmt.Sprintf(keep, side), fields)
}

// Wall is a straight wall, 50' long, that runs east from the origin.
func Wall(fields ...string) string {
	return object(`"type": "wall", "name": "Wall", "path": [[0, 0], [50, 0]]`, fields)
}

// Moat lies from 20' north of the origin, along the whole of a Keep or a Wall.
func Moat(width int) string {
	return fmt.Sprintf(`{"type": "excavation", "use": "moat", "ground": "earth", "depth": 10,
		"outline": {"rect": [-50, %d, 200, %d]}}`, -20-width, width)
}

func object(first string, more []string) string {
	return "{" + strings.Join(append([]string{first}, more...), ", ") + "}"
}

// Face returns a face of a fort by its name, such as "north face".
func Face(t testing.TB, f *siege.Fort, name string) *siege.Face {
	t.Helper()
	for _, face := range f.Faces {
		if face.Name == name {
			return face
		}
	}
	t.Fatalf("%s has no %s", f.Source.Name, name)
	return nil
}

// North returns a section of the first fort's north face, counted from 0.
func North(t testing.TB, w *siege.Works, row, column int) *siege.Section {
	t.Helper()
	return Face(t, w.Forts[0], "north face").Rows[row][column]
}

// Table returns a table of a game's report by its title.
func Table(t testing.TB, w *siege.Works, g siege.Game, title string) siege.Table {
	t.Helper()
	for _, table := range siege.Assess(w, g).Tables {
		if table.Title == title {
			return table
		}
	}
	t.Fatalf("%s has no table %q", g.Name(), title)
	return siege.Table{}
}

// Text writes a table with a line for each row, and bars round each cell.
func Text(table siege.Table) string {
	text := table.Note + "\n"
	for _, row := range table.Rows {
		text += "|" + strings.Join(row, "|") + "|\n"
	}
	return text
}

// Says checks that a text holds some phrases.
func Says(t testing.TB, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

// Equal checks one figure.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
