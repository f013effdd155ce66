package access

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// stride is how far a stair may stop short of the door that it serves, in feet.
const stride = shape.Stride

// landStairsAtDoors gives a landing to each stair in the open air that ends at a door with a drop outside it. The stair
// leads to that door, in place of any roof or wall-walk above it.
func (g *Graph) landStairsAtDoors() {
	var doors []int
	var places []geom.Box
	for i, link := range g.Links {
		if link.Kind == Doorway && link.Drop && link.From != Nowhere {
			doors = append(doors, i)
			places = append(places, geom.BoxOf(link.Beyond))
		}
	}
	if len(doors) == 0 {
		return
	}
	index := geom.NewIndex(places)
	for i := range g.Links {
		stair := &g.Links[i]
		if stair.Kind != Stair || stair.From == Nowhere || g.Spaces[stair.From].Kind == Room {
			continue
		}
		footprint := geom.Region{shape.Footprint(g.Fixture(stair.Item))}
		var lowest *Link
		for _, near := range index.AppendTouching(nil, footprint.Bounds().Grow(stride)) {
			door := &g.Links[doors[near]]
			serves := door.Drop && door.Level > stair.Level && footprint.Near(door.Beyond, stride)
			if serves && (lowest == nil || door.Level < lowest.Level) {
				lowest = door
			}
		}
		if lowest != nil {
			g.addLanding(stair, lowest, footprint)
		}
	}
}

// addLanding joins a stair to the outer side of a door.
func (g *Graph) addLanding(stair, door *Link, footprint geom.Region) {
	region := geom.Union(footprint, geom.Region{geom.BoxOf(door.Beyond).Grow(pastFace).Ring()})
	landing := &Space{Kind: Landing, Level: door.Level, Region: region, bounds: region.Bounds()}
	stair.To = len(g.Spaces)
	door.To = len(g.Spaces)
	door.Drop = false
	g.Spaces = append(g.Spaces, landing)
}

// Fixture returns the fixture that a stair or a trapdoor is.
func (g *Graph) Fixture(item Item) model.Fixture {
	if item.Structure == nil {
		return g.survey.Design.Fixtures[item.Index]
	}
	return shape.Contents(item.Structure, item.Layer).Fixtures[item.Index]
}
