package change_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

func TestABalconyFollowsItsBuildingButABridgeNeedsBothEnds(t *testing.T) {
	const tower = `"type":"building","stories":[` + edittest.StoneStory + `,` + edittest.StoneStory + `]`
	const deck = `"type":"building","base":10,"stories":[{"material":"wood","thickness":1}]`
	h := edittest.Written(t, `"structures":[
		{"outline":{"rect":[0,0,40,40]},`+tower+`},
		{"outline":{"rect":[60,0,40,40]},`+tower+`},
		{"use":"balcony","outline":{"rect":[-5,10,5,10]},`+deck+`},
		{"use":"bridge","outline":{"rect":[40,20,20,5]},`+deck+`}]`)
	h.Pick(12, 2)
	h.Drag(12, 2, 12, 12)
	h.WantBounds(0, geom.BoxOf(geom.XY(0, 10), geom.XY(40, 50)))
	h.WantBounds(2, geom.BoxOf(geom.XY(-5, 20), geom.XY(0, 30)))
	h.WantBounds(3, geom.BoxOf(geom.XY(40, 20), geom.XY(60, 25)))
}

func TestRemovingTheGroundStoryKeepsTheWaysIn(t *testing.T) {
	h := edittest.Written(t, `"structures":[{"type":"building","outline":{"rect":[0,0,40,40]},"stories":[
		{"height":12,"material":"hard-stone","thickness":5,"openings":[
			{"type":"entrance","at":[20,2.5],"height":12},{"type":"gate","at":[20,2.5],"height":12},
			{"type":"door","at":[20,37.5]},{"type":"slit","at":[2.5,20]}]},
		{"height":10,"material":"hard-stone","thickness":5,"openings":[
			{"type":"window","at":[20,2.5]},{"type":"double-door","at":[20,37.5]},
			{"type":"window","at":[37.5,20]}]}]}]`)
	h.RemoveStory()
	got := h.Structure(0).Stories[0].Openings
	want := []model.OpeningType{model.DoubleDoor, model.Window, model.Entrance, model.Gate}
	if len(got) != len(want) {
		t.Fatalf("the ground story has %+v, want %v", got, want)
	}
	for i, o := range got {
		if o.Type != want[i] || o.Height > 10*model.Foot {
			t.Errorf("opening %d is %+v, want a %s that fits the story", i, o, want[i])
		}
	}
}
