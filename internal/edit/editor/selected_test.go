package editor

import (
	"reflect"
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
	"keepwright/model/keepfile"
)

func handOn(t *testing.T, d *model.Design, err error) *hand {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	h := &hand{Editor: New(d, book), t: t}
	h.View.Size = geom.XY(800, 700)
	return h
}

func opened(t *testing.T, name string) *hand {
	d, err := keepfile.Load("testdata/" + name + ".keep")
	return handOn(t, d, err)
}

func written(t *testing.T, fields string) *hand {
	d, err := keepfile.Decode([]byte(`{"keepwright":1,"name":"Test",` + fields + `}`))
	return handOn(t, d, err)
}

const (
	stoneStory = `{"height":10,"material":"hard-stone","thickness":1}`
	// manor covers 0, 0 to 100, 60. It has a cellar, a bridge, a well in the open and a label underground.
	manor = `"structures":[
		{"type":"building","name":"House","outline":{"rect":[0,0,40,60]},"stories":[` + stoneStory + `]},
		{"type":"excavation","name":"Cellar","outline":{"rect":[0,0,20,30]},"depth":10,"ground":"earth"},
		{"type":"building","name":"Bridge","base":20,"outline":{"rect":[60,0,40,10]},
			"stories":[{"height":12,"material":"wood","thickness":1}],"parapet":true}],
		"fixtures":[{"type":"well","at":[80,40]},{"type":"label","text":"Damp","at":[50,40],"level":-10}]`
)

func TestTheCellarTurnsWithTheHouse(t *testing.T) {
	h := opened(t, "rotate-all")
	h.SelectAll()
	h.Rotate(90)
	h.wantBounds(0, geom.Rect(15, -15, 30, 60))
	h.wantBounds(1, geom.Rect(15, -15, 30, 20))
}

func TestSelectAllMovesEveryLevel(t *testing.T) {
	h := written(t, manor)
	h.SelectAll()
	h.StepLevel(1)
	h.Mirror(true)
	h.Nudge(geom.XY(0, 1), false)
	h.Scene(mapstyle.Light, 0)
	h.wantBounds(0, geom.Rect(60, 5, 40, 60))
	h.wantBounds(1, geom.Rect(80, 5, 20, 30))
	h.wantBounds(2, geom.Rect(0, 5, 40, 10))
	fixtures := h.State().Design.Fixtures
	if len(fixtures) != 2 || fixtures[0].Level != 0 || fixtures[1].Level != -10*model.Foot {
		t.Fatalf("the fixtures in the open are %+v", fixtures)
	}
	h.wantAt("the well", fixtures[0].At, 20, 45) // where the house stood
	h.wantAt("the label", fixtures[1].At, 50, 45)
}

func TestSelectAllCopiesAndDeletesEveryLevel(t *testing.T) {
	h := written(t, manor)
	total := h.State().Estimate.Total
	h.SelectAll()
	part, err := h.Part("Manor")
	if err != nil || len(part.Structures) != 3 || len(part.Fixtures) != 2 {
		t.Fatalf("the part is %+v (%v)", part, err)
	}
	h.Duplicate()
	h.wantTotal(2 * total)
	if fixtures := h.State().Design.Fixtures; len(fixtures) != 4 || fixtures[3].Level != -10*model.Foot {
		t.Errorf("the fixtures in the open are %+v", fixtures)
	}
	h.SelectAll()
	h.Cut()
	if d := h.State().Design; len(d.Structures)+len(d.Fixtures) > 0 {
		t.Errorf("cutting everything left %+v", d)
	}
	h.Paste()
	h.wantTotal(2 * total)
}

func TestACopyKeepsWhichStructureCutsWhich(t *testing.T) {
	h := written(t, `"structures":[
		{"type":"building","name":"Hall","outline":{"rect":[0,0,40,30]},"stories":[`+stoneStory+`]},
		{"type":"wall","name":"Curtain","path":[[-20,0],[60,0]],
			"stories":[{"height":10,"material":"soft-stone","thickness":10}]}]`)
	total := h.State().Estimate.Total
	h.SelectAll()
	h.Duplicate()
	h.wantTotal(2 * total)
}

func TestAnInteriorWallFollowsTheCornerOfAnL(t *testing.T) {
	for _, y := range []float64{35, 25} {
		h := opened(t, "l-shape")
		h.keys("d")
		h.click(15, 30)
		h.pick(45, 15)
		h.drag(45, 30, 45, y)
		story := h.structure(0).Stories[0]
		h.wantAt("the west end", story.Partitions[0].Path[0], 1, y)
		h.wantAt("the east end", story.Partitions[0].Path[1], 29, y)
		h.wantAt("its doorway", story.Openings[0].At, 15, y)
	}
}

func TestAnInteriorWallStaysUntilTheCornerPassesIt(t *testing.T) {
	for corner, want := range map[float64]float64{35: 40, 45: 45} {
		h := opened(t, "l-shape")
		h.keys("i")
		h.drag(0, 40, 30, 40)
		h.pick(45, 15)
		h.drag(45, 30, 45, corner)
		path := h.structure(0).Stories[0].Partitions[1].Path
		h.wantAt("the west end", path[0], 1, want)
		h.wantAt("the east end", path[1], 29, want)
	}
}

