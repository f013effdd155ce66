package furnish

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// The plans of a test house.
const (
	rectangle = iota
	ell
	round
	plans
)

func point(x, y float64) model.Point { return shape.Point(geom.XY(x, y)) }

func opening(t model.OpeningType, x, y float64) model.Opening {
	o := shape.NewOpening(t)
	o.At = point(x, y)
	return o
}

func fixture(t model.FixtureType, x, y float64) model.Fixture {
	f := shape.NewFixture(t)
	f.At = point(x, y)
	return f
}

// house returns two stories of one room each, with walls 1' thick around a floor whose corner is at 0, 0. The lower
// has a door in the south.
func house(use string, plan int, width, depth float64) *model.Design {
	outline := shape.Rect(geom.Rect(0, 0, width, depth).Grow(1))
	switch plan {
	case ell:
		outline = &model.Outline{Polygon: []model.Point{
			point(-1, -1), point(width*0.6, -1), point(width*0.6, depth*0.4),
			point(width+1, depth*0.4), point(width+1, depth+1), point(-1, depth+1),
		}}
	case round:
		outline = shape.Circle(geom.XY(width/2, depth/2), depth+2)
	}
	story := model.Story{Height: 10 * model.Foot, Material: "wood", Thickness: model.Foot}
	story.Rooms = []model.Room{{At: point(width/2, depth/2), Use: use}}
	s := &model.Structure{ID: "s1", Type: model.Building, Name: "House", Outline: outline}
	s.Roof.Type = "flat"
	s.Stories = []model.Story{story, story}
	s.Stories[0].Openings = []model.Opening{opening(model.Door, width/2, depth+0.5)}
	d := model.New("Test")
	d.Structures = []*model.Structure{s.Clone()}
	return d
}

// busyHouse returns a house of a random size with a second door, a stair, and perhaps a fireplace.
func busyHouse(use string, plan int, dice *rand.Rand) *model.Design {
	depth := 22 + 14*dice.Float64()
	width := depth + 15*dice.Float64()
	if plan == round {
		width = depth
	}
	d := house(use, plan, width, depth)
	ground := &d.Structures[0].Stories[0]
	ground.Openings = append(ground.Openings, opening(model.Door, -0.5, depth*(0.45+0.1*dice.Float64())))
	ground.Fixtures = []model.Fixture{fixture(model.SpiralStairs, width*0.7, depth*0.65)}
	if dice.IntN(2) == 0 {
		ground.Fixtures[0] = fixture(model.Stairs, width*0.4, depth*0.45)
	}
	if plan != round {
		ground.Fixtures = append(ground.Fixtures, fixture(model.Fireplace, 4, 1.5))
	}
	return d
}

func furniture(d *model.Design, story int) []model.Fixture {
	fixtures := slices.Clone(d.Structures[0].Stories[story].Fixtures)
	return slices.DeleteFunc(fixtures, func(f model.Fixture) bool { return f.Type != model.Furniture })
}

func covered(f model.Fixture) geom.Region { return geom.Region{shape.Footprint(f)} }

func overlap(a, b geom.Region) bool {
	const sliver = 0.05 // square feet
	return a.Bounds().Touches(b.Bounds()) && a.Within(b).Area() > sliver
}

// mustStayClear returns the floor of a story that no furniture may cover, and the part of it before each way in.
func mustStayClear(m *takeoff.Structure, story int) (kept, ways []geom.Region) {
	for _, o := range m.Stories[story].Floor.Openings {
		swing := o.Width.Feet()
		ways = append(ways, geom.Region{geom.Ring{
			o.Seat.Local(-swing/2, 0), o.Seat.Local(swing/2, 0),
			o.Seat.Local(swing/2, -0.5-swing), o.Seat.Local(-swing/2, -0.5-swing),
		}.Positive()})
	}
	for _, f := range m.Source.Stories[0].Fixtures {
		// The margin is at the foot of a stair and before a fire, and at the head of a stair on the story above.
		margin := f
		margin.Length += 3 * model.Foot
		margin.At[1] += model.Feet(1.5 - 3*float64(story))
		switch {
		case f.Type == model.SpiralStairs:
			ways = append(ways, covered(f).Grow(1.9))
		case f.Type == model.Stairs:
			ways = append(ways, covered(margin))
		case f.Type == model.Fireplace && story == 0:
			kept = append(kept, covered(margin))
		}
	}
	return append(kept, ways...), ways
}

func checkStory(t *testing.T, d *model.Design, story int) {
	t.Helper()
	m := takeoff.Measure(d).Structures[0]
	floor := m.Stories[story].Floor.Region
	kept, ways := mustStayClear(m, story)
	var standing []geom.Region
	for _, f := range furniture(d, story) {
		piece := covered(f)
		if outside := piece.Minus(floor).Area(); outside > 0.05 {
			t.Errorf("%.2f sq ft of the %s is in a wall", outside, f.Item)
		}
		meets := func(other geom.Region) bool { return overlap(piece, other) }
		if slices.ContainsFunc(kept, meets) {
			t.Errorf("the %s is in the way of a door, a stair or a fire", f.Item)
		}
		if catalogue.PieceOf(f.Item).Flat {
			continue
		}
		if slices.ContainsFunc(standing, meets) {
			t.Errorf("the %s overlaps another piece", f.Item)
		}
		standing = append(standing, piece)
	}
	// What is left once the free floor has shrunk all round is where a person's middle can go.
	const halfPerson = 0.85
	joinsEveryWay := func(part geom.Region) bool {
		return !slices.ContainsFunc(ways, func(way geom.Region) bool { return !overlap(part, way) })
	}
	if !slices.ContainsFunc(floor.Minus(standing...).Grow(-halfPerson).Parts(), joinsEveryWay) {
		t.Error("no walkway joins the ways in")
	}
}

