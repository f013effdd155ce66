package librarydialog

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/takeoff"
	"keepwright/internal/store"
	"keepwright/ui/internal/cards"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

type history struct {
	session       *host.Session
	list, picture *fyne.Container
	chosen        store.Entry
}

// History lists a design's revisions, to name, compare or restore one.
func History(s *host.Session) {
	// The design as it is goes in first, so that it can be named and come back to.
	latest, err := s.Saver.Keep()
	if err != nil {
		s.Report(err)
		return
	}
	h := &history{session: s, list: kit.Column(1), picture: container.NewStack(), chosen: store.Entry{ID: latest}}
	s.Panel("History", s.TwoPanes(290, 400, container.NewVScroll(h.list), h.picture), "Close",
		kit.Button("Name…", h.name),
		kit.Button("Compare…", func() { Compare(s, revision(s.Library, h.chosen)) }),
		kit.MainButton("Restore", h.restore))
	s.Report(h.refresh())
}

func (h *history) refresh() error {
	s := h.session
	entries, err := s.Library.History(s.ID)
	if err != nil {
		return err
	}
	var rows []fyne.CanvasObject
	for i, entry := range entries {
		name := cmp.Or(entry.Name, entry.When())
		about := entry.Summary()
		if entry.Name != "" {
			about += "; " + entry.When()
		} else if i == 0 {
			name = "Now"
		}
		if entry.ID == h.chosen.ID {
			h.chosen = entry
		}
		row := kit.NewTap(s.Palette, kit.Padded(4, 6, kit.TwoLines(s.Palette, name, about, 270)), func() {
			h.chosen = entry
			s.Report(h.refresh())
		})
		rows = append(rows, row.Choose(entry.ID == h.chosen.ID))
	}
	kit.Replace(h.list, rows...)
	d, err := s.Library.Revision(h.chosen.ID)
	if err != nil {
		return err
	}
	kit.Replace(h.picture, cards.Portrait(s.Palette, 0, takeoff.Measure(d)))
	return nil
}

func (h *history) name() {
	h.session.AskName("Name this revision", "Save", h.chosen.Name, func(name string) error {
		if err := h.session.Library.NameRevision(h.chosen.ID, name); err != nil {
			return err
		}
		return h.refresh()
	})
}

func (h *history) restore() {
	s := h.session
	d, err := s.Library.Revision(h.chosen.ID)
	if err != nil {
		s.Report(err)
		return
	}
	s.Dismiss()
	s.Do(func() { s.Editor.Restore("Restore a revision", d) })()
}
