package outsideview

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/view3d"
	"keepwright/ui/internal/uitest"
)

func TestThePictureFromAPlaceThatWasLeftIsNeverShown(t *testing.T) {
	u, s := uitest.Hall(t)
	var drawn []int
	v := &outside{session: s, picture: newPictureView(s), task: s.Background.NewTask()}
	v.project = func(_ *takeoff.Survey, place int, _ *mapstyle.Palette) *view3d.View {
		return &view3d.View{Bounds: geom.Rect(float64(place), 0, 1, 1)}
	}
	s.Changed = func() { drawn = append(drawn, int(v.picture.drawing.bounds.Min.X)) }
	v.place = 1
	v.follow()
	u.Runner.Wait() // The first picture is on its way to the window.
	v.place = 2
	v.follow()
	u.Settle()
	if !slices.Equal(drawn, []int{2}) {
		t.Errorf("the places drawn are %v", drawn)
	}
}
