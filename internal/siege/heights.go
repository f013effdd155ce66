package siege

import "keepwright/model"

// AtTheFoot is how far out from a wall, in feet, stand those who climb it or batter it.
const AtTheFoot = 5

// Rise returns how far the ground that a section stands on is above the ground some feet straight out from it.
// Every height in a fort is counted from its own ground, so adding this gives the height as a besieger there sees it.
func (w *Works) Rise(s *Section, feetOut float64) model.Length {
	if w.Survey.Ground.Level() {
		return 0
	}
	// The ground is taken under the middle of the wall, since a cliff may fall away just outside it.
	middle := s.Outside.Sub(s.Out.Mul(standOff + s.Thickness.Feet()/2))
	besieger := s.Outside.Add(s.Out.Mul(feetOut - standOff))
	return w.Survey.GroundUnder(s.Fort.Structure, middle) - model.Feet(w.Survey.Ground.At(besieger))
}

// HasEarth reports whether any wall of the design is a rampart of earth.
func (w *Works) HasEarth() bool {
	for _, f := range w.Forts {
		for kind := range f.first {
			if kind.Material == model.Earth {
				return true
			}
		}
	}
	return false
}
