package draw

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
)

var (
	black = color.NRGBA{A: 255}
	plain = Type{Font: Sans, Size: 10, Colour: black}
)

func drawn(paint func(Pen)) List {
	var list List
	paint(NewPen(&list))
	return list
}

func TestAPenScalesPositionsButNotWidths(t *testing.T) {
	list := drawn(func(p Pen) { p.Scaled(3, geom.XY(100, 200)).Box(geom.Rect(1, 2, 10, 20), Line(black, 2)) })
	if got, want := list[0].Paths.Bounds(), geom.Rect(103, 206, 30, 60); got != want {
		t.Errorf("the box is at %v, want %v", got, want)
	}
	// The bounds allow half the stroke, and a point for smoothing.
	if got, want := list.Bounds(), geom.Rect(101, 204, 34, 64); got != want {
		t.Errorf("its ink is within %v, want %v", got, want)
	}
}

func TestHashesDifferForWhatLooksDifferent(t *testing.T) {
	a, b, c, d := geom.XY(0, 0), geom.XY(5, 0), geom.XY(5, 5), geom.XY(0, 5)
	line := Line(black, 1)
	drawings := map[string]func(Pen){
		"nothing":      func(Pen) {},
		"a path":       func(p Pen) { p.Line(line, a, b, c, d) },
		"a moved path": func(p Pen) { p.Scaled(1, geom.XY(0, 1)).Line(line, a, b, c, d) },
		"a mirror":     func(p Pen) { p.Scaled(-1, geom.Pt{}).Line(line, a, b, c, d) },
		"a polygon":    func(p Pen) { p.Polygon(line, a, b, c, d) },
		"a filled one": func(p Pen) { p.Polygon(line.On(black), a, b, c, d) },
		"two segments": func(p Pen) { p.Lines(line, []geom.Seg{{A: a, B: b}, {A: c, B: d}}) },
		"dashes":       func(p Pen) { p.Line(line.Dashed(2), a, b, c, d) },
		"a word":       func(p Pen) { p.Text(a, "Hall", plain) },
		"another word": func(p Pen) { p.Text(a, "Hull", plain) },
		"a moved word": func(p Pen) { p.Text(b, "Hall", plain) },
	}
	names := map[uint64]string{}
	for name, paint := range drawings {
		hash := drawn(paint).Hash()
		if drawn(paint).Hash() != hash {
			t.Errorf("%s hashes differently when it is drawn again", name)
		}
		if twin, taken := names[hash]; taken {
			t.Errorf("%s hashes the same as %s", name, twin)
		}
		names[hash] = name
	}
}

func TestCroppingMovesCutsAndDrops(t *testing.T) {
	list := drawn(func(p Pen) {
		p.Box(geom.Rect(0, 0, 100, 10), Filled(black))
		p.Box(geom.Rect(500, 0, 10, 10), Filled(black))
	})
	cropped := list.Cropped(geom.XY(20, 0), geom.Rect(0, 0, 50, 50))
	if len(cropped) != 1 || cropped[0].Paths.Bounds() != geom.Rect(20, 0, 30, 10) {
		t.Errorf("%d items are left, within %v", len(cropped), cropped.Bounds())
	}
}

func TestWrappingBreaksAtSpacesAndThenInsideWords(t *testing.T) {
	width := plain.Width("00 00") + 0.01 // Every digit has the same width, and a space is narrower.
	got := plain.Wrap("11 22 33\n4444444 5", width)
	if want := []string{"11 22", "33", "4444", "444 5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := plain.Wrap("ab", -1); strings.Join(got, "") != "ab" {
		t.Errorf("with no width at all it gives %q", got)
	}
}

func TestShorteningLeavesRoomForTheEllipsis(t *testing.T) {
	if got := plain.Shorten("123456789", plain.Width("000…")+0.01); got != "123…" {
		t.Errorf("got %q, want three digits and an ellipsis", got)
	}
}

func TestCharactersThatAFontLacksGetTheStandIn(t *testing.T) {
	const text = "Cafe\u0301\t城\u200d🏰"
	if got, want := Serif.Printable(text), "Café \uFFFD\uFFFD"; got != want {
		t.Errorf("it prints as %q, want %q", got, want)
	}
	if got := string(Serif.Missing(text)); got != "城🏰" {
		t.Errorf("%q are missing", got)
	}
}
