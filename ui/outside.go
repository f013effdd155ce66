package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/view3d"
)

// newOutsideView makes the Elevation or the Isometric tab, which look from one of four places.
func newOutsideView(w *workspace, name string, places []string, see func(*takeoff.Survey, int, *mapstyle.Palette) *view3d.View) *view {
	picture, chooser := newPictureView(w), refill{Container: container.NewStack()}
	from, shownFrom := 0, 0
	var shown *takeoff.Survey
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = humanize.Capital("from the " + place)
	}
	// A large design is built off the window's thread, one view at a time.
	building := false
	build := func(survey *takeoff.Survey, place int) {
		palette := w.palette
		var seen *view3d.View
		building = true
		done := w.soon(func() { seen = see(survey, place, palette) }, func() {
			picture.set(drawing{bounds: seen.Bounds, draw: func(pen draw.Pen) { seen.Draw(pen, 11) }})
			picture.moved = picture.moved && place == shownFrom
			shown = survey
			shownFrom = place
			building = false
			w.changed()
		})
		if !done {
			picture.set(drawing{bounds: picture.drawing.bounds, draw: func(draw.Pen) {}})
		}
	}
	waiting := text("Drawing…", textSize, w.palette.Faint)
	return &view{
		name: name, hint: keyNames("Left and right arrows turn the view. Drag pans, + and - zoom, Ctrl+0 fits."),
		content: container.NewStack(picture, container.NewCenter(waiting), container.NewWithoutLayout(chooser.Container)),
		typed:   picture.typed,
		turn:    func(by int) { from = (from + by + len(places)) % len(places) },
		refresh: func() {
			if survey := w.editor.State().Survey; !building && (survey != shown || from != shownFrom) {
				build(survey, from)
			}
			setVisible(waiting, building)
			w.showChips(&chooser, names, from, func(i int) { from = i })
			chooser.Move(fyne.NewPos(8, 8))
			picture.refresh()
		},
	}
}
