package siege_test

import (
	"fmt"
	"testing"

	"keepwright/internal/siege"
	st "keepwright/internal/siege/siegetest"
)

func TestDiceAreReadAsPlayersWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"3d10":      "3d10",
		"d6+2":      "1d6+2",
		" 2D8 - 1 ": "2d8-1",
		"8":         "8",
		"2 d 6":     "2d6",
	} {
		d, err := siege.ParseDice(text)
		st.Equal(t, text, fmt.Sprint(d, err), want+" <nil>")
	}
}

func TestOtherTextIsNotDice(t *testing.T) {
	for _, text := range []string{"", "d", "3d0", "six", "2d6+", "1d1000", "2d6 3", "1d6+1d4"} {
		if d, err := siege.ParseDice(text); err == nil {
			t.Errorf("%q is read as %v", text, d)
		}
	}
}

func TestOptionErrorsKeepTheCapitalsOfAnAbbreviation(t *testing.T) {
	st.Equal(t, "number", fmt.Sprint(siege.Number("ac", "Their AC", 15, 0, 50).Check("51")),
		"their AC must be a whole number from 0 to 50")
	st.Equal(t, "missing", fmt.Sprint(siege.Option{Label: "Save DC", Ask: "look it up"}.Check("")),
		"save DC is needed: look it up")
	st.Equal(t, "choice", fmt.Sprint(siege.Switch("sow", "Under a sow").Check("maybe")),
		`under a sow "maybe" is unknown; use no or yes`)
}
