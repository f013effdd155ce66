package kit

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

func TestOnlyTheTilesThatChangeArePaintedAgain(t *testing.T) {
	test.NewTempApp(t)
	tiles := NewTiles()
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	black := color.NRGBA{A: 255}
	var list draw.List
	items := func(box geom.Box) draw.List { return list.Touching(box, nil) }
	size := geom.XY(1.5*TileSize, 0.5*TileSize)
	tiles.Cover(size, geom.Pt{}, 1, white, items)
	draw.NewPen(&list).Line(draw.Line(black, 6), geom.XY(10, 10), geom.XY(40, 10))
	// Other paper shows which tiles were painted.
	tiles.Cover(size, geom.Pt{}, 1, color.NRGBA{B: 255, A: 255}, items)
	first := tiles.shown[image.Pt(0, 0)].pixels
	second := tiles.shown[image.Pt(1, 0)].pixels
	if first.RGBAAt(20, 10) != color.RGBA(black) || second.RGBAAt(5, 5) != color.RGBA(white) {
		t.Errorf("the line is %v, and the untouched tile is %v", first.RGBAAt(20, 10), second.RGBAAt(5, 5))
	}
}

func TestARefillIsBuiltOnlyWhenItsSignatureChanges(t *testing.T) {
	test.NewTempApp(t)
	refill := Refill{Container: Column(0)}
	var built []string
	for _, signature := range []string{"", "", "a", "a", "b"} {
		refill.Fill(signature, func() []fyne.CanvasObject {
			built = append(built, signature)
			return nil
		})
	}
	if !slices.Equal(built, []string{"", "a", "b"}) {
		t.Errorf("built %q", built)
	}
}