func TestACopiedUpperStoryLeavesOutItsWaysIn(t *testing.T) {
	h := written(t, `"structures":[{"type":"building","name":"Keep","outline":{"rect":[0,0,40,40]},"stories":[`+
		stoneStory+`,{"height":10,"material":"hard-stone","thickness":1,
		"partitions":[{"path":[[1,20],[39,20]]}],"openings":[
			{"type":"entrance","at":[20,0],"width":5,"height":8},{"type":"door","at":[10,40]},
			{"type":"window","at":[0,10]},{"type":"door","at":[20,20]}]}]}]`)
	h.StepLevel(1)
	h.CopyStoryUp()
	stories := h.structure(0).Stories
	if got, want := stories[2].Openings, stories[1].Openings[2:]; !slices.Equal(got, want) {
		t.Errorf("the copy has %+v, want the window and the inner door", got)
	}
}

func TestAMixedSelectionSaysWhereItDiffers(t *testing.T) {
	h := written(t, manor)
	h.SelectAll()
	for _, label := range []string{"Story 1 height", "Material", "Parapet", "Starts at"} {
		if f := h.field(label); !f.Mixed || f.Value != "" {
			t.Errorf("%s shows %q, want it mixed", label, f.Value)
		}
	}
	for label, want := range map[string]string{"Stories": "1", "Thickness": "1'", "Depth": "10'", "Secret": "false"} {
		if f := h.field(label); f.Mixed || f.Value != want {
			t.Errorf("%s shows %q, want %q", label, f.Value, want)
		}
	}
	if got := h.field("Thickness").Choices; !slices.Equal(got, []string{"1'"}) {
		t.Errorf("wood and stone are offered at %v", got)
	}
}

func TestSettingOneFieldOfAMixedSelectionLeavesTheRest(t *testing.T) {
	h := written(t, manor)
	h.SelectAll()
	before := h.State().Design
	for _, f := range h.Inspector().Fields {
		h.set(f.Label, f.Value)
	}
	if h.UndoLabel() != "" {
		t.Fatalf("entering what was shown made the edit %q", h.UndoLabel())
	}
	h.set("Story 1 height", "10")
	want := []*model.Structure{before.Structures[0], before.Structures[1], before.Structures[2].Clone()}
	want[2].Stories[0].Height = 10 * model.Foot
	if got := h.State().Design.Structures; !reflect.DeepEqual(got, want) {
		t.Errorf("the structures are %+v, want %+v", got, want)
	}
	h.set("Secret", "true")
	if d := h.State().Design; !d.Structures[1].Secret || !d.Fixtures[1].Secret {
		t.Error("Secret missed the cellar or the label")
	}
}

func TestChoosingATypeKeepsTheSizeOfOpeningsThatHaveIt(t *testing.T) {
	h := written(t, `"structures":[{"type":"building","name":"Keep","outline":{"rect":[0,0,40,40]},"stories":[
		{"height":10,"material":"hard-stone","thickness":1,"openings":[
			{"type":"door","at":[20,0],"width":7,"height":9},{"type":"window","at":[0,20]}]}]}]`)
	h.click(20, 0.5)
	h.shift = true
	h.click(0.5, 20)
	if !h.field("Type").Mixed || !h.field("Width").Mixed {
		t.Errorf("the fields are %+v", h.Inspector().Fields)
	}
	h.set("Type", "Door")
	openings := h.structure(0).Stories[0].Openings
	if openings[0].Width != 7*model.Foot || openings[1].Width != shape.NewOpening(model.Door).Width {
		t.Errorf("the openings are %+v", openings)
	}
}

func TestARefusalGoesWithThePreviewThatCausedIt(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.pull(0, 0, 90_000, 50)
	if _, complaint := h.Status(); !complaint {
		t.Fatal("a building 90,000' long is not refused")
	}
	h.hover(0, 0)
	if text, complaint := h.Status(); complaint {
		t.Errorf("back at the start the status still says %q", text)
	}
}

func TestStructuresFarApartOpenOnTheMainOne(t *testing.T) {
	h := written(t, `"structures":[
		{"type":"building","name":"Hut","outline":{"rect":[-49000,-49000,20,20]},"stories":[`+stoneStory+`]},
		{"type":"building","name":"Hall","outline":{"rect":[49000,49000,60,30]},"stories":[`+stoneStory+`]}]`)
	leftOut := h.FitMain()
	if leftOut != 1 || h.View.ZoomText() != "250%" || !h.View.Window().Has(geom.XY(49030, 49015)) {
		t.Errorf("the view is %v at %s, and leaves out %d", h.View.Window(), h.View.ZoomText(), leftOut)
	}
	all := h.State().Survey.Bounds()
	h.View.Fit(all)
	// 570 points for 98,030' is 0.0058 points a foot, and 4 is 100%.
	if !h.View.Window().Holds(all) || h.View.ZoomText() != "0.15%" {
		t.Errorf("the whole view is %v at %s", h.View.Window(), h.View.ZoomText())
	}
}
