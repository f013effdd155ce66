package defaults

import (
	"cmp"
	"strconv"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

func fillTerrain(d *model.Design) {
	if len(d.Terrain) == 0 {
		d.Terrain = nil
	}
	for _, t := range d.Terrain {
		if t != nil {
			respell(&t.Type)
			t.Path = distinct(t.Path, t.Closed)
			dropRepeatedCorners(t.Outline)
		}
	}
}

// nameTerrain gives each feature that lacks them a name, and an ID that is not taken.
func nameTerrain(terrain []*model.Terrain, taken map[string]bool) {
	for _, t := range terrain {
		taken[t.ID] = true
	}
	next := 0
	for _, t := range terrain {
		for t.ID == "" {
			next++
			if id := "t" + strconv.Itoa(next); !taken[id] {
				t.ID = id
			}
		}
		t.Name = cmp.Or(strings.TrimSpace(t.Name), humanize.Title(string(t.Type)))
	}
}

func cloneTerrain(terrain []*model.Terrain) []*model.Terrain {
	clones := make([]*model.Terrain, len(terrain))
	for i, t := range terrain {
		if t != nil {
			clones[i] = t.Clone()
		}
	}
	return clones
}
