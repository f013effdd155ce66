package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/takeoff"
	"keepwright/internal/store"
)

// history is the dialog of a design's revisions.
type history struct {
	w             *workspace
	list, picture *fyne.Container
	chosen        store.Entry
}

func (w *workspace) showHistory() {
	// The design as it is goes in first, so that it can be named and come back to.
	latest, err := w.saver.Keep()
	if w.failed(err) {
		return
	}
	h := &history{w: w, list: column(1), picture: container.NewStack(), chosen: store.Entry{ID: latest}}
	w.panel("History", w.twoPanes(290, 400, container.NewVScroll(h.list), h.picture), "Close",
		button("Name…", h.name), button("Compare…", func() { w.showComparison(w.revision(h.chosen)) }), mainButton("Restore", h.restore))
	h.refresh()
}

func (h *history) refresh() {
	w := h.w
	entries, err := w.library.History(w.id)
	if w.failed(err) {
		return
	}
	h.list.Objects = nil
	for i, entry := range entries {
		name, about := cmp.Or(entry.Name, entry.When()), entry.Summary()
		if entry.Name != "" {
			about += "; " + entry.When()
		} else if i == 0 {
			name = "Now"
		}
		if entry.ID == h.chosen.ID {
			h.chosen = entry
		}
		h.list.Objects = append(h.list.Objects, newTap(w.palette, padded(4, 6, w.twoLines(name, about, 270)), func() {
			h.chosen = entry
			h.refresh()
		}).choose(entry.ID == h.chosen.ID))
	}
	h.list.Refresh()
	if d, err := w.library.Revision(h.chosen.ID); !w.failed(err) {
		h.picture.Objects = []fyne.CanvasObject{w.portrait(0, takeoff.Measure(d))}
		h.picture.Refresh()
	}
}

func (h *history) name() {
	h.w.askName("Name this revision", "Save", h.chosen.Name, func(name string) error {
		defer h.refresh()
		return h.w.library.NameRevision(h.chosen.ID, name)
	})
}

func (h *history) restore() {
	if d, err := h.w.library.Revision(h.chosen.ID); !h.w.failed(err) {
		h.w.dismiss()
		h.w.do(func() { h.w.editor.Restore("Restore a revision", d) })()
	}
}
