package shape_test

import (
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

const foot = model.Foot

func about(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.05 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// building has one story with 5' walls.
func building(o *model.Outline, sides ...model.Side) *model.Structure {
	story := model.Story{Height: 10 * foot, Material: "brick", Thickness: 5 * foot, Sides: sides}
	return &model.Structure{Type: model.Building, Outline: o, Stories: []model.Story{story}}
}

var hall = shape.Rect(geom.Rect(0, 0, 40, 30))

func TestWallsAndFloorShareTheOutline(t *testing.T) {
	for name, c := range map[string]struct {
		outline      *model.Outline
		whole, floor float64
	}{
		"rect":   {outline: hall, whole: 40 * 30, floor: 30 * 20},
		"circle": {outline: shape.Circle(geom.XY(7, 7), 30), whole: math.Pi * 225, floor: math.Pi * 100},
		"D shape": {
			outline: shape.DShape(geom.XY(0, 0), geom.XY(0, 20), 30),
			whole:   math.Pi*225/2 + 30*20,
			floor:   math.Pi*100/2 + 20*15,
		},
	} {
		shell := shape.NewSolid(building(c.outline)).Last()
		about(t, name+" outline", shell.Occupied.Area(), c.whole)
		about(t, name+" floor", shell.Inside.Area(), c.floor)
		about(t, name+" masonry", shell.Masonry().Area(), c.whole-c.floor)
	}
}

func TestACornerBelongsToTheThickerWall(t *testing.T) {
	north := model.Side{At: model.Point{20 * foot, 0}, Thickness: 10 * foot}
	south := model.Side{At: model.Point{20 * foot, 30 * foot}, Open: true}
	shell := shape.NewSolid(building(hall, north, south)).Last()
	about(t, "the north wall", shell.PieceOf(0).Footprint.Area(), 40*10)
	about(t, "the east and west walls", shell.PieceOf(1).Footprint.Area(), 2*20*5)
	if shell.PieceOf(2) != nil {
		t.Error("the open side has a wall")
	}
}

func TestAWallThatDoublesBackCountsOnce(t *testing.T) {
	wall := building(nil)
	wall.Type = model.Wall
	wall.Path = []model.Point{{0, 0}, {100 * foot, 0}, {40 * foot, 0}}
	about(t, "its length", shape.NewSolid(wall).Last().Pieces[0].Face, 100)
}

func TestTiersStackFromTheBase(t *testing.T) {
	s := building(hall)
	s.Base = 5 * foot
	s.Stories = append(s.Stories, s.Stories[0])
	solid := shape.NewSolid(s)
	for height, want := range map[model.Length]int{4: -1, 5: 0, 15: 1, 25: -1} {
		if got := solid.TierAt(height * foot); got != want {
			t.Errorf("the tier at %d' is %d, want %d", height, got, want)
		}
	}
	if solid.Tiers[0].Shell != solid.Tiers[1].Shell {
		t.Error("like stories do not share a shell")
	}
}

func TestAnOpeningSitsInTheNearestWallClearOfItsCorners(t *testing.T) {
	sides := shape.Sides(building(hall), 0)
	screen := []model.Partition{{Path: []model.Point{{20 * foot, 5 * foot}, {20 * foot, 25 * foot}}}}
	seat, _, found := shape.FindSeat(sides, screen, geom.XY(6, -1), 10)
	if !found || seat.Side != 0 || seat.At != geom.XY(10, 2.5) || seat.Out.Compass() != "north" {
		t.Errorf("a 10' gate by the corner sits at %+v, want 10, 2.5 in the north wall", seat)
	}
	about(t, "its hole", seat.Hole(10).Area(), 10*5)
	if seat, _, _ := shape.FindSeat(sides, screen, geom.XY(21, 15), 3); seat.Partition != 0 || seat.Side != -1 {
		t.Errorf("a door by the screen sits at %+v", seat)
	}
	if _, _, found := shape.FindSeat(sides, screen, geom.XY(20, -9), 3); found {
		t.Error("a door 9' outside the building finds a wall")
	}
}

func TestACornerPartWayAlongAWallDoesNotShortenIt(t *testing.T) {
	corners := []geom.Pt{geom.XY(0, 0), geom.XY(15, 0), geom.XY(40, 0), geom.XY(40, 30), geom.XY(0, 30)}
	sides := shape.Sides(building(&model.Outline{Polygon: shape.Points(corners)}), 0)
	about(t, "the north side", shape.Run(sides, 1).WidestOpening(), 40)
}
