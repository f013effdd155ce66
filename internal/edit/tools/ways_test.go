package tools_test

import (
	"slices"
	"testing"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/secrets"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/tools"
	"keepwright/internal/pricing/schedule"
	"keepwright/internal/siege"
	"keepwright/model"
)

// keepAndTower draws a 50' keep and, 20' east of it, a 30' square tower. Both have three stories.
func keepAndTower(t *testing.T) *edittest.Hand {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	h.Set("Name", "Keep", "Stories", "3")
	h.Drag(70, 10, 100, 40)
	h.Set("Name", "Tower", "Stories", "3")
	return h
}

func takeVariant(t *testing.T, h *edittest.Hand, name string) {
	t.Helper()
	for _, tool := range tools.All {
		if at := slices.IndexFunc(tool.Variants, func(v tools.Variant) bool { return v.Name == name }); at >= 0 {
			h.TakeUp(tool, at)
			return
		}
	}
	t.Fatalf("no tool draws a %s", name)
}

// joined reports whether one can walk between two places, each on its level in feet.
func joined(h *edittest.Hand, a geom.Pt, aLevel float64, b geom.Pt, bLevel float64) bool {
	graph := access.Build(h.State().Survey)
	groups := graph.Groups(func(link access.Link) bool { return !link.Drop })
	from := graph.SpaceAt(a, model.Feet(aLevel))
	to := graph.SpaceAt(b, model.Feet(bLevel))
	return from != access.Nowhere && to != access.Nowhere && groups[from] == groups[to]
}

func adviceOn(h *edittest.Hand, name string) (codes []string) {
	for _, finding := range h.State().Estimate.Findings {
		if finding.Structure == name && finding.Code != "unreachable" {
			codes = append(codes, finding.Code)
		}
	}
	return codes
}

// A floor, a flat roof and a 1' wooden wall each cost 10 gp for 100 sq ft, and a parapet is 5' high.
func TestADeckIsPricedAsItsFloorParapetAndRoof(t *testing.T) {
	for _, c := range []struct {
		name, variant string
		level         float64
		draw          func(h *edittest.Hand)
		want          int64
	}{
		// 20 x 5 of floor is 10 gp, and 40' of parapet 20 gp. It is 25' high, so + 20%.
		{name: "bridge", variant: "Bridge", level: 20, want: 36,
			draw: func(h *edittest.Hand) { h.Drag(25, 25, 85, 25) }},
		// From the ground it goes on the second story: 30 gp + 10%.
		{name: "low bridge", variant: "Bridge", want: 33,
			draw: func(h *edittest.Hand) { h.Drag(50, 25, 70, 25) }},
		// 20 x 10 of floor is outside the keep, for 20 gp, with 40' of parapet for 20 gp, + 10%.
		{name: "balcony", variant: "Balcony", level: 10, want: 44,
			draw: func(h *edittest.Hand) { h.Drag(10, 40, 30, 60) }},
		// 40 x 40 less 30 x 30 is 70 gp of floor and 70 of roof. 160' of parapet is 80 gp. It is 38' high, so + 30%.
		{name: "hoarding", variant: "Hoarding", want: 286,
			draw: func(h *edittest.Hand) { h.Click(85, 25) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := keepAndTower(t)
			before := h.State().Estimate
			h.SetLevel(model.Feet(c.level))
			takeVariant(t, h, c.variant)
			c.draw(h)
			h.WantTotal(before.Total + c.want)
			if got := adviceOn(h, h.Structure(2).Name); len(got) > 0 {
				t.Errorf("it has the findings %v", got)
			}
			if after := h.State().Estimate; after.Residents != before.Residents || after.SHP != before.SHP {
				t.Errorf("it changes the residents to %d and the shp to %d", after.Residents, after.SHP)
			}
			h.SendToBack()
			h.WantTotal(before.Total + c.want)
			h.SelectAll()
			h.Rotate(30)
			h.Mirror(true)
			h.WantTotal(before.Total + c.want)
		})
	}
}

func TestHoardingsOnARoundTowerAndACurtain(t *testing.T) {
	h := edittest.New(t)
	h.Keys("c")
	h.Drag(0, 0, 15, 0)
	h.Set("Stories", "3")
	h.Keys("w")
	h.Drag(100, 0, 200, 100)
	h.Set("Stories", "2", "Thickness", "10'")
	before := h.State().Estimate.Total
	takeVariant(t, h, "Hoarding")
	h.Click(0, 0)
	// The ring is pi x (400 - 225) = 549.8 sq ft: 54.98 gp twice, and 3 x 40' of parapet for 60 gp, + 30%.
	h.WantTotal(before + 221)
	h.Click(150, 0)
	// 100 x 5 is 50 gp twice, and 110' of parapet is 55 gp. It is 28' high, so + 20%.
	h.WantTotal(before + 221 + 186)
	h.WantBounds(3, geom.BoxOf(geom.XY(100, -10), geom.XY(200, -5)))
	if !joined(h, geom.XY(150, -7), 20, geom.XY(150, 100), 20) {
		t.Error("the hoarding is not reached from the wall-walk")
	}
	h.Pick(150, 100)
	h.Set("Stories", "3")
	if base := h.Structure(3).Base; base != 30*model.Foot {
		t.Errorf("the curtain is 30' high, but its hoarding is %v' up", base.Feet())
	}
}

