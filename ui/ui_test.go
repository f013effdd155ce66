package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"keepwright/internal/geom"
	"keepwright/internal/store"
)

// user works the window's widgets under the toolkit's test driver.
type user struct {
	*shell
	t *testing.T
}

func newUser(t *testing.T) *user {
	library, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	u := &user{newShell(test.NewTempApp(t), library), t}
	// The test driver would run these on the saving goroutine, racing the test.
	u.onMain = func(func()) {}
	u.start("")
	t.Cleanup(func() {
		if err := u.stop(); err != nil {
			t.Error(err)
		}
		library.Close()
	})
	return u
}

// walk visits everything visible under an object, with the widgets that hold it.
func walk(o fyne.CanvasObject, above []fyne.CanvasObject, visit func(fyne.CanvasObject, []fyne.CanvasObject)) {
	if !o.Visible() {
		return
	}
	visit(o, above)
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		walk(child, append(slices.Clip(above), o), visit)
	}
}

func (u *user) top() fyne.CanvasObject {
	if dialog := u.window.Canvas().Overlays().Top(); dialog != nil {
		return dialog
	}
	return u.window.Content()
}

func (u *user) sees(want string) bool {
	var shown []string
	walk(u.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) {
		if t, ok := o.(*canvas.Text); ok {
			shown = append(shown, t.Text)
		}
	})
	return strings.Contains(strings.Join(shown, " "), want)
}

func (u *user) mustSee(want string) {
	u.t.Helper()
	if !u.sees(want) {
		u.t.Fatalf("the window does not show %q", want)
	}
}

// tap clicks the last thing that shows a text.
func (u *user) tap(label string) {
	u.t.Helper()
	var target fyne.Tappable
	walk(u.top(), nil, func(o fyne.CanvasObject, above []fyne.CanvasObject) {
		if t, ok := o.(*canvas.Text); ok && strings.TrimSpace(t.Text) == label {
			for _, holder := range above {
				if tappable, ok := holder.(fyne.Tappable); ok {
					target = tappable
				}
			}
		}
	})
	if target == nil {
		u.t.Fatalf("nothing to click shows %q", label)
	}
	test.Tap(target)
}

// enter types over the focused field and presses Enter.
func (u *user) enter(text string) {
	field := u.window.Canvas().Focused()
	test.Type(field, text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

// fill types into the field with a label.
func (u *user) fill(f *form, label, text string) {
	u.t.Helper()
	for _, row := range f.rows {
		if row.field.Label == label {
			u.window.Canvas().Focus(row.input.(fyne.Focusable))
			u.enter(text)
			return
		}
	}
	u.t.Fatalf("there is no field %q", label)
}

func (u *user) drag(from, to geom.Pt) {
	event := func(p geom.Pt) *desktop.MouseEvent {
		p = u.work.editor.View.ToScreen(p)
		return &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: fyne.NewPos(float32(p.X), float32(p.Y))}}
	}
	u.work.plan.MouseDown(event(from))
	u.work.plan.Dragged(&fyne.DragEvent{PointEvent: event(to).PointEvent})
	u.work.plan.MouseUp(event(to))
}

func (u *user) names() (names []string) {
	entries, err := u.library.List()
	if err != nil {
		u.t.Fatal(err)
	}
	for _, e := range entries {
		names = append(names, e.Name)
	}
	slices.Sort(names)
	return names
}

func TestTheTemplateShowsTheBooksFigureAndWhyItDiffers(t *testing.T) {
	u := newUser(t)
	u.mustSee("39,296 gp rather than the table's 28,208")
	u.tap("Sir Percy's Keep")
	u.mustSee("39,296 gp")
	u.tap("Bill")
	u.mustSee("160' x 20' = 32 sections, less 2 for the entrance")
}

