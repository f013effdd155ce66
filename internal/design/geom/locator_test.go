package geom

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func scatter(random *rand.Rand) Pt {
	const size = 200
	return XY(size*random.Float64(), size*random.Float64())
}

func TestAnIndexFindsExactlyTheBoxesThatTouch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	boxes := make([]Box, 300)
	for i := range boxes {
		boxes[i] = BoxOf(scatter(random)).Grow(10 * random.Float64())
	}
	index := NewIndex(boxes)
	for _, box := range boxes {
		var want []int
		for i, other := range boxes {
			if other.Touches(box) {
				want = append(want, i)
			}
		}
		got := index.AppendTouching(nil, box)
		if !slices.Equal(got, want) || !slices.Equal(slices.Sorted(index.Touching(box)), want) {
			t.Fatalf("%v touches %v, want %v", box, got, want)
		}
	}
}

func TestALocatorAgreesWithItsRegion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, stretch := range []Pt{XY(1, 0.5), XY(0.5, 1)} {
		var star Ring
		for i := range 400 {
			p := Polar(60+40*random.Float64(), 2*math.Pi*float64(i)/400)
			star = append(star, XY(100+p.X*stretch.X, 100+p.Y*stretch.Y))
		}
		region := Region{star, Circle(XY(100, 100), 20).Reversed(), Rect(0, 0, 30, 30).Ring()}
		locator := NewLocator(region)
		for range 500 {
			p := scatter(random)
			if locator.Has(p) != region.Has(p) || locator.Near(p, 3) != region.Near(p, 3) {
				t.Fatalf("they differ at %v", p)
			}
			if line := (Seg{A: p, B: scatter(random)}); !slices.Equal(locator.Inside(line), region.Inside(line)) {
				t.Fatalf("they differ along %v", line)
			}
		}
	}
}

func TestUnionOfManyCoversWhatUnionDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	regions := []Region{Band(Rect(20, 20, 160, 160).Ring(), true, 5)}
	for range 80 {
		regions = append(regions, Region{BoxOf(scatter(random)).Grow(1 + 9*random.Float64()).Ring()})
	}
	got := UnionOfMany(regions)
	want := Union(regions...)
	if len(got) != len(want) || math.Abs(got.Area()-want.Area()) > 0.01 {
		t.Errorf("%d rings cover %v, want %d and %v", len(got), got.Area(), len(want), want.Area())
	}
}
