package keepfile_test

import (
	"fmt"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/model/keepfile"
)

func TestADeckInAFile(t *testing.T) {
	const (
		story  = `{"material": "wood", "thickness": 1}`
		design = `{"keepwright": 2, "structures": [{"type": "building", "outline": {"rect": [0, 0, 20, 10]},
			"parapet": true, %s}]}`
	)
	for fields, want := range map[string]string{
		`"use": "bridge", "stories": [` + story + `]`:                           "above the ground",
		`"use": "moat", "base": 10, "stories": [` + story + `]`:                 "balcony",
		`"use": "bridge", "base": 10, "stories": [` + story + `,` + story + `]`: "only one story",
	} {
		_, err := keepfile.Decode([]byte(fmt.Sprintf(design, fields)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives the error %v, want one with %q", fields, err, want)
		}
	}
	sound := fmt.Sprintf(design, `"use": "Bridge", "base": 10, "stories": [`+story+`]`)
	d, err := keepfile.Decode([]byte(sound))
	if err != nil {
		t.Fatal(err)
	}
	// The floor is 20 gp and 60' of parapet is 30 gp. It is 15' high, so + 10%.
	if got := costing.Price(d, costing.BasicFantasy()).Total; got != 55 {
		t.Errorf("it costs %d gp, want 55", got)
	}
}
