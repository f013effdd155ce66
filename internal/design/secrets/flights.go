package secrets

import (
	"slices"

	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// dropBlindFlights takes out of the players' copy the outside stairs, ladders and ramps that lead to a door or a
// floor that the copy lacks. Each would point at the secret, or climb past it to a roof that it does not reach.
func dropBlindFlights(d *model.Design, whole *takeoff.Survey) {
	if !slices.ContainsFunc(d.Fixtures, shape.LeadsUp) {
		return
	}
	seen := takeoff.Remeasure(d, whole)
	d.Fixtures = slices.DeleteFunc(d.Fixtures, func(f model.Fixture) bool {
		return shape.LeadsUp(f) && f.Level >= 0 && seen.FlightOf(f, nil).Head != whole.FlightOf(f, nil).Head
	})
}
