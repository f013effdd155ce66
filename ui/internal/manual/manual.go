// Package manual shows the built-in manual in a window of its own, so that it can be read while drawing.
// Nothing is read or parsed until the window is first opened.
package manual

import (
	"io/fs"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"keepwright/docs"
)

const (
	title         = "Keepwright manual"
	contentsWidth = 250
	openingWidth  = 1100
	openingHeight = 760
)

// Window is the manual's window. The zero value is ready to use.
type Window struct {
	// window is nil while the manual is closed.
	window fyne.Window
}

// Show opens the manual, no larger than room, or brings it to the front if it is open.
func (w *Window) Show(app fyne.App, room fyne.Size) error {
	if w.window != nil {
		w.window.RequestFocus()
		return nil
	}
	pages, err := readPages(docs.Files, docs.ReadingOrder)
	if err != nil {
		return err
	}
	w.window = app.NewWindow(title)
	w.window.SetOnClosed(func() { w.window = nil })
	newReader(w.window, docs.Files, pages)
	w.window.Resize(room.Min(fyne.NewSize(openingWidth, openingHeight)))
	w.window.Show()
	return nil
}

// reader is what the window holds: the search box and the list of pages on the left, and a page on the right.
type reader struct {
	window fyne.Window
	pages  []*page
	view   *pageView

	side     *fyne.Container
	query    *widget.Entry
	contents *widget.List
	// listed is what contents shows: the pages, or the topics that a search found.
	listed  []topic
	nothing *widget.Label

	back    *widget.Button
	history []visit
}

// visit is a page that the reader has left, and how far down it they were.
type visit struct {
	page   *page
	offset float32
}

func newReader(window fyne.Window, files fs.FS, pages []*page) *reader {
	r := &reader{window: window, pages: pages}
	r.view = newPageView(files, pages[0], r.follow)
	r.back = widget.NewButtonWithIcon("Back", theme.NavigateBackIcon(), r.goBack)
	r.back.Disable()
	r.nothing = widget.NewLabel("No topic has all those words.")
	r.contents = widget.NewList(func() int { return len(r.listed) }, newContentsRow, r.fillContentsRow)
	r.contents.HideSeparators = true
	r.query = widget.NewEntry()
	r.query.PlaceHolder = "Search the manual"
	r.query.OnChanged = func(string) { r.list() }
	r.query.OnSubmitted = func(string) { r.contents.Select(0) }

	strut := container.New(layout.NewGridWrapLayout(fyne.NewSize(contentsWidth, 0)), layout.NewSpacer())
	top := container.NewVBox(container.NewBorder(nil, nil, r.back, nil, r.query), r.nothing)
	r.side = container.NewStack(strut, container.NewBorder(top, nil, nil, nil, r.contents))
	window.SetContent(container.NewBorder(nil, nil, container.NewHBox(r.side, widget.NewSeparator()), nil, r.view))
	window.Canvas().SetOnTypedKey(r.typedKey)
	find := &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierShortcutDefault}
	window.Canvas().AddShortcut(find, func(fyne.Shortcut) { window.Canvas().Focus(r.query) })
	r.list()
	return r
}

func newContentsRow() fyne.CanvasObject {
	return &widget.Label{Truncation: fyne.TextTruncateEllipsis}
}

func (r *reader) fillContentsRow(index widget.ListItemID, row fyne.CanvasObject) {
	row.(*widget.Label).SetText(r.listed[index].title)
}

func (r *reader) sought() []string { return strings.Fields(strings.ToLower(r.query.Text)) }

// list fills the list with the pages, or with what the search finds.
func (r *reader) list() {
	r.listed = search(r.pages, r.sought())
	r.nothing.Hidden = len(r.listed) > 0
	r.side.Refresh()
	r.contents.ScrollToOffset(0)
	r.markPage()
}

// markPage selects the page on show in the list of pages, without turning to its top.
func (r *reader) markPage() {
	r.contents.OnSelected = nil
	r.contents.UnselectAll()
	if len(r.sought()) == 0 {
		r.contents.Select(slices.Index(r.pages, r.view.page))
	}
	r.contents.OnSelected = func(index widget.ListItemID) { r.goTo(r.listed[index].place) }
}

func (r *reader) follow(link string) func() {
	to, ok := resolve(r.pages, r.view.page, link)
	if !ok {
		return nil
	}
	return func() {
		r.goTo(to)
		r.markPage()
	}
}

func (r *reader) goTo(to place) {
	r.history = append(r.history, visit{page: r.view.page, offset: r.view.scroll.Offset.Y})
	r.back.Enable()
	r.view.show(to, r.sought())
	// With nothing in focus, the keys scroll the page.
	r.window.Canvas().Unfocus()
}

func (r *reader) goBack() {
	if len(r.history) == 0 {
		return
	}
	last := r.history[len(r.history)-1]
	r.history = r.history[:len(r.history)-1]
	if len(r.history) == 0 {
		r.back.Disable()
	}
	r.view.show(place{page: last.page}, r.sought())
	r.view.scrollTo(last.offset)
	r.markPage()
}

func (r *reader) typedKey(event *fyne.KeyEvent) {
	const step = 3 * bodySize * lineSpacing
	offset := r.view.scroll.Offset.Y
	screenful := r.view.Size().Height - step
	switch event.Name {
	case fyne.KeyUp:
		r.view.scrollTo(offset - step)
	case fyne.KeyDown:
		r.view.scrollTo(offset + step)
	case fyne.KeyPageUp:
		r.view.scrollTo(offset - screenful)
	case fyne.KeyPageDown, fyne.KeySpace:
		r.view.scrollTo(offset + screenful)
	case fyne.KeyHome:
		r.view.scrollTo(0)
	case fyne.KeyEnd:
		r.view.scrollTo(r.view.scroll.Content.MinSize().Height)
	case fyne.KeyBackspace:
		r.goBack()
	case fyne.KeyEscape:
		r.window.Close()
	}
}
