package ui

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/editor"
	"keepwright/internal/pricing/pricebook"
	"keepwright/internal/store"
	"keepwright/model"
)

// The pages that are not a group of figures.
const (
	wallsPage       = "New materials and thicknesses"
	coinPage        = "Convert to another coin"
	differencesPage = "What differs from the book"
)

// carried stands in for the ID of the design's own copy of a book.
const carried = 0

// bookShelf is the dialog that edits price books, and gives one to the design.
type bookShelf struct {
	w                *workspace
	books            []store.PriceBook
	chosen           store.PriceBook
	page             string
	head, foot, menu *fyne.Container
	body             *container.Scroll
	form             *form
	adder, converter fyne.CanvasObject
}

const bookPageWidth = 600

func (w *workspace) showBooks() {
	b := &bookShelf{w: w, chosen: store.PriceBook{ID: -1}, page: "General", head: container.NewStack(), foot: container.NewStack(), menu: column(0), body: container.NewVScroll(column(0))}
	b.form = w.newForm(b.refresh)
	b.form.labelWidth = 200
	b.adder, _ = w.entryRow(bookPageWidth, []string{"Material", "Thickness", "Price of a section"}, func(texts []string) error {
		defer b.refresh()
		return b.change(func(book *model.Book) error { return pricebook.AddWall(book, texts[0], texts[1], texts[2]) })
	})
	b.converter, _ = w.entryRow(bookPageWidth, []string{"Coin, such as sp", "Coins to a gp"}, func(texts []string) error {
		defer b.refresh()
		return b.change(func(book *model.Book) error { return pricebook.Convert(book, texts[0], texts[1]) })
	})
	if b.refresh(); b.books != nil {
		w.panel("Price books", w.twoPanes(240, 480, container.NewVScroll(b.menu), container.NewBorder(b.head, b.foot, nil, nil, b.body)), "Close")
	}
}

func (b *bookShelf) change(do func(*model.Book) error) error {
	return b.w.library.ChangeBook(b.chosen.ID, do)
}

func (b *bookShelf) editable() bool { return b.chosen.ID > store.BuiltIn }

func (b *bookShelf) inUse(book store.PriceBook) bool {
	return reflect.DeepEqual(book.Book, b.w.editor.State().Estimate.Book())
}

func (b *bookShelf) refresh() {
	books, err := b.w.library.Books()
	if len(books) == 0 && b.w.failed(err) {
		return
	} else if err != nil {
		b.form.report(err) // The other books can still be used.
	}
	if !slices.ContainsFunc(books, b.inUse) {
		books = append(books, store.PriceBook{ID: carried, Book: b.w.editor.State().Estimate.Book()})
	}
	at := slices.IndexFunc(books, func(book store.PriceBook) bool { return book.ID == b.chosen.ID })
	if at < 0 {
		at = slices.IndexFunc(books, b.inUse)
	}
	b.books, b.chosen = books, books[at]
	b.head.Objects, b.foot.Objects, b.menu.Objects = []fyne.CanvasObject{b.chooser(at)}, []fyne.CanvasObject{b.offer()}, b.pages()
	b.body.Content = b.content()
	for _, o := range []fyne.CanvasObject{b.head, b.foot, b.menu, b.body} {
		o.Refresh()
	}
}

// then wraps a command so that a half-typed figure goes to its own book, and the dialog follows.
func (b *bookShelf) then(do func()) func() {
	return func() {
		b.w.window.Canvas().Unfocus()
		b.form.report(nil)
		do()
		b.refresh()
	}
}

