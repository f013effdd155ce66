package plan

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/model/keepfile"
)

// furnishedHall has a floor from 5, 5 to 45, 35 with some fixtures on it, and a tree outside.
func furnishedHall(t *testing.T, fixtures string) *takeoff.Survey {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright":2,"name":"Test",
		"fixtures":[{"type":"furniture","item":"tree","at":[70,20]}],
		"structures":[{"type":"building","name":"Hall","outline":{"rect":[0,0,50,40]},
		"stories":[{"material":"hard-stone","thickness":5,"fixtures":[` + fixtures + `]}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return takeoff.Measure(d)
}

func TestARoomsNameLeavesTheTableOrElseGetsAPlate(t *testing.T) {
	const scale = 10
	nameAndUnder := func(fixture string) (name, under *draw.Item) {
		list := Draw(furnishedHall(t, fixture), options(scale), geom.NoBox())
		at := slices.IndexFunc(list, func(item *draw.Item) bool { return item.Text == "Hall" })
		if at < 0 {
			t.Fatal("the room has no name")
		}
		return list[at], list[at-1]
	}
	name, _ := nameAndUnder(`{"type":"furniture","item":"long-table","at":[25,20]}`)
	if table := geom.Rect(175, 185, 150, 30); table.Touches(name.Bounds.Grow(-4)) {
		t.Errorf("the name covers %v, which is on the table", name.Bounds)
	}
	name, plate := nameAndUnder(`{"type":"furniture","item":"rug","at":[25,20],"width":40,"length":30}`)
	if plate.Style.Fill.A == 0 || plate.Bounds.W() > 100 || !plate.Bounds.Has(name.At) {
		t.Errorf("under the name is %+v, want a plate", plate)
	}
}

func TestTheLegendHasOneLineForAllFurniture(t *testing.T) {
	var names []string
	for _, entry := range Legend(furnishedHall(t, `{"type":"furniture","item":"bed","at":[25,20]}`)) {
		names = append(names, entry.Name)
	}
	if want := []string{"Hard stone", "Furniture"}; !slices.Equal(names, want) {
		t.Errorf("the legend is %q, want %q", names, want)
	}
}

func TestFurnitureIsNotDrawnAgainForAPan(t *testing.T) {
	survey := furnishedHall(t, `{"type":"furniture","item":"bed","at":[25,20]}`)
	var drawer Drawer
	first := drawer.Draw(survey, options(10), geom.Rect(0, 0, 100, 100))
	second := drawer.Draw(survey, options(10), geom.Rect(1, 1, 100, 100))
	if !slices.Equal(first.Over, second.Over) {
		t.Error("some shapes were made anew")
	}
}
