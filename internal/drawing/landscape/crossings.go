package landscape

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
)

// longestBridge is the widest water, in feet, that a road is drawn crossing by a bridge. It fords anything wider.
const longestBridge = 60

// Bridges returns the decks that carry a road over some water, each from bank to bank.
func Bridges(road *ground.Feature, water geom.Region) []geom.Strip {
	const abutment = 2 // feet
	var spans []geom.Seg
	for _, leg := range geom.Segments(road.Line, road.Source.Closed) {
		for _, wet := range water.Inside(leg) {
			if last := len(spans) - 1; last >= 0 && spans[last].B.Dist(wet.A) < geom.Eps {
				spans[last].B = wet.B
			} else {
				spans = append(spans, wet)
			}
		}
	}
	half := road.Source.Width.Feet() / 2
	var decks []geom.Strip
	for _, span := range spans {
		endsInWater := span.A.Dist(road.Line[0]) < geom.Eps || span.B.Dist(road.Line[len(road.Line)-1]) < geom.Eps
		if span.Len() > longestBridge || endsInWater {
			continue
		}
		onto := span.Dir().Mul(abutment + half/2)
		centreLine := geom.Seg{A: span.A.Sub(onto), B: span.B.Add(onto)}
		decks = append(decks, geom.Strip{Seg: centreLine, Left: half, Right: half})
	}
	return decks
}