func (b *bookShelf) chooser(at int) fyne.CanvasObject {
	w, choice := b.w, widget.NewSelect(nil, nil)
	for _, book := range b.books {
		choice.Options = append(choice.Options, humanize.OneLine(book.Name)+map[int64]string{store.BuiltIn: " (built in)", carried: " (as this design has it)"}[book.ID])
	}
	choice.Selected = choice.Options[at]
	choice.OnChanged = func(string) { b.then(func() { b.chosen = b.books[choice.SelectedIndex()] })() }
	copyIt := button("Copy", b.then(func() {
		name := b.chosen.Name
		if b.chosen.ID == store.BuiltIn {
			name = "House rules"
		}
		if id, err := w.library.CopyBook(b.chosen.Book, name); !w.failed(err) {
			b.chosen.ID = id
		}
	}))
	rename := button("Rename…", func() {
		w.askName("Rename book", "Rename", b.chosen.Name, func(name string) error {
			defer b.refresh()
			return b.change(func(book *model.Book) error { book.Name = strings.TrimSpace(name); return nil })
		})
	})
	remove := button("Delete", func() {
		w.confirm("Delete book", "Delete \""+b.chosen.Name+"\"? Designs that use it keep their prices.", "Delete",
			b.then(func() { w.failed(w.library.DeleteBook(b.chosen.ID)) }))
	})
	note := "Changes are saved at once. No design is repriced until you say so."
	if !b.editable() {
		note = "This book cannot be changed. Copy it to make house rules."
	}
	enable(rename, b.editable())
	enable(remove, b.editable())
	return column(4, container.NewBorder(nil, nil, nil, across(4, copyIt, rename, remove), choice), padded(4, 0, text(note, 12, w.palette.Faint)))
}

// offer is the button that reprices the design, or the reason that there is none.
func (b *bookShelf) offer() fyne.CanvasObject {
	w := b.w
	reprice := func() (editor.Action, error) {
		if b.chosen.ID == store.BuiltIn {
			return w.editor.Reprice(nil)
		}
		return w.editor.Reprice(b.chosen.Book)
	}
	action, err := reprice()
	switch {
	case b.inUse(b.chosen):
		return sized(0, 40, text("This design uses these prices.", textSize, w.palette.Good))
	case err != nil:
		return sized(0, 40, paragraph(humanize.Capital(err.Error())+".", 12, bookPageWidth, w.palette.Accent))
	}
	return sized(0, 40, padded(4, 0, across(0, mainButton(action.Label, b.then(w.do(func() {
		if action, err := reprice(); err == nil { // a figure may have been typed since
			action.Run()
		}
	}))))))
}

func (b *bookShelf) pages() (rows []fyne.CanvasObject) {
	var pages []string
	for _, f := range pricebook.Figures(b.chosen.Book) {
		pages = append(pages, f.Group)
	}
	if pages = append(slices.Compact(pages), wallsPage, coinPage, differencesPage); !slices.Contains(pages, b.page) {
		b.page = pages[0]
	}
	p := b.w.palette
	for _, page := range pages {
		label := text(measure(textSize).Shorten(page, 220), textSize, p.Ink)
		rows = append(rows, newTap(p, padded(5, 8, label), b.then(func() { b.page = page })).choose(page == b.page))
	}
	return rows
}

func (b *bookShelf) content() fyne.CanvasObject {
	p, standard, rows := b.w.palette, b.w.library.Book(), column(4)
	switch {
	case b.page == differencesPage:
		for _, d := range pricebook.Differences(standard, b.chosen.Book) {
			rows.Add(paragraph(d.Name+": "+d.Now+" (the book has "+d.Was+")", textSize, bookPageWidth, p.Ink))
		}
	case b.page == wallsPage && b.editable():
		rows.Add(b.adder)
		for _, wall := range pricebook.Added(standard, b.chosen.Book) {
			rows.Add(removable(p, wall.String(), b.then(func() {
				b.w.failed(b.change(func(book *model.Book) error { wall.Remove(book); return nil }))
			})))
		}
	case b.page == coinPage && b.editable():
		rows.Add(paragraph(pricebook.DescribeCoin(b.chosen.Book), textSize, bookPageWidth, p.Ink))
		rows.Add(b.converter)
	case b.editable():
		b.form.update(b.fields())
		return across(0, sizedToFit(380, b.form.Container))
	default:
		for _, f := range b.fields() {
			rows.Add(across(0, sized(208, 25, text(f.Label, textSize, p.Faint)), text(f.Value, textSize, p.Ink)))
		}
	}
	if len(rows.Objects) == 0 {
		rows.Add(text("Nothing.", textSize, p.Faint))
	}
	return rows
}

func (b *bookShelf) fields() (fields []editor.Field) {
	for _, f := range pricebook.Figures(b.chosen.Book) {
		field := editor.Field{Label: f.Name, Value: f.Value, Choices: f.Choices, Set: func(text string) error {
			return b.change(func(book *model.Book) error { return f.Change(book, text) })
		}}
		if f.Choices != nil {
			field.Control = editor.Choice
		}
		if f.Group == b.page {
			fields = append(fields, field)
		}
	}
	return fields
}