func TestTheLibraryDuplicatesRenamesAndDeletes(t *testing.T) {
	u := newUser(t)
	u.tap("Blank plan")
	u.showStart()
	u.tap("Duplicate")
	u.tap("Rename")
	u.enter("new KEEP (2)")
	u.mustSee("already has a design named")
	u.window.Canvas().Focused().(*dialogEntry).focus()
	u.enter("Zenda")
	if got, want := u.names(), []string{"New keep (2)", "Zenda"}; !slices.Equal(got, want) {
		t.Fatalf("the library has %q, want %q", got, want)
	}
	u.tap("Delete")
	u.tap("Delete")
	if got := u.names(); len(got) != 1 {
		t.Errorf("the library has %q, want one design", got)
	}
}

func TestTheInspectorAppliesRefusesAndUndoes(t *testing.T) {
	u := newUser(t)
	u.tap("Blank plan")
	u.tap("Building")
	u.drag(geom.XY(0, 0), geom.XY(50, 50))
	u.mustSee("2,233 gp")
	u.fill(u.work.inspector.form, "Stories", "2")
	u.mustSee("4,572 gp") // (2 x 1,780 + 250) + 20%
	u.fill(u.work.inspector.form, "Story 1 height", "tall")
	u.mustSee("is not a length")
	undo := u.window.MainMenu().Items[1].Items[0]
	if undo.Label != "Undo change stories" {
		t.Errorf("the menu offers %q", undo.Label)
	}
	undo.Action()
	u.mustSee("2,233 gp")
	u.tap("» Add a door")
	u.mustSee("Every wall is within its height limit.")
}

func TestABadFileIsExplainedAndNotAdded(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "bad.keep")
	if err := os.WriteFile(path, []byte(`{"keepwright": 1, "colour": "x"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	u.openFile(path)
	if u.mustSee(`"colour"`); len(u.names()) > 0 {
		t.Errorf("the library has %q", u.names())
	}
}

func TestWorkThatCannotBeSavedIsNotDroppedUnasked(t *testing.T) {
	u := newUser(t)
	u.tap("Blank plan")
	u.tap("Building")
	u.library.Close()
	u.drag(geom.XY(0, 0), geom.XY(50, 50))
	u.showStart()
	u.mustSee("could not be saved")
	u.tap("Cancel")
	u.mustSee("2,233 gp")
	u.work.saver.Abandon()
}

func TestEveryViewDrawsInBothThemesAtTheSmallestSize(t *testing.T) {
	u := newUser(t)
	u.tap("Sir Percy's Keep")
	u.window.Resize(fyne.NewSize(1280, 720))
	for range 2 {
		for _, v := range u.work.views {
			u.tap(v.name)
			u.mustSee("39,296 gp")
		}
		if least := u.window.Content().MinSize(); least.Width > 1280 || least.Height > 690 {
			t.Errorf("the window needs %v", least)
		}
		u.toggleTheme()
	}
}

func TestTheScheduleViewReplans(t *testing.T) {
	u := newUser(t)
	u.tap("Sir Percy's Keep")
	u.tap("Schedule")
	u.mustSee("198 working days, from 1 April, year 1 to 18 June, year 2")
	u.enterAt("Sets the crew", "100")
	u.mustSee("no crew can finish before day 198")
	u.enterAt("Sets the crew", "400")
	u.mustSee("With 99 workers") // 39,296 / 98 is 401
	u.enterAt("Days lost", "3")
	u.mustSee("400 working days") // 397, and the delay
	u.tap("Remove")
	u.mustSee("397 working days, from")
	for _, page := range []string{"Month by month", "Site on the day", "Order and phases"} {
		u.tap(page)
	}
	u.tap("Next phase")
	u.mustSee("Phase 2")
}

// enterAt types into the empty field that shows a placeholder.
func (u *user) enterAt(placeholder, text string) {
	walk(u.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) {
		if entry, ok := o.(*fieldEntry); ok && entry.PlaceHolder == placeholder {
			u.window.Canvas().Focus(entry)
		}
	})
	u.enter(text)
}
