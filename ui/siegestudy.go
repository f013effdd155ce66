package ui

import (
	"fyne.io/fyne/v2"

	"keepwright/internal/edit/siegestate"
	"keepwright/internal/store"
)

// study brings the room up to the design's latest state, off the window's
// thread, and reports whether it is there yet. One study runs at a time.
func (v *siegeView) study() bool {
	w := v.w
	state := w.editor.State()
	if v.studying || v.shown == state.Estimate {
		return !v.studying
	}
	room := v.room
	book := w.library.Book()
	var saved store.Siege
	if room == nil {
		saved, v.problem = w.library.Siege(w.id)
	}
	if saved.Design != nil {
		v.page = trackerPage
	}
	var study siegestate.Study
	v.studying = true
	return w.soon(func() {
		if room == nil {
			room = siegestate.New(book, saved, func(s store.Siege) error { return w.library.SaveSiege(w.id, s) })
		}
		study = siegestate.NewStudy(state)
	}, func() {
		room.Take(study)
		v.room = room
		v.shown = state.Estimate
		v.studying = false
		v.touch()
	})
}

// showOnly shows the text and the drawings, or else the tables.
func (v *siegeView) showOnly(tables bool) {
	for _, o := range []fyne.CanvasObject{v.board.plan, v.text, v.board.grids, v.divider} {
		setVisible(o, !tables)
	}
	setVisible(v.tables, tables)
}

// showWaiting takes away the controls and sections of an earlier state while a study runs.
func (v *siegeView) showWaiting() {
	v.showOnly(true)
	setRows(v.left, nil)
	setRows(v.tables, []fyne.CanvasObject{text("Surveying the walls…", textSize, v.w.palette.Faint)})
}
