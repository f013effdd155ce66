package editor_test

import (
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/overlay"
	"keepwright/model"
)

func TestDrawingSirPercysKeepGivesTheBooksFigure(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0.4, -0.7, 49.1, 50.8)
	h.Set("Thickness", "10'", "Story 1 height", "20 ft")
	h.Keys("d")
	h.Click(25.6, 46)
	h.Set("Height", "20")
	h.WantTotal(9768) // (7,800 of wall + 90 of floor + 250 of flat roof) + 20%

	h.Keys("i")
	h.Drag(10, 35, 40, 35)
	h.Set("Height", "10")

	h.AddStory()
	h.Drag(10, 25, 40, 25)
	h.Drag(20, 10, 20, 40)
	h.Drag(30, 10, 30, 40)

	h.AddStory()
	h.Set("Thickness", "5'")
	rooms := func() {
		h.Drag(5, 20, 45, 20)
		h.Drag(5, 30, 45, 30)
		for _, x := range []float64{15, 25, 35} {
			h.Drag(x, 5, x, 20)
			h.Drag(x, 30, x, 45)
		}
	}
	rooms()
	h.Drag(15, 10, 45, 10)
	h.Drag(5, 40, 25, 40)
	h.CopyStoryUp()

	h.Set("Roof", "Slate", "Attic", "true")
	h.StepLevel(1)
	rooms()
	h.Drag(5, 10, 45, 10)
	h.WantTotal(28208)

	h.Deselect()
	h.Set("Interior walls", "Book's example")
	h.WantTotal(39296)
	if e := h.State().Estimate; e.WorkingDays != 198 || e.Residents != 25 || e.SHP != 5120 {
		t.Errorf("got %d days, %d residents and %d shp, want 198, 25 and 5120", e.WorkingDays, e.Residents, e.SHP)
	}
}

func TestBillLinesAndWallsPointAtEachOther(t *testing.T) {
	h := edittest.Hall(t)
	h.CopyStoryUp()
	h.Deselect()
	h.SetLevel(0)
	lines := h.State().Estimate.Structures[0].Lines
	upper := lines[slices.IndexFunc(lines, func(l costing.Line) bool { return l.Work == "Story 2 walls" })]
	h.Reveal(upper.Parts)
	if h.Level() != 10*model.Foot || h.SelectedLines()[0].Item != upper.Item {
		t.Errorf("on level %v' with lines %v", h.Level().Feet(), h.SelectedLines())
	}
	area := overlay.PartRegion(h.State().Survey.Structures[0], upper.Parts[0]).Area()
	if area != 800 { // 50 x 40 - 40 x 30
		t.Errorf("%v sq ft light up, want 800", area)
	}
}

func TestStructuresFarApartOpenOnTheMainOne(t *testing.T) {
	h := edittest.Written(t, `"structures":[
		{"type":"building","name":"Hut","outline":{"rect":[-49000,-49000,20,20]},"stories":[`+edittest.StoneStory+`]},
		{"type":"building","name":"Hall","outline":{"rect":[49000,49000,60,30]},"stories":[`+edittest.StoneStory+`]}]`)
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

func TestADesignWithAMoundOpensAndTakesANewStructure(t *testing.T) {
	d := model.New("Motte")
	d.Terrain = []*model.Terrain{{
		ID: "s1", Type: model.Mound, Name: "Mound", Outline: shape.Circle(geom.Pt{}, 100), Height: 10 * model.Foot,
	}}
	h := edittest.On(t, d)
	h.Keys("r")
	h.Drag(0, 0, 20, 20)
	if leftOut := h.FitMain(); leftOut != 0 || h.Structure(0).ID == "s1" {
		t.Errorf("the view leaves out %d, and the building's ID is %s", leftOut, h.Structure(0).ID)
	}
}
