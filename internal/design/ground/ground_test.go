package ground_test

import (
	"math"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

func raised(kind model.TerrainType, top *model.Outline, height, slope float64) *model.Terrain {
	return &model.Terrain{Type: kind, Outline: top, Height: model.Feet(height), Slope: model.Feet(slope)}
}

func surface(terrain ...*model.Terrain) *ground.Surface { return ground.New(terrain, nil) }

// houseAt is a footprint 40' square whose west side is at x.
func houseAt(x float64) geom.Region { return geom.Region{geom.Rect(x, 0, 40, 40).Ring()} }

var (
	// hill has a top from -100' to 100' each way, 30' up, and falls 1' in 2'.
	hill  = raised(model.Hill, shape.Rect(geom.Rect(-100, -100, 200, 200)), 30, 60)
	motte = raised(model.Mound, shape.Circle(geom.Pt{}, 60), 20, 30)
)

func TestOneFeatureStandsOnAnotherWhicheverWasDrawnFirst(t *testing.T) {
	for _, s := range []*ground.Surface{surface(hill, motte), surface(motte, hill)} {
		for x, want := range map[float64]float64{0: 50, 45: 40, 80: 30, 130: 15, 160: 0, 500: 0} {
			if got := s.At(geom.XY(x, 0)); math.Abs(got-want) > 0.01 {
				t.Errorf("at %v' the ground is %v' high, want %v'", x, got, want)
			}
		}
	}
}

func TestOverlappingHillsMakeARidge(t *testing.T) {
	east := raised(model.Hill, shape.Rect(geom.Rect(50, -50, 300, 100)), 30, 60)
	if got := surface(hill, east).At(geom.XY(75, 0)); got != 30 {
		t.Errorf("where they overlap the ground is %v' high, want 30'", got)
	}
}

func TestAMoundsVolume(t *testing.T) {
	corners := []geom.Pt{{}, {X: 200}, {X: 200, Y: 100}, {X: 100, Y: 100}, {X: 100, Y: 200}, {Y: 200}}
	ell := raised(model.Mound, &model.Outline{Polygon: shape.Points(corners)}, 10, 20)
	cliff := raised(model.Hill, shape.Rect(geom.Rect(0, -500, 1000, 1000)), 30, 0)
	for _, c := range []struct {
		name      string
		terrain   []*model.Terrain
		cubicFeet float64
		within    float64
	}{
		{name: "a frustum of radii 30' and 60'", terrain: []*model.Terrain{motte}, cubicFeet: 131947, within: 0.5},
		{name: "the same on a hilltop", terrain: []*model.Terrain{hill, motte}, cubicFeet: 131947, within: 0.5},
		{name: "half of it inside a cliff", terrain: []*model.Terrain{cliff, motte}, cubicFeet: 131947 / 2, within: 60},
		{
			// The top, 800' of wedge, five quarter cones, and less the wedges' overlap in the hollow corner.
			name:      "an L",
			terrain:   []*model.Terrain{ell},
			cubicFeet: 10 * (30000 + 800*10 + (1.25*math.Pi-1)*400/3),
			within:    10,
		},
	} {
		if got := surface(c.terrain...).Mounds()[0].Volume; math.Abs(got-c.cubicFeet) > c.within {
			t.Errorf("%s: %v cubic feet, want %v", c.name, got, c.cubicFeet)
		}
	}
}

func TestAFootprintStandsOnTheLowestGroundUnderIt(t *testing.T) {
	lake := &model.Terrain{Type: model.Water, Outline: shape.Rect(geom.Rect(300, 0, 100, 100))}
	s := surface(hill, lake)
	for _, c := range []struct {
		name      string
		footprint geom.Region
		want      ground.Footing
	}{
		{name: "flush with the edge", footprint: houseAt(60), want: ground.Footing{Level: 30 * model.Foot}},
		{
			name:      "4' over it",
			footprint: houseAt(64),
			want:      ground.Footing{Level: 28 * model.Foot, Fall: 2 * model.Foot},
		},
		{
			name:      "20' over it",
			footprint: houseAt(80),
			want:      ground.Footing{Level: 20 * model.Foot, Fall: 10 * model.Foot, Cliff: hill},
		},
		{name: "on the bank", footprint: houseAt(260)},
		{name: "in the lake", footprint: houseAt(280), want: ground.Footing{Water: lake}},
	} {
		if got := s.FootingOf(c.footprint); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestUnchangedTerrainKeepsItsSurface(t *testing.T) {
	before := surface(hill, motte)
	if ground.New([]*model.Terrain{hill, motte}, before) != before {
		t.Error("the same terrain was laid out again")
	}
	if got := ground.New([]*model.Terrain{motte}, before).At(geom.Pt{}); got != 20 {
		t.Errorf("without the hill, the mound's top is %v' up, want 20'", got)
	}
}
