package uitest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/edit/editor"
	"keepwright/internal/edit/tools"
	"keepwright/internal/store"
	"keepwright/model"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// Open returns a window of its own with a design open and nothing shown, for testing a view or a dialog alone.
func Open(t testing.TB, d *model.Design) (*User, *host.Session) {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(kit.Theme(mapstyle.Light))
	library, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	record, err := library.Add(d)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := library.Close(); err != nil {
			t.Error(err)
		}
	})
	u := New(t)
	window := app.NewWindow("Test")
	window.Resize(fyne.NewSize(1280, 720))
	u.Screen = window.Canvas()
	return u, &host.Session{
		Host:    &host.Host{App: app, Window: window, Library: library, Palette: mapstyle.Light, Background: u.Runner},
		ID:      record.ID,
		Editor:  editor.New(record.Design, library.Book()),
		Saver:   library.Autosave(record, func(store.Record, error) {}),
		Changed: func() {},
		CatchUp: func() {},
	}
}

// Show puts a view and its side panel in the window, and has it follow the session.
func Show(s *host.Session, view *host.View) {
	const panelWidth = 320
	s.Window.SetContent(container.NewBorder(nil, nil, nil, kit.Sized(panelWidth, 0, view.Panel), view.Content))
	s.Window.Resize(fyne.NewSize(1280, 720))
	s.Changed = view.Refresh
	view.Refresh()
}

// Hall returns a plain building 50 feet square. It costs (1,620 + 160 + 250) + 10% = 2,233 gp.
func Hall(t testing.TB) (*User, *host.Session) {
	t.Helper()
	u, s := Open(t, model.New("Hall"))
	s.Editor.Type('r')
	corner := tools.Pointer{At: geom.XY(50, 50)}
	s.Editor.Press(tools.Pointer{})
	s.Editor.Move(corner)
	s.Editor.Release(corner)
	return u, s
}
