package siege

import (
	"math"
	"slices"

	"keepwright/internal/geom"
	"keepwright/internal/takeoff"
	"keepwright/model"
)

func enclosure(survey *takeoff.Survey) geom.Region {
	var standing geom.Region
	for _, m := range survey.Structures {
		if len(m.Stories) > 0 && m.Base() == 0 {
			standing = append(standing, m.Tiers[0].Occupied...)
		}
	}
	return slices.DeleteFunc(geom.Union(standing), func(r geom.Ring) bool { return r.Area() < 0 })
}

// facesInward reports whether an open wall has more open country behind it
// than before it. Only its surroundings can tell which side is the outer.
func (w *Works) facesInward(m *takeoff.Structure) bool {
	if m.Source.Type != model.Wall || m.Source.Closed {
		return false
	}
	balance := 0
	for _, side := range m.Tiers[0].Sides {
		for _, t := range []float64{0.25, 0.5, 0.75} {
			seat := side.SeatAt(t)
			if w.enclosed.Has(seat.Local(0, seat.Thickness/2+standOff)) {
				balance++
			}
			if w.enclosed.Has(seat.Local(0, -seat.Thickness/2-standOff)) {
				balance--
			}
		}
	}
	return balance > 0
}

// turnRound makes a wall's other side its outside.
func (f *Fort) turnRound() {
	for _, face := range f.Faces {
		for _, row := range face.Rows {
			slices.Reverse(row)
			for column, s := range row {
				if s != nil {
					s.Column, s.Left, s.Right, s.Out = column, s.Right, s.Left, s.Out.Mul(-1)
					s.Outside = s.Outside.Add(s.Out.Mul(s.Thickness.Feet() + 2*standOff))
				}
			}
		}
	}
}

// Moat returns the width of the moat or ditch within 100' before a section, or 0.
func (w *Works) Moat(s *Section) float64 {
	const within, widest = 100, 1000
	if over := w.moats.Inside(geom.Seg{A: s.Outside, B: s.Outside.Add(s.Out.Mul(widest))}); len(over) > 0 && over[0].A.Dist(s.Outside) <= within {
		return math.Round(over[0].Len()*10) / 10
	}
	return 0
}

// Exposed returns the sections at ground level that face open country.
func (w *Works) Exposed() (sections []*Section) {
	for _, f := range w.Forts {
		for s := range f.Sections {
			if s.Base == 0 && !w.enclosed.Has(s.Outside) {
				sections = append(sections, s)
			}
		}
	}
	return sections
}
