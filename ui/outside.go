package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/draw"
	"keepwright/internal/sheet/look"
	"keepwright/internal/sheet/solid"
	"keepwright/internal/takeoff"
	"keepwright/internal/words"
)

// newOutsideView makes the Elevation or the Isometric tab, which look from one of four places.
func newOutsideView(w *workspace, name string, places []string, see func(*takeoff.Survey, int, *look.Palette) *solid.View) *view {
	picture, chooser := newPictureView(w), refill{Container: container.NewStack()}
	from, shownFrom := 0, 0
	var shown *takeoff.Survey
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = words.Capital("from the " + place)
	}
	return &view{
		name: name, hint: "Left and right arrows turn the view. Drag pans, the wheel zooms, Ctrl+0 fits.",
		content: container.NewStack(picture, container.NewWithoutLayout(chooser.Container)),
		typed:   picture.typed,
		turn:    func(by int) { from = (from + by + len(places)) % len(places) },
		refresh: func() {
			if survey := w.editor.State().Survey; survey != shown || from != shownFrom {
				seen := see(survey, from, w.palette)
				picture.set(drawing{seen.Bounds, func(pen draw.Pen) { seen.Draw(pen, 11) }})
				picture.moved = picture.moved && from == shownFrom
				shown, shownFrom = survey, from
			}
			w.showChips(&chooser, names, from, func(i int) { from = i })
			chooser.Move(fyne.NewPos(8, 8))
			picture.refresh()
		},
	}
}
