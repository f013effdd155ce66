package geom

import (
	"math"
	"slices"
	"testing"
)

func square(x, y, side float64) Region { return Region{Rect(x, y, side, side).Ring()} }

func line(ax, ay, bx, by float64) Seg { return Seg{A: XY(ax, ay), B: XY(bx, by)} }

func about(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-4 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAreasCombine(t *testing.T) {
	a := square(0, 0, 10)
	b := square(6, 7, 10)
	about(t, "the overlap", a.Within(b).Area(), 4*3)
	about(t, "the union", Union(a, b).Area(), 200-12)
	about(t, "the difference", a.Minus(b).Area(), 100-12)
	about(t, "the crop", a[0].Crop(b.Bounds()).Area(), 12)
	about(t, "a circle", Circle(XY(3, 4), 15).Area(), math.Pi*15*15)
}

func TestABandCoversItsLengthTimesItsWidth(t *testing.T) {
	corner := []Pt{XY(0, 0), XY(30, 0), XY(30, 40)}
	about(t, "an open band", Band(corner, false, 4).Area(), 70*4)
	about(t, "a closed band", Band(corner, true, 4).Area(), 120*4)
}

func TestAHoleIsOutsideAndStaysWithItsOwnPart(t *testing.T) {
	frame := square(0, 0, 30).Minus(square(5, 5, 20))
	region := slices.Concat(frame, square(10, 10, 10))
	for p, want := range map[Pt]bool{XY(2, 15): true, XY(7, 15): false, XY(15, 15): true, XY(31, 15): false} {
		if region.Has(p) != want {
			t.Errorf("Has(%v) is %t", p, !want)
		}
	}
	parts := region.Parts()
	if len(parts) != 2 {
		t.Fatalf("there are %d parts, want 2", len(parts))
	}
	about(t, "the frame", parts[0].Area(), 900-400)
	about(t, "the island", parts[1].Area(), 100)
	about(t, "a line across", TotalLength(region.Inside(line(-5, 15, 35, 15))), 5+10+5)
	about(t, "the hatching", TotalLength(frame.Hatch(0, 1)), 500)
	if heart, room := frame.Heart(); !frame.Has(heart) || room < 1 {
		t.Errorf("the frame's heart is at %v, %v from its edge", heart, room)
	}
}

func TestSegmentsMeetAndCoverEachOther(t *testing.T) {
	s := line(0, 0, 10, 0)
	along, other, meet := s.Meet(line(4, -1, 4, 3))
	if !meet || along != 0.4 || other != 0.25 {
		t.Errorf("they meet at %v and %v (%t), want 0.4 and 0.25", along, other, meet)
	}
	if _, _, meet := s.Meet(line(0, 1, 10, 1)); meet {
		t.Error("parallel lines meet")
	}
	about(t, "the distance past the end", s.Dist(XY(13, 4)), 5)
	about(t, "what is uncovered", TotalLength(s.Uncovered([]Seg{line(5, 0, 2, 0), line(0, 1, 10, 1)})), 7)
}

func TestOnlyARingThatCrossesItselfHasACrossing(t *testing.T) {
	if at, crosses := (Ring{XY(0, 0), XY(10, 10), XY(10, 0), XY(0, 10)}).Crossing(); !crosses || at != XY(5, 5) {
		t.Errorf("a bow tie crosses at %v (%t), want 5, 5", at, crosses)
	}
	if at, crosses := square(0, 0, 10)[0].Crossing(); crosses {
		t.Errorf("a square crosses itself at %v", at)
	}
}

func TestThinKeepsOnlyTheCorners(t *testing.T) {
	var path []Pt
	for x := range 21 {
		path = append(path, XY(float64(x), math.Abs(float64(x-10))))
	}
	if got := Thin(path, 0.1); !slices.Equal(got, []Pt{XY(0, 10), XY(10, 0), XY(20, 10)}) {
		t.Errorf("a V is thinned to %v", got)
	}
}

func TestNorthIsUpThePlan(t *testing.T) {
	for p, want := range map[Pt]string{XY(0, -1): "north", XY(-9, -1): "west", XY(2, 2): "south-east"} {
		if got := p.Compass(); got != want {
			t.Errorf("%v is %s, want %s", p, got, want)
		}
	}
}
