package takeoff_test

import (
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// house has walls 5' thick and stories 10' high.
func house(id string, plan geom.Box, stories int) *model.Structure {
	s := &model.Structure{ID: id, Type: model.Building, Outline: shape.Rect(plan), Roof: model.Roof{Type: "flat"}}
	story := model.Story{Height: 10 * model.Foot, Material: "brick", Thickness: 5 * model.Foot}
	for range stories {
		s.Stories = append(s.Stories, story)
	}
	return s
}

func designOf(structures ...*model.Structure) *model.Design {
	d := model.New("Test")
	d.Structures = structures
	return d
}

// onCliff puts a hill 20' high, with sheer sides, west of x = 40.
func onCliff(d *model.Design) *model.Design {
	raised := *d
	top := shape.Rect(geom.Rect(-200, -200, 240, 400))
	raised.Terrain = []*model.Terrain{{Type: model.Hill, Outline: top, Height: 20 * model.Foot}}
	return &raised
}

func floorAreas(m *takeoff.Structure) []float64 {
	var areas []float64
	for _, story := range m.Stories {
		areas = append(areas, math.Round(story.Floor.Region.Area()))
	}
	return areas
}

func TestABuildingIsCutOnlyWhereAnotherReallyStands(t *testing.T) {
	// The tower covers 10' x 30' of the hall's 30' x 30' floor.
	d := designOf(house("hall", geom.Rect(0, 0, 40, 40), 2), house("tower", geom.Rect(25, 0, 40, 40), 3))
	level := takeoff.Measure(d)
	if got := floorAreas(level.Structures[0]); got[0] != 600 || got[1] != 600 {
		t.Errorf("on level ground the hall's floors are %v, want 600 each", got)
	}
	// The tower stands at the cliff's foot, so it reaches only the hall's ground floor.
	hall := takeoff.Remeasure(onCliff(d), level).Structures[0]
	if got := floorAreas(hall); hall.Ground != 20*model.Foot || got[0] != 600 || got[1] != 900 {
		t.Errorf("%v' up, the hall's floors are %v; want 20', with 600 and 900", hall.Ground.Feet(), got)
	}
}

func TestATurretOverACliffTakesItsTowersGround(t *testing.T) {
	turret := house("turret", geom.Rect(30, 0, 15, 15), 1)
	turret.Base = 10 * model.Foot
	survey := takeoff.Measure(onCliff(designOf(house("tower", geom.Rect(0, 0, 40, 40), 1), turret)))
	if got := survey.Structures[1].Ground.Feet(); got != 20 {
		t.Errorf("the turret's ground is %v' up, want 20'", got)
	}
}

func TestAnEditMeasuresOnlyWhatItTouches(t *testing.T) {
	near := house("near", geom.Rect(0, 0, 40, 40), 1)
	far := house("far", geom.Rect(500, 0, 40, 40), 1)
	before := takeoff.Measure(designOf(near, far))
	after := takeoff.Remeasure(designOf(near, far, house("new", geom.Rect(30, 0, 40, 40), 1)), before)
	if after.Structures[0] == before.Structures[0] || after.Structures[1] != before.Structures[1] {
		t.Error("want the near house measured again, and the far one kept")
	}
}

func TestLevelsRunFromTheGroundToTheRoofs(t *testing.T) {
	levels := takeoff.Measure(designOf(house("hall", geom.Rect(0, 0, 40, 40), 2))).Levels()
	for i, want := range []string{"Ground floor", "Second floor", "Roofs"} {
		if got := levels[i]; got.Title() != want || got.Story != i+1 {
			t.Errorf("level %d is %+v, want %s", i+1, got, want)
		}
	}
}
