package siege_test

import (
	"fmt"
	"testing"

	st "keepwright/internal/siege/siegetest"
)

func TestAMoatThatRingsACastleCountsHoweverFarOut(t *testing.T) {
	dug := func(shape string) string {
		return `{"type": "excavation", "use": "moat", "ground": "earth", "depth": 10, ` + shape + `}`
	}
	ring := func(out, width int, closed bool) string {
		const path = `"path": [[-%d, -%[1]d], [%[1]d, -%[1]d], [%[1]d, %[1]d], [-%[1]d, %[1]d]],
			"width": %d, "closed": %t`
		return dug(fmt.Sprintf(path, out, width, closed))
	}
	westSide := dug(`"outline": {"rect": [-300, -300, 12, 600]}`)
	elsewhere := dug(`"path": [[500, 0], [900, 0], [900, 400], [500, 400]], "width": 20, "closed": true`)
	for _, c := range []struct {
		name  string
		moats []string
		width float64
	}{
		{name: "far out", moats: []string{ring(300, 20, true)}, width: 20},
		{name: "very far out", moats: []string{ring(4000, 30, true)}, width: 30},
		{name: "the inner of two", moats: []string{ring(600, 40, true), ring(300, 25, true)}, width: 25},
		{name: "closed by a narrower one", moats: []string{ring(300, 20, false), westSide}, width: 12},
		{name: "open on one side", moats: []string{ring(300, 20, false)}, width: 0},
		{name: "round other ground", moats: []string{elsewhere}, width: 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			tower := building("Tower", `"circle": [100, 100, 30]`, stone)
			w := st.Works(t, append(c.moats, st.Keep(50, stone), tower)...)
			for _, fort := range w.Forts {
				for s := range fort.Sections {
					st.Equal(t, s.Name(), w.Moat(s), c.width)
				}
			}
		})
	}
}
