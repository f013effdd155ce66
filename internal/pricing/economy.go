package pricing

import "keepwright/model"

// Economy is one way to make a structure cheaper. It leaves alone what is standing already.
type Economy struct {
	// Make changes a structure that has stories and says how, or returns "" if the economy does not apply.
	Make func(*model.Structure) string
	// Unseen names a loss that no figure shows.
	Unseen string
	// Weight is how much the money saved counts as harm, against a loss of the same share of strength.
	Weight float64
}

// NearestThickness returns the thickest priced wall that is no thicker than wanted, or else the thinnest.
// A material with no table, such as earth, comes in any thickness.
func (m Material) NearestThickness(wanted model.Length) model.Length {
	if len(m.Thicknesses) == 0 {
		return wanted
	}
	best := m.Thicknesses[0]
	for _, thickness := range m.Thicknesses {
		if thickness <= wanted {
			best = thickness
		}
	}
	return best
}
