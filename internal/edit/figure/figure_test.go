package figure

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

func TestOneSizeScalesAPolygonInProportion(t *testing.T) {
	triangle := Outlined(&model.Outline{Polygon: shape.Points([]geom.Pt{{}, {X: 40}, {Y: 30}})})
	if got := Describe(triangle.Resized(20).Outline, humanize.Imperial); got != "20' x 15'" {
		t.Errorf("the triangle is %s, want 20' x 15'", got)
	}
}

func TestAMirroredPathKeepsItsLeftSide(t *testing.T) {
	path := shape.Points([]geom.Pt{{X: 10}, {X: 30, Y: 5}})
	got := shape.Pts(Mirroring(geom.Pt{}, true).Path(path))
	if want := []geom.Pt{{X: -30, Y: 5}, {X: -10}}; !slices.Equal(got, want) {
		t.Errorf("the path is %v, want %v", got, want)
	}
}

func TestSizesThatCannotBeUsedAreRefused(t *testing.T) {
	for _, text := range []string{"0", "10x20x30", "wide"} {
		if sizes, err := ParseSizes(text, humanize.Imperial); err == nil {
			t.Errorf("%q was read as %v", text, sizes)
		}
	}
}
