package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"keepwright/internal/design/geom"
)

// user works the window's widgets under the toolkit's test driver.
type user struct {
	*shell
	t *testing.T
}

func newUser(t *testing.T) *user { return newUserAt(t, t.TempDir()) }

func newUserAt(t *testing.T, home string) *user {
	s, err := newShell(test.NewTempApp(t), home)
	if err != nil {
		t.Fatal(err)
	}
	u := &user{s, t}
	// The test driver would run these on the saving goroutine, racing the test.
	u.onMain, u.patience = func(func()) {}, time.Hour
	err = u.start("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := u.stop(); err != nil {
			t.Error(err)
		}
		u.library.Close()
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
	all := u.tappable(label)
	test.Tap(all[len(all)-1])
}

func (u *user) tapFirst(label string) {
	u.t.Helper()
	test.Tap(u.tappable(label)[0])
}

func (u *user) tappable(label string) (all []fyne.Tappable) {
	u.t.Helper()
	walk(u.top(), nil, func(o fyne.CanvasObject, above []fyne.CanvasObject) {
		if t, ok := o.(*canvas.Text); ok && strings.TrimSpace(t.Text) == label {
			for _, holder := range slices.Backward(above) {
				if tappable, ok := holder.(fyne.Tappable); ok {
					all = append(all, tappable)
					break
				}
			}
		}
	})
	if all == nil {
		u.t.Fatalf("nothing to click shows %q", label)
	}
	return all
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

// enterAt types into the fields that show a placeholder, one text in each.
func (u *user) enterAt(placeholder string, texts ...string) {
	var entries []*fieldEntry
	walk(u.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) {
		if entry, ok := o.(*fieldEntry); ok && entry.PlaceHolder == placeholder {
			entries = append(entries, entry)
		}
	})
	for i, text := range texts {
		u.window.Canvas().Focus(entries[i])
		u.enter(text)
	}
}

// choose changes the drop-down that shows one value to another.
func (u *user) choose(from, to string) {
	var found *choice
	walk(u.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) {
		if c, ok := o.(*choice); ok && c.Selected == from {
			found = c
		}
	})
	found.SetSelected(to)
}
