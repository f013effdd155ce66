package symbols

import (
	"testing"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
)

func pieceAt(scale float64, item string) draw.List {
	var list draw.List
	Painter{Pen: draw.NewPen(&list).Scaled(scale, geom.Pt{}), Palette: mapstyle.Light}.Fixture(shape.NewFurniture(item))
	return list
}

func TestEveryPieceIsDrawnWithinItsFootprintAndLikeNoOther(t *testing.T) {
	const scale = 10
	drawnAs := map[uint64]string{}
	for _, piece := range catalogue.Pieces() {
		for i, stroke := range piece.Drawing {
			if fault := strokeFault(stroke); fault != "" {
				t.Fatalf("stroke %d of %s: %s", i+1, piece.Item, fault)
			}
		}
		list := pieceAt(scale, piece.Item)
		half := geom.XY(piece.Width.Feet(), piece.Length.Feet()).Mul(scale / 2)
		if footprint := geom.BoxOf(half, half.Mul(-1)); !footprint.Grow(0.5).Holds(extent(list)) {
			t.Errorf("%s covers %v, want something inside %v", piece.Item, extent(list), footprint)
		}
		if twin, taken := drawnAs[list.Hash()]; taken {
			t.Errorf("%s looks the same as %s", piece.Item, twin)
		}
		drawnAs[list.Hash()] = piece.Item
	}
}

func TestADistantPieceIsOneShape(t *testing.T) {
	for _, piece := range catalogue.Pieces() {
		if got := len(pieceAt(1, piece.Item)); got != 1 {
			t.Errorf("from afar %s is %d shapes", piece.Item, got)
		}
	}
	if middling, near := len(pieceAt(3, "bed")), len(pieceAt(10, "bed")); middling != 2 || near != 5 {
		t.Errorf("a bed is %d shapes and then %d, want its frame and blanket, and then its linen too", middling, near)
	}
}
