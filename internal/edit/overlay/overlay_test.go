package overlay_test

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/edittest"
	"keepwright/internal/edit/overlay"
)

func TestOnlyAStructureTooSmallToSeeIsNamed(t *testing.T) {
	survey := edittest.SlateHall(t).State().Survey
	// The hall is 40' across, so it covers 2 points at the first scale and 8 at the second.
	for scale, want := range map[float64]bool{0.05: true, 0.2: false} {
		var list draw.List
		overlay.New(draw.NewPen(&list).Scaled(scale, geom.Pt{}), mapstyle.Light).Specks(survey)
		named := false
		for _, item := range list {
			named = named || item.Text == "Hall"
		}
		if named != want {
			t.Errorf("at %v points a foot, named is %v", scale, named)
		}
	}
}