func TestFurnitureKeepsClearInEveryUseAndPlan(t *testing.T) {
	for i, use := range catalogue.Uses() {
		for plan := range plans {
			t.Run(fmt.Sprint(use.Keyword, plan), func(t *testing.T) {
				dice := rand.New(rand.NewPCG(uint64(i), uint64(plan)))
				d := Design(busyHouse(use.Keyword, plan, dice), dice.Uint64())
				for story := range 2 {
					checkStory(t, d, story)
					if len(furniture(d, story)) == 0 {
						t.Errorf("story %d is bare", story+1)
					}
				}
			})
		}
	}
}

func TestARoomOfTheUsualSizeGetsWhatItsUseIsFor(t *testing.T) {
	for _, use := range catalogue.Uses() {
		d := Design(house(use.Keyword, rectangle, use.Length.Feet(), use.Width.Feet()), 1)
		beds := 0
		for _, f := range furniture(d, 0) {
			beds += catalogue.PieceOf(f.Item).Sleeps
		}
		if len(furniture(d, 0)) == 0 || beds < use.Sleeps {
			t.Errorf("%s has %d pieces and sleeps %d of %d", use.Keyword, len(furniture(d, 0)), beds, use.Sleeps)
		}
	}
}

func TestTheSeedDecidesTheArrangement(t *testing.T) {
	bare := house("kitchen", rectangle, 25, 18)
	first := Design(bare, 1)
	if len(furniture(bare, 0)) > 0 {
		t.Error("the original was changed")
	}
	if again := Design(Design(bare, 2), 1); !reflect.DeepEqual(furniture(again, 0), furniture(first, 0)) {
		t.Error("the same seed gave another arrangement, or an earlier one was left")
	}
	if reflect.DeepEqual(furniture(Design(bare, 2), 0), furniture(first, 0)) {
		t.Error("another seed gave the same arrangement")
	}
}

func TestPiecesPlacedByHandStayAndCount(t *testing.T) {
	d := house("bedroom", rectangle, 15, 12)
	own := shape.NewFurniture("four-poster")
	own.At = point(4, 4)
	d.Structures[0].Stories[0].Fixtures = []model.Fixture{own}
	d = Design(d, 3)
	checkStory(t, d, 0)
	beds := slices.DeleteFunc(furniture(d, 0), func(f model.Fixture) bool {
		return catalogue.PieceOf(f.Item).Sleeps == 0
	})
	if !slices.Equal(beds, []model.Fixture{own}) {
		t.Errorf("the beds are %+v", beds)
	}
}

func TestTheMouthOfACorridorStaysClear(t *testing.T) {
	vault := &model.Structure{ID: "s1", Type: model.Excavation, Use: model.Dungeon, Depth: 10 * model.Foot}
	corridor := vault.Clone()
	corridor.ID = "s2"
	corridor.Width = 5 * model.Foot
	corridor.Path = []model.Point{point(10, 10), point(50, 10)}
	vault.Outline = shape.Rect(geom.Rect(0, 0, 20, 20))
	vault.Rooms = []model.Room{{At: point(10, 10), Use: "storeroom"}}
	d := model.New("Test")
	d.Structures = []*model.Structure{corridor, vault}
	for seed := range uint64(10) {
		pieces := Design(d, seed).Structures[1].Fixtures
		mouth := geom.Region{geom.Rect(17, 7.5, 3, 5).Ring()}
		blocks := func(f model.Fixture) bool { return overlap(covered(f), mouth) }
		if len(pieces) == 0 || slices.ContainsFunc(pieces, blocks) {
			t.Errorf("seed %d leaves the room bare or blocks the corridor", seed)
		}
	}
}

func TestPewsFaceTheAltar(t *testing.T) {
	pieces := furniture(Design(house("nave", rectangle, 30, 60), 1), 0)
	altar := pieces[slices.IndexFunc(pieces, func(f model.Fixture) bool { return f.Item == "altar" })]
	pews := 0
	for _, f := range pieces {
		if f.Item == "pew" && math.Abs(f.Angle.Float()-altar.Angle.Float()) == 180 {
			pews++
		}
	}
	if altar.At[0] != 15*model.Foot || altar.At[1] > 10*model.Foot || pews < 16 {
		t.Errorf("the altar is at %v, and %d pews face it", shape.Pt(altar.At), pews)
	}
}

// BenchmarkCastle furnishes all 430 rooms of the sample castle.
func BenchmarkCastle(b *testing.B) {
	d := sample.Castle()
	uses := catalogue.UseKeywords()
	rooms := 0
	for _, m := range takeoff.Measure(d).Structures {
		for i, story := range m.Stories {
			for _, room := range story.Floor.Rooms() {
				heart, _ := room.Region.Heart()
				described := &m.Source.Stories[i].Rooms
				*described = append(*described, model.Room{At: shape.Point(heart), Use: uses[rooms%len(uses)]})
				rooms++
			}
		}
	}
	for b.Loop() {
		Design(d, 1)
	}
	b.ReportMetric(float64(rooms), "rooms")
}
