package geom

import (
	"maps"
	"math"
	"slices"
)

// Hatch returns parallel lines across the region. They are counted from the
// origin, so the hatching of neighbouring regions lines up.
func (g Region) Hatch(angle, spacing float64) []Seg {
	const mostLines = 8000
	along := Polar(1, angle)
	across := along.Perp()
	box := g.Bounds()
	for (box.W()+box.H())/spacing > mostLines {
		spacing *= 2
	}
	crossings := map[int][]float64{}
	for e := range g.Edges {
		a := e.A.Dot(across) / spacing
		b := e.B.Dot(across) / spacing
		for line := math.Ceil(min(a, b)); line < max(a, b); line++ {
			crossings[int(line)] = append(crossings[int(line)], e.At((line-a)/(b-a)).Dot(along))
		}
	}
	var segs []Seg
	for _, line := range slices.Sorted(maps.Keys(crossings)) {
		at := crossings[line]
		base := across.Mul(float64(line) * spacing)
		slices.Sort(at)
		for i := 1; i < len(at); i += 2 {
			segs = append(segs, Seg{A: base.Add(along.Mul(at[i-1])), B: base.Add(along.Mul(at[i]))})
		}
	}
	return segs
}
