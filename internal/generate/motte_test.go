package generate_test

import (
	"testing"

	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

func TestAMottesKeepStandsOnAMoundThatIsPaidFor(t *testing.T) {
	for seed, budget := range []int64{5000, 30_000, 400_000} {
		d, e := sound(t, order("motte-and-bailey", budget, int64(seed)))
		mound := d.Terrain[0]
		billed := e.Structures[len(e.Structures)-1]
		if mound.Type != model.Mound || billed.ID != mound.ID || billed.Total == 0 {
			t.Errorf("for %d gp, the terrain is %+v and the bill ends with %+v", budget, mound, billed)
		}
		for _, m := range takeoff.Measure(d).Structures {
			isOnTop := m.Source.Name == "Keep" || m.Source.Name == "Motte wall"
			if isOnTop && m.Ground != mound.Height {
				t.Errorf("for %d gp, the %s is at %v, not %v", budget, m.Source.Name, m.Ground, mound.Height)
			}
		}
	}
}