func TestABridgeJoinsTwoStoriesAndWaitsForBoth(t *testing.T) {
	h := keepAndTower(t)
	takeVariant(t, h, "Bridge")
	h.Drag(25, 25, 85, 25)
	h.WantBounds(2, geom.BoxOf(geom.XY(50, 22.5), geom.XY(70, 27.5)))
	if !joined(h, geom.XY(25, 25), 10, geom.XY(85, 25), 10) {
		t.Error("the bridge does not lead from the keep to the tower")
	}
	h.SendToBack()
	state := h.State()
	if order := schedule.Phases(state.Survey, state.Estimate)[0].Structures; !slices.Equal(order, []int{1, 2, 0}) {
		t.Errorf("the order of work is %v, want the bridge, which is 0, last", order)
	}
	if forts := siege.NewWorks(state.Survey, state.Estimate).Forts; len(forts) != 2 {
		t.Errorf("there are %d forts to besiege, want the keep and the tower", len(forts))
	}
	if seen := secrets.ForPlayers(state.Survey).Design.Structures[0]; seen.Use != model.Bridge {
		t.Errorf("the players see %+v in place of the bridge", seen)
	}
	h.Nudge(geom.XY(0, 20), false)
	if got := adviceOn(h, "Bridge 1"); !slices.Equal(got, []string{"unsupported"}) {
		t.Errorf("a bridge in mid air has the findings %v", got)
	}
}

func TestAnOutsideFlightFindsItsRise(t *testing.T) {
	for _, variant := range []string{"Stairs", "Ladder", "Ramp"} {
		t.Run(variant, func(t *testing.T) {
			h := keepAndTower(t)
			total := h.State().Estimate.Total
			h.SetLevel(20 * model.Foot)
			takeVariant(t, h, variant)
			h.Drag(25, 80, 25, 47.5)
			h.WantTotal(total)
			flight := h.State().Survey.Flights()[0]
			h.WantAt("its middle", flight.At, 25, 65)
			if flight.Length != 30*model.Foot || flight.Foot != 0 || flight.Head != 20*model.Foot {
				t.Errorf("the flight is %+v, want it 30' long and 20' high", flight)
			}
			if got, want := h.Inspector().Detail, "Up 20' to a door of Keep"; got != want {
				t.Errorf("the inspector says %q, want %q", got, want)
			}
			if !joined(h, geom.XY(25, 90), 0, geom.XY(25, 25), 20) {
				t.Error("it does not lead into the third story")
			}
			h.Pick(25, 25)
			h.SetLevel(0)
			h.Set("Story 1 height", "15")
			if head := h.State().Survey.Flights()[0].Head; head != 25*model.Foot {
				t.Errorf("with the door 25' up, it climbs %v'", head.Feet())
			}
		})
	}
}

func TestAForebuildingLeadsToTheKeepsSecondStory(t *testing.T) {
	h := keepAndTower(t)
	keepPrice := h.State().Estimate.Structures[0].Total
	takeVariant(t, h, "Forebuilding")
	h.Drag(10, 45, 45, 65)
	h.WantBounds(2, geom.BoxOf(geom.XY(10, 50), geom.XY(45, 65)))
	if !joined(h, geom.XY(25, 90), 0, geom.XY(25, 25), 10) {
		t.Error("it does not lead into the keep")
	}
	if got := h.State().Estimate.Structures[0].Total; got != keepPrice {
		t.Errorf("the keep's price went from %d to %d", keepPrice, got)
	}
	h.Undo()
	if len(h.State().Design.Structures) != 2 || len(h.Structure(0).Stories[1].Openings) > 0 {
		t.Error("one undo does not take away the forebuilding and the keep's door")
	}
}

func TestAForebuildingOnARoundKeepGivesWayToItAndIsBuiltAfterIt(t *testing.T) {
	h := edittest.New(t)
	h.Keys("c")
	h.Drag(0, 0, 30, 0)
	keepPrice := h.State().Estimate.Total
	takeVariant(t, h, "Forebuilding")
	h.Drag(-10, 20, 10, 60)
	state := h.State()
	if got := state.Estimate.Structures[1].Total; got != keepPrice {
		t.Errorf("the keep's price went from %d to %d", keepPrice, got)
	}
	if order := schedule.Phases(state.Survey, state.Estimate)[0].Structures; !slices.Equal(order, []int{1, 0}) {
		t.Errorf("the order of work is %v, want the keep, which is 1, first", order)
	}
	if !joined(h, geom.XY(0, 90), 0, geom.XY(0, 0), 10) {
		t.Error("it does not lead into the keep")
	}
}

func TestADoorWhereACurtainMeetsATowerLeadsOntoTheWalk(t *testing.T) {
	for _, c := range []struct{ course, walk, floor, shown float64 }{
		{course: 10, walk: 20, floor: 20},
		{course: 15, walk: 25, floor: 20},
		{course: 6, walk: 16, floor: 10, shown: 10},
		{course: 8, walk: 18, floor: 20, shown: takeoff.Sky.Feet()},
	} {
		h := edittest.New(t)
		h.Keys("w")
		h.Drag(0, 0, 100, 0)
		h.Keys("\n")
		h.Set("Stories", "2", "Thickness", "10'", "Story 1 height", humanize.Number(c.course))
		h.Keys("c")
		h.Drag(0, 0, 15, 0)
		h.Set("Stories", "4")
		h.SetLevel(model.Feet(c.shown))
		takeVariant(t, h, "Door")
		h.Click(13, 3)
		if h.Level() != model.Feet(c.floor) || !joined(h, geom.XY(0, 0), c.floor, geom.XY(50, 0), c.walk) {
			t.Errorf("the door does not lead from the floor to the walk in %+v", c)
		}
	}
}
