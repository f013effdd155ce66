// Package uitest works a window's widgets as a user would, under the toolkit's test driver. The test's goroutine
// stands for the window's thread, and runs everything that background work hands back.
package uitest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"keepwright/ui/internal/background"
	"keepwright/ui/internal/form"
)

// User looks at a window, and clicks and types in it.
type User struct {
	T testing.TB
	// Screen is the window's canvas, which must be set before the user looks.
	Screen fyne.Canvas
	// Runner never waits for a result, so that every one comes back as a slow one would.
	Runner *background.Runner
	// Hasty keeps the user from waiting for background work before each look.
	Hasty bool

	posted chan func()
}

// New returns a user with a runner, which is stopped when the test ends.
func New(t testing.TB) *User {
	const mostPosted = 1 << 16
	u := &User{T: t, posted: make(chan func(), mostPosted)}
	u.Runner = background.NewRunner(func(do func()) { u.posted <- do })
	u.Runner.Patience = 0
	t.Cleanup(func() {
		u.Runner.Stop()
		u.Runner.Wait()
	})
	return u
}

// Settle waits for all background work, and runs what it hands back.
func (u *User) Settle() {
	u.Runner.Wait()
	for len(u.posted) > 0 {
		(<-u.posted)()
		u.Runner.Wait()
	}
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

// look visits what is visible in the dialog on top, or else in the window.
func (u *User) look(visit func(o fyne.CanvasObject, above []fyne.CanvasObject)) {
	if !u.Hasty {
		u.Settle()
	}
	top := u.Screen.Overlays().Top()
	if top == nil {
		top = u.Screen.Content()
	}
	walk(top, nil, visit)
}

// Find returns the visible objects of a type.
func Find[T fyne.CanvasObject](u *User) (all []T) {
	u.look(func(o fyne.CanvasObject, _ []fyne.CanvasObject) {
		if found, ok := o.(T); ok {
			all = append(all, found)
		}
	})
	return all
}

// Holders returns the widgets of a type that hold a text, the nearest one for each place that shows it.
func Holders[T any](u *User, label string) (all []T) {
	u.T.Helper()
	u.look(func(o fyne.CanvasObject, above []fyne.CanvasObject) {
		if text, ok := o.(*canvas.Text); !ok || strings.TrimSpace(text.Text) != label {
			return
		}
		for _, holder := range slices.Backward(above) {
			if found, ok := holder.(T); ok {
				all = append(all, found)
				return
			}
		}
	})
	if all == nil {
		u.T.Fatalf("nothing to use shows %q in: %s", label, u.Text())
	}
	return all
}

// Text returns all the text in sight.
func (u *User) Text() string {
	var shown []string
	for _, text := range Find[*canvas.Text](u) {
		shown = append(shown, text.Text)
	}
	return strings.Join(shown, " ")
}

// MustSee fails the test unless some words are in sight.
func (u *User) MustSee(words string) {
	u.T.Helper()
	if shown := u.Text(); !strings.Contains(shown, words) {
		u.T.Fatalf("the window does not show %q, but: %s", words, shown)
	}
}

// MustNotSee fails the test if some words are in sight.
func (u *User) MustNotSee(words string) {
	u.T.Helper()
	if shown := u.Text(); strings.Contains(shown, words) {
		u.T.Fatalf("the window shows %q in: %s", words, shown)
	}
}

// Tap clicks the last thing that shows a text.
func (u *User) Tap(label string) {
	u.T.Helper()
	all := Holders[fyne.Tappable](u, label)
	test.Tap(all[len(all)-1])
}

// TapFirst clicks the first thing that shows a text.
func (u *User) TapFirst(label string) {
	u.T.Helper()
	test.Tap(Holders[fyne.Tappable](u, label)[0])
}

// Enter types over the focused field and presses Enter.
func (u *User) Enter(text string) {
	field := u.Screen.Focused()
	test.Type(field, text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

// Fill types into the field of a form that has a label.
func (u *User) Fill(label, text string) {
	u.T.Helper()
	for _, row := range Holders[*fyne.Container](u, label) {
		if entry, ok := row.Objects[len(row.Objects)-1].(*form.Entry); ok {
			u.Screen.Focus(entry)
			u.Enter(text)
			return
		}
	}
	u.T.Fatalf("there is no field %q", label)
}

// EnterAt types into the fields that have a placeholder, one text in each.
func (u *User) EnterAt(placeholder string, texts ...string) {
	entries := slices.DeleteFunc(Find[*form.Entry](u), func(e *form.Entry) bool { return e.PlaceHolder != placeholder })
	for i, text := range texts {
		u.Screen.Focus(entries[i])
		u.Enter(text)
	}
}

// Choose changes the drop-down that shows one value to another.
func (u *User) Choose(from, to string) {
	u.T.Helper()
	all := Holders[interface{ SetSelected(string) }](u, from)
	all[len(all)-1].SetSelected(to)
}
