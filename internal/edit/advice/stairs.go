package advice

import (
	"errors"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// addStair puts a spiral on each story from which there is no way to the floor above.
func addStair(state document.State, m *takeoff.Structure) (string, document.Change) {
	flights := missingFlights(pricing.AccessOf(state.Estimate), m)
	return "Add a spiral stair", func(x *document.Edit) error {
		if len(flights) == 0 {
			return errors.New("it lacks no stairs")
		}
		stair, err := placeSpiral(m, flights)
		if err != nil {
			return err
		}
		s := x.Touch(m.Source.ID)
		for _, story := range flights {
			s.Stories[story].Fixtures = append(s.Stories[story].Fixtures, stair)
		}
		return nil
	}
}

// missingFlights returns the fewest stories that need a stair upwards for all of a structure's floors to be joined.
func missingFlights(graph *access.Graph, m *takeoff.Structure) []int {
	var layers []int
	for story := range m.Stories {
		layers = append(layers, story)
	}
	if s := m.Source; s.Roof.Attic != nil {
		layers = append(layers, shape.Attic)
	} else if s.Parapet && s.Roof.Height == 0 {
		layers = append(layers, shape.Own)
	}
	groups := graph.Groups(access.OnFoot)
	groupsOn := map[int][]int{}
	for i, space := range graph.SpacesOf(m) {
		groupsOn[space.Layer] = append(groupsOn[space.Layer], groups[i])
	}
	var flights []int
	joined := map[int]bool{}
	for story := 0; story+1 < len(layers); story++ {
		for _, group := range groupsOn[story] {
			joined[group] = true
		}
		if !slices.ContainsFunc(groupsOn[layers[story+1]], func(group int) bool { return joined[group] }) {
			flights = append(flights, story)
		}
	}
	return flights
}

// placeSpiral finds one place for some flights: over a spiral that ends below them, or else against a wall and clear
// of what is there.
func placeSpiral(m *takeoff.Structure, flights []int) (model.Fixture, error) {
	const step = 0.5 // feet
	lowest := flights[0]
	highest := min(flights[len(flights)-1]+1, len(m.Stories)-1)
	shared := m.Stories[lowest].Floor.Region
	for _, story := range m.Stories[lowest+1 : highest+1] {
		shared = shared.Within(story.Floor.Region)
	}
	if len(shared) == 0 {
		return model.Fixture{}, errors.New("the stories share no floor")
	}
	var arriving []model.Fixture
	if lowest > 0 {
		arriving = m.Source.Stories[lowest-1].Fixtures
	}
	for _, below := range arriving {
		if below.Type == model.SpiralStairs && !below.Secret && shared.Has(shape.Pt(below.At)) {
			return below, nil
		}
	}
	var taken []geom.Region
	for _, story := range m.Source.Stories[max(lowest-1, 0) : highest+1] {
		for _, f := range story.Fixtures {
			taken = append(taken, geom.Region{shape.Footprint(f)})
		}
	}
	if free := shared.Minus(taken...); len(free) > 0 {
		shared = free
	}
	stair := shape.NewFixture(model.SpiralStairs)
	at, _ := shared.Heart()
	// The stair slides south, and then west, as far as there is room.
	for _, slide := range []geom.Pt{geom.XY(0, step), geom.XY(-step, 0)} {
		for shared.EdgeDist(at.Add(slide)) >= stair.Width.Feet()/2+step {
			at = at.Add(slide)
		}
	}
	stair.At = shape.Point(at)
	return stair, nil
}
